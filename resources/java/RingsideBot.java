import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs beside a bot that is a Java class, and makes the game's calls. BotRequest.h lists the replies. */
public final class RingsideBot {
    /** What stays with the bot, by the request that it answered and its place there. */
    private final Map<List<?>, Object> objects = new HashMap<>();
    private final String className;
    /** For the instance methods and fields that the game uses on the player itself. */
    private Object mainInstance;

    private RingsideBot(String className) {
        this.className = className;
    }

    public static void main(String[] arguments) throws IOException {
        DataInputStream input = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream output = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        RingsideBot bot = new RingsideBot(arguments[0]);
        try {
            while (true) {
                input.readInt();
                RingsideArguments reader = new RingsideArguments(input, input.readInt(), bot.objects);
                byte[] reply = bot.replyTo((List<?>) reader.read()).getBytes(StandardCharsets.UTF_8);
                output.writeInt(reply.length);
                output.write(reply);
                output.flush();
            }
        } catch (EOFException end) {
            Runtime.getRuntime().halt(0);
        }
    }

    private String replyTo(List<?> request) {
        try {
            return carryOut(request);
        } catch (RingsideAnswer.BadAnswer bad) {
            return "b".concat(bad.getMessage());
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            return failure(wrapper.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            return failure(error);
        }
    }

    private static String failure(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return "o";
        }
        List<StackTraceElement> own = new ArrayList<>();
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().startsWith("Ringside") || frame.getClassName().contains(".reflect.")) {
                continue;
            }
            own.add(frame);
            if (place.isEmpty() && frame.getModuleName() == null) {
                place = " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
            }
        }
        error.setStackTrace(own.toArray(new StackTraceElement[0]));
        error.printStackTrace();
        String text = error.toString().replace("java.lang.", "");
        return "e" + text.substring(0, Math.min(text.length(), 300)) + place;
    }

    private String carryOut(List<?> request) throws ReflectiveOperationException {
        String action = (String) request.get(0);
        Long number = (Long) request.get(1);
        String name = (String) request.get(3);
        for (Object key : (List<?>) request.get(4)) {
            objects.remove(key);
        }
        if (action.equals("load")) {
            objects.put((List<?>) request.get(2), Class.forName(className));
            return "v\"java\"";
        }
        Object owner = objects.get(request.get(2));
        Class<?> type = owner instanceof Class ? (Class<?>) owner : owner.getClass();
        List<Executable> routines = routinesOf(type, name, owner instanceof Class);
        Object value = null;
        if (action.equals("call")) {
            List<?> arguments = (List<?>) request.get(5);
            if (routines.isEmpty()) {
                return "m";
            }
            if (!((Map<?, ?>) arguments.get(1)).isEmpty()) {
                throw new IllegalArgumentException("Java takes no keyword arguments");
            }
            value = call(owner, routines, (List<?>) arguments.get(0));
        } else if (action.equals("hold")) {
            value = classNamed(type, name);
        } else if (action.equals("get") && !routines.isEmpty()) {
            return "r";
        } else {
            Field field = fieldOf(type, name);
            if (field == null) {
                return "m";
            }
            Object target = receiver(owner, field.getModifiers());
            if (action.equals("set")) {
                field.set(target, RingsideArguments.convert(request.get(5), field.getGenericType()));
            } else {
                value = field.get(target);
            }
        }
        return "v".concat(new RingsideAnswer(number, objects).encode(value));
    }

    private Object receiver(Object owner, int modifiers) throws ReflectiveOperationException {
        if (!(owner instanceof Class) || Modifier.isStatic(modifiers)) {
            return owner;
        }
        if (mainInstance == null) {
            mainInstance = call(owner, routinesOf((Class<?>) owner, "", true), new ArrayList<>());
        }
        return mainInstance;
    }

    private Object call(Object owner, List<Executable> routines, List<?> arguments)
        throws ReflectiveOperationException {
        for (Executable routine : routines) {
            Object[] converted = RingsideArguments.convertAll(arguments, routine);
            if (converted == null) {
                continue;
            }
            routine.trySetAccessible();
            return routine instanceof Method
                ? ((Method) routine).invoke(receiver(owner, routine.getModifiers()), converted)
                : ((Constructor<?>) routine).newInstance(converted);
        }
        String given = arguments.toString();
        throw new NoSuchMethodException("the arguments " + given.substring(0, Math.min(given.length(), 100))
                                        + " do not fit " + routines);
    }

    /** Methods of that name; or else the constructors of that class, which without a name is `type`. */
    private static List<Executable> routinesOf(Class<?> type, String name, boolean hasClasses) {
        List<Executable> routines = new ArrayList<>();
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        methods.addAll(Arrays.asList(type.getDeclaredMethods()));
        for (Method method : methods) {
            if (method.getName().equals(name) && !routines.contains(method)) {
                routines.add(method);
            }
        }
        Class<?> made = routines.isEmpty() && hasClasses ? classNamed(type, name) : null;
        if (made != null) {
            routines.addAll(Arrays.asList(made.getDeclaredConstructors()));
        }
        // Java lists them in no fixed order. Backwards, "long" and "int" come before "float" and "double".
        if (routines.size() > 1) {
            routines.sort(Comparator.comparing((Executable routine) -> Arrays.toString(routine.getParameterTypes()))
                              .reversed());
        }
        return routines;
    }

    private static Class<?> classNamed(Class<?> type, String name) {
        if (name.isEmpty()) {
            return type;
        }
        String full = type.getName();
        String[] prefixes = {full.concat("$"), full.substring(0, full.lastIndexOf('.') + 1), ""};
        for (String prefix : prefixes) {
            try {
                return Class.forName(prefix.concat(name), false, type.getClassLoader());
            } catch (ClassNotFoundException absent) {
                continue;
            }
        }
        return null;
    }

    private static Field fieldOf(Class<?> type, String name) {
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        return null;
    }
}
