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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Runs a compiled solution. Its arguments are the name of the file's public class, the method to
 * call, which is "main" for a whole program, and "--check" if it is only to find that method.
 */
final class GamesolveDriver {
    public static void main(String[] words) throws Exception {
        Method method = find(words[0], words[1]);
        method.setAccessible(true);
        if (words.length > 2) return;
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

    /** Of several methods of one name, the judge's is the public one with the fewest parameters. */
    private static Method find(String publicClass, String name) throws Exception {
        List<Method> found = new ArrayList<>();
        for (String type : compiledClasses()) {
            Class<?> loaded = Class.forName(type, false, GamesolveDriver.class.getClassLoader());
            Arrays.stream(loaded.getDeclaredMethods()).filter(it -> it.getName().equals(name)).forEach(found::add);
        }
        List<String> likeliest = List.of("Main", publicClass, "Solution");
        found.sort(Comparator
            .comparing((Method it) -> -likeliest.lastIndexOf(it.getDeclaringClass().getSimpleName()))
            .thenComparing(it -> !Modifier.isPublic(it.getModifiers()))
            .thenComparing(Method::getParameterCount));
        if (found.isEmpty()) {
            System.err.println("no class has a method " + name);
            System.exit(1);
        }
        return found.get(0);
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

    /** An editor's plug-in makes Solution an inner class, which needs an instance of the outer one. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Reads a number, an array or a List, as the solution declares it. */
    private static Object read(StringTokenizer numbers, Type type) {
        long number = Long.parseLong(numbers.nextToken());
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            while (list.size() < number) list.add(read(numbers, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        Class<?> item = ((Class<?>) type).getComponentType();
        if (item == null) {
            if (type == long.class || type == Long.class) return number;
            return (int) number;
        }
        Object array = Array.newInstance(item, (int) number);
        for (int index = 0; index < number; index++) Array.set(array, index, read(numbers, item));
        return array;
    }
}
