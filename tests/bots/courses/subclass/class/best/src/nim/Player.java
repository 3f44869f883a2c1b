package nim;

public abstract class Player {
    public abstract int chooseMove(BoardState board);
}
