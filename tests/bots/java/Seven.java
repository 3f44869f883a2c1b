import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** A Sevens entry as a contest gets them: five classes, and one run for each move. */
public class Seven {
    public static void main(String[] args) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get("input.txt"));
        Hand hand = new Hand(lines.get(0));
        Board board = new Board(lines.subList(1, 5));
        Files.write(Paths.get("move.txt"), (new Strategy().choose(hand, board).text + "\r\n").getBytes());
    }
}
