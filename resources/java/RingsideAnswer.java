import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes one answer as the JSON that ringside_answers.py reads, within the same limits. */
final class RingsideAnswer {
    /** Its message is "too-deep" or "too-large". */
    static final class BadAnswer extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadAnswer(String cause) {
            super(cause);
        }
    }

    private static final int MAX_DEPTH = 32;
    private static final int MAX_LENGTH = 1 << 20;

    private final StringBuilder json = new StringBuilder();
    private final Long request;
    private final Map<List<?>, Object> objects;
    private long handles;

    /** What stays with the bot is added to `objects`. */
    RingsideAnswer(Long request, Map<List<?>, Object> objects) {
        this.request = request;
        this.objects = objects;
    }

    String encode(Object answer) {
        write(answer, 0);
        return json.toString();
    }

    private void write(Object value, int depth) {
        if (depth > MAX_DEPTH || json.length() > MAX_LENGTH) {
            throw new BadAnswer(depth > MAX_DEPTH ? "too-deep" : "too-large");
        }
        if (value == null || value instanceof Boolean
            || (value instanceof Number && value.getClass().getName().startsWith("java."))) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            writeText(value instanceof Enum ? ((Enum<?>) value).name() : value.toString());
        } else if (value instanceof Collection) {
            json.append(value instanceof Set ? "[\"set\"" : "[\"list\"");
            for (Object item : (Collection<?>) value) {
                writeItem(item, depth);
            }
            json.append(']');
        } else if (value instanceof Map) {
            json.append("[\"dict\"");
            for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
                writeItem(pair.getKey(), depth);
                writeItem(pair.getValue(), depth);
            }
            json.append(']');
        } else if (value.getClass().isArray()) {
            json.append("[\"list\"");
            for (int index = 0; index < Array.getLength(value); index++) {
                writeItem(Array.get(value, index), depth);
            }
            json.append(']');
        } else {
            objects.put(List.of(request, handles), value);
            json.append("[\"handle\",").append(handles++).append(',');
            writeText(value.getClass().isSynthetic() ? "function" : value.getClass().getSimpleName());
            json.append(']');
        }
    }

    private void writeItem(Object item, int depth) {
        json.append(',');
        write(item, depth + 1);
    }

    private void writeText(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadAnswer("too-large");
        }
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
            } else {
                json.append(letter);
            }
        }
        json.append('"');
    }
}
