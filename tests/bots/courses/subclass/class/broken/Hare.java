import nim.*;

public class Hare extends Player {
    public int chooseMove(BoardState board) {
        System.out.println("my turn");
        return board.pebbles();
    }
}
