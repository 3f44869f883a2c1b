import java.util.List;

class Board {
    private final List<String> columns;

    Board(List<String> columns) {
        this.columns = columns;
    }

    boolean takes(Card card) {
        if (columns.get(2).equals("D")) return card.text.equals("7D");
        String column = columns.get("HCDS".indexOf(card.suit));
        if (column.length() == 1) return card.value == 6;
        return card.value == Card.VALUES.indexOf(column.charAt(1)) - 1
            || card.value == Card.VALUES.indexOf(column.charAt(2)) + 1;
    }
}
