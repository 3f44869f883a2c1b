package student_player;

import nim.*;

public class StudentPlayer extends Player {
    public int chooseMove(BoardState board) {
        System.out.println("my turn");
        return MyTools.best(board.stones());
    }
}
