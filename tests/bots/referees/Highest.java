import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** As cg-brutaltester calls one. Each bot names a number, which is its score. */
public final class Highest {
    private Highest() {}

    private static int scoreOf(String command, String seed) throws IOException {
        Process bot = Runtime.getRuntime().exec(command.split(" "));
        PrintStream input = new PrintStream(bot.getOutputStream(), true);
        input.println("seed " + seed);
        try {
            return Integer.parseInt(new BufferedReader(new InputStreamReader(bot.getInputStream())).readLine());
        } catch (NumberFormatException error) {
            return -1;
        } finally {
            bot.destroy();
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<String> bots = new ArrayList<>();
        String seed = "";
        for (int index = 0; index < arguments.length; index += 2) {
            String value = arguments[index + 1];
            if (arguments[index].startsWith("-p")) {
                bots.add(value);
            } else if (arguments[index].equals("-d")) {
                seed = value.substring("seed=".length());
            } else {
                Files.writeString(Path.of(value), "a line for the log file\n");
            }
        }
        System.out.println("WARNING: a line that is no score");
        for (String bot : bots) {
            System.out.println(scoreOf(bot, seed));
        }
        System.out.println("seed=" + seed);
    }
}
