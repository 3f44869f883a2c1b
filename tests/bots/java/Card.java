class Card {
    static final String VALUES = "A23456789TJQK";
    final String text;
    final int value;
    final char suit;

    Card(String text) {
        this.text = text;
        value = VALUES.indexOf(text.charAt(0));
        suit = text.charAt(1);
    }
}
