public class Hasty {
    public Hasty(int seat) {}

    public int chooseMove(int[] taken, String game) {
        System.out.println(game);
        return taken[99];
    }
}
