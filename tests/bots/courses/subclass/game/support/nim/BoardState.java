package nim;

public record BoardState(int stones) {}
