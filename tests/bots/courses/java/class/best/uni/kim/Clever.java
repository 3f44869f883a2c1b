package uni.kim;

public class Clever {
    public Clever(int seat) {}

    public int chooseMove(int[] taken, String game) {
        System.out.println(game);
        return Math.max((21 - java.util.Arrays.stream(taken).sum()) % 4, 1);
    }
}
