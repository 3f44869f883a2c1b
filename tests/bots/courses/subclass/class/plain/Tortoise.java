import nim.*;

public class Tortoise extends Player {
    public int chooseMove(BoardState board) {
        System.out.println("my turn");
        return 1;
    }
}
