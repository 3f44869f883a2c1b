public class Simple {
    public Simple(int seat) {}

    public long chooseMove(java.util.List<Integer> taken, String game) {
        System.out.println(game);
        return taken.isEmpty() ? 1 : Math.min(taken.get(0), 1);
    }
}
