public class Main {
    public static void main(String[] args) throws Exception {
        java.io.PrintStream moves = System.out;
        System.setOut(System.err);
        nim.Player player = (nim.Player) Class.forName(args[0]).getConstructor().newInstance();
        for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextInt();)
            moves.println(player.chooseMove(new nim.BoardState(in.nextInt())));
    }
}
