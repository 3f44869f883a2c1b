import java.util.ArrayList;
import java.util.List;

class Hand {
    final List<Card> cards = new ArrayList<Card>();

    Hand(String line) {
        for (String word : line.split(" ")) cards.add(new Card(word));
    }
}
