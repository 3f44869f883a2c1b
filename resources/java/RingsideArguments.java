import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Reads what ringside_arguments.py writes, and converts it to the types of a method's parameters. */
final class RingsideArguments {
    /** Python's ringside.time_left. */
    private static final class TimeLeft implements IntSupplier, LongSupplier {
        private final long deadline;

        TimeLeft(long deadline) {
            this.deadline = deadline;
        }

        @Override
        public long getAsLong() {
            return Math.max((deadline - System.nanoTime()) / 1_000_000, 0);
        }

        @Override
        public int getAsInt() {
            return (int) getAsLong();
        }
    }

    private final DataInputStream input;
    private final long deadline;
    private final Map<List<?>, Object> objects;

    RingsideArguments(DataInputStream input, int millisecondsLeft, Map<List<?>, Object> objects) {
        this.input = input;
        this.deadline = System.nanoTime() + millisecondsLeft * 1_000_000L;
        this.objects = objects;
    }

    Object read() throws IOException {
        int kind = input.readByte();
        switch (kind) {
        case 'n':
            return null;
        case 't':
            return new TimeLeft(deadline);
        case 'b':
            return input.readBoolean();
        case 'i':
            return input.readLong();
        case 'd':
            return input.readDouble();
        case 'h':
            return objects.get(List.of((long) input.readInt(), (long) input.readInt()));
        case 's':
            return new String(input.readNBytes(input.readInt()), StandardCharsets.UTF_8);
        default:
            List<Object> items = new ArrayList<>();
            for (int left = input.readInt(); left > 0; left--) {
                items.add(read());
            }
            Map<Object, Object> pairs = new LinkedHashMap<>();
            for (int index = 0; kind == 'm' && index < items.size(); index += 2) {
                pairs.put(items.get(index), items.get(index + 1));
            }
            return kind == 'm' ? pairs : items;
        }
    }

    /** Null if they do not fit. */
    static Object[] convertAll(List<?> arguments, Executable routine) {
        Type[] types = routine.getGenericParameterTypes();
        Object[] converted = new Object[types.length];
        try {
            for (int index = 0; index < types.length && index < arguments.size(); index++) {
                converted[index] = convert(arguments.get(index), types[index]);
            }
        } catch (IllegalArgumentException | ArithmeticException unfit) {
            return null;
        }
        return types.length == arguments.size() ? converted : null;
    }

    static Object convert(Object value, Type type) {
        Class<?> raw = rawClass(type);
        if (value == null && !raw.isPrimitive()) {
            return null;
        }
        if (value instanceof Long || value instanceof Double) {
            return number((Number) value, raw);
        }
        if (value instanceof String && raw != String.class) {
            return fromText((String) value, raw);
        }
        if (value instanceof List) {
            return fromList((List<?>) value, type);
        }
        if (value instanceof Map && raw.isAssignableFrom(LinkedHashMap.class)) {
            Map<Object, Object> pairs = new LinkedHashMap<>();
            for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
                pairs.put(convert(pair.getKey(), parameter(type, 0)), convert(pair.getValue(), parameter(type, 1)));
            }
            return pairs;
        }
        return raw == boolean.class ? as(value, Boolean.class) : as(value, raw);
    }

    private static Object as(Object value, Class<?> raw) {
        if (!raw.isInstance(value)) {
            throw new IllegalArgumentException("the value is not of the type ".concat(raw.getSimpleName()));
        }
        return value;
    }

    private static Object number(Number value, Class<?> raw) {
        if (raw == double.class || raw == Double.class) {
            return value.doubleValue();
        }
        if (raw == float.class || raw == Float.class) {
            return value.floatValue();
        }
        if (raw == long.class || raw == Long.class) {
            return as(value, Long.class);
        }
        if ((raw == short.class || raw == Short.class) && value.equals((long) value.shortValue())) {
            return value.shortValue();
        }
        if ((raw == byte.class || raw == Byte.class) && value.equals((long) value.byteValue())) {
            return value.byteValue();
        }
        if (value.equals((long) value.intValue())) {
            return as(value.intValue(), raw == int.class ? Integer.class : raw);
        }
        return as(value, raw);
    }

    private static Object fromText(String text, Class<?> raw) {
        if ((raw == char.class || raw == Character.class) && text.length() == 1) {
            return text.charAt(0);
        }
        if (raw == char[].class) {
            return text.toCharArray();
        }
        for (Object constant : raw.isEnum() ? raw.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return as(text, raw);
    }

    private static Object fromList(List<?> items, Type type) {
        Class<?> raw = rawClass(type);
        if (raw.isArray()) {
            Type itemType = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType()
                                                             : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, convert(items.get(index), itemType));
            }
            return array;
        }
        Collection<Object> copy = raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedHashSet<>();
        for (Object item : items) {
            copy.add(convert(item, parameter(type, 0)));
        }
        return as(copy, raw);
    }

    private static Type parameter(Type type, int index) {
        Type[] all = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()
                                                       : new Type[0];
        return index < all.length ? all[index] : Object.class;
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) {
            return rawClass(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(rawClass(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }
}
