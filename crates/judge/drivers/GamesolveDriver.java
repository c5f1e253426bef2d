import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Runs a compiled solution. The arguments are the name of the file's public class, and the method to
 * call, which is "main" for a whole program. For a bare solution more follow: the type of its answer,
 * and the type of each parameter, such as "int[][]" or "text".
 */
final class GamesolveDriver {
    /** Tells gamesolve that the solution does not have the method as the judge calls it. */
    private static final String WRONG_DECLARATION = "gamesolve_call";

    public static void main(String[] words) throws Exception {
        List<String> parameters = words[1].equals("main") ? List.of("text[]") : List.of(words).subList(3, words.length);
        Method method = find(words[0], words[1], parameters);
        method.setAccessible(true);
        if (System.getenv("GAMESOLVE_ONLY_LOAD") != null) return;
        try {
            if (words[1].equals("main")) {
                method.invoke(null, (Object) new String[0]);
            } else {
                converse(method);
            }
        } catch (InvocationTargetException wrapped) {
            Throwable error = wrapped.getCause();
            error.setStackTrace(Arrays.stream(error.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                .toArray(StackTraceElement[]::new));
            System.out.flush();
            error.printStackTrace();
            System.exit(1);
        }
    }

    /** Of the methods that fit, the judge's is a public one in the class with the likeliest name. */
    private static Method find(String publicClass, String name, List<String> parameters) throws Exception {
        List<Method> found = new ArrayList<>();
        for (String type : compiledClasses()) {
            Class<?> loaded = Class.forName(type, false, GamesolveDriver.class.getClassLoader());
            Arrays.stream(loaded.getDeclaredMethods()).filter(it -> it.getName().equals(name)).forEach(found::add);
        }
        found.removeIf(it -> !takes(it, parameters));
        List<String> likeliest = List.of("Main", publicClass, "Solution");
        found.sort(Comparator
            .comparing((Method it) -> -likeliest.lastIndexOf(it.getDeclaringClass().getSimpleName()))
            .thenComparing(it -> !Modifier.isPublic(it.getModifiers())));
        if (found.isEmpty()) {
            System.err.println(name.equals("main") ? "no class has a method main(String[])" : WRONG_DECLARATION);
            System.exit(1);
        }
        return found.get(0);
    }

    /** A method may also take a long where the judge passes an int. */
    private static boolean takes(Method method, List<String> parameters) {
        Type[] declared = method.getGenericParameterTypes();
        if (declared.length != parameters.size()) return false;
        for (int index = 0; index < declared.length; index++) {
            String wanted = parameters.get(index), found = nameOf(declared[index]);
            if (!found.equals(wanted) && !(found.equals("long") && wanted.equals("int"))) return false;
        }
        return true;
    }

    /** LeetCode passes an array for some problems and a List for others, so both have one name. */
    private static String nameOf(Type type) {
        if (itemOf(type) != null) return nameOf(itemOf(type)) + "[]";
        if (type == int.class || type == Integer.class) return "int";
        if (type == long.class || type == Long.class) return "long";
        return type == String.class ? "text" : "other";
    }

    /** The type of the items of an array or a List, or else null. */
    private static Type itemOf(Type type) {
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static String[] compiledClasses() throws IOException {
        Path root = Path.of("classes");
        return Files.walk(root)
            .map(file -> root.relativize(file).toString())
            .filter(file -> file.endsWith(".class") && !file.startsWith("GamesolveDriver"))
            .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
            .sorted()
            .toArray(String[]::new);
    }

    private static void converse(Method method) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        PrintStream replies = System.err;
        String mark = System.getenv("GAMESOLVE_MARK");
        replies.print(mark + "\n");
        for (String line = cases.readLine(); line != null; line = cases.readLine()) {
            StringTokenizer numbers = new StringTokenizer(line);
            Object[] arguments = Arrays.stream(method.getGenericParameterTypes()).map(it -> read(numbers, it)).toArray();
            Object answer = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass()), arguments);
            System.out.flush();
            replies.print(mark + answer + "\n");
        }
    }

    /** An editor's plugin makes Solution an inner class, which needs an instance of the outer one. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Reads a number, a String, an array or a List, as the solution declares it. */
    private static Object read(StringTokenizer numbers, Type type) {
        long number = Long.parseLong(numbers.nextToken());
        if (type == String.class) {
            byte[] bytes = new byte[(int) number];
            for (int index = 0; index < number; index++) bytes[index] = (byte) Integer.parseInt(numbers.nextToken());
            return new String(bytes, StandardCharsets.UTF_8);
        }
        Type item = itemOf(type);
        if (item == null) {
            if (type == long.class || type == Long.class) return number;
            return (int) number;
        }
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            while (list.size() < number) list.add(read(numbers, item));
            return list;
        }
        Object array = Array.newInstance((Class<?>) item, (int) number);
        for (int index = 0; index < number; index++) Array.set(array, index, read(numbers, item));
        return array;
    }
}
