class Strategy {
    Card choose(Hand hand, Board board) {
        System.out.println("first strategy");
        for (Card card : hand.cards) {
            if (board.takes(card)) return card;
        }
        throw new IllegalStateException("called with no playable card");
    }
}
