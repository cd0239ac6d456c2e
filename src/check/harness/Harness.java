// Runs a Java solution on one case, whatever its package and its classes are called.
// Usage: java -cp CLASSES malpan.Harness program|function
//
// It starts once for every case, so it does without lambdas, which are slow to load.
package malpan;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Harness {
    private static final String TO_MALPAN = "/dev/fd/3";
    private static final String INPUT = "/dev/stdin";
    private static final int MOST_FRAMES = 12;

    private Harness() {}

    // malpan wraps one of these round the first argument of whatever can open a file for reading,
    // so that a program that opens an input file of its own gets the case. A string names a file
    // for fileOrName, and is mere text for file.

    public static String fileOrName(String name) {
        if (name.startsWith("/dev/") || isWritten(new File(name))) {
            return name;
        }
        tell("note reads-file");
        return INPUT;
    }

    public static File fileOrName(File file) {
        return file(file);
    }

    public static <T> T fileOrName(T other) {
        return other;
    }

    public static File file(File file) {
        return new File(fileOrName(file.getPath()));
    }

    public static Path file(Path path) {
        return file(path.toFile()).toPath();
    }

    public static <T> T file(T other) {
        return other;
    }

    /** Puts the case on the class path, under a name that no other lane uses. */
    public static String resource(String ignored) {
        String name = "/malpan/" + new File("").getAbsoluteFile().getName();
        Path copy = Paths.get(System.getProperty("java.class.path") + name);
        try {
            Files.write(copy, Files.readAllBytes(Paths.get(INPUT)));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        tell("note reads-file");
        return name;
    }

    /** The working folder starts empty, so a file found there is one that the program wrote. */
    private static boolean isWritten(File file) {
        return !file.isAbsolute() && !file.getPath().startsWith("..") && file.isFile();
    }

    /** Sends malpan a note's id, or what solution() returned. */
    private static void tell(String line) {
        try (FileOutputStream out = new FileOutputStream(TO_MALPAN, true)) {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void listClasses(File folder, String prefix, List<String> names) {
        String[] entries = folder.list();
        Arrays.sort(entries);
        for (String entry : entries) {
            if (entry.endsWith(".class")) {
                names.add(prefix + entry.substring(0, entry.length() - ".class".length()));
            } else if (!(prefix + entry).equals("malpan")) {
                listClasses(new File(folder, entry), prefix + entry + ".", names);
            }
        }
    }

    /** The method of the class with the usual name, or else of the first class that has it. */
    private static Method find(String usualClass, String name, Class<?>... parameters)
            throws ClassNotFoundException {
        List<String> names = new ArrayList<>();
        listClasses(new File(System.getProperty("java.class.path")), "", names);
        Method found = null;
        for (String className : names) {
            Class<?> owner = Class.forName(className, false, Harness.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && Arrays.equals(method.getParameterTypes(), parameters)
                        && (found == null || ("." + className).endsWith("." + usualClass))) {
                    found = method;
                }
            }
        }
        return found;
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    private static Object invoke(Method method, String noteIfAbsent, Object... arguments)
            throws ReflectiveOperationException {
        if (method == null) {
            tell("note " + noteIfAbsent);
            System.exit(1);
        }
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object instance = isStatic ? null : create(method.getDeclaringClass());
        method.setAccessible(true);
        return method.invoke(instance, arguments);
    }

    private static void callSolution() throws IOException, ReflectiveOperationException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<int[]> lines = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) {
                numbers[i] = Integer.parseInt(words[i]);
            }
            lines.add(numbers);
        }
        int end = lines.size() - 2;
        int[][] board = lines.subList(1, end).toArray(new int[0][]);
        Method method = find("Solution", "solution", int[][].class, int[].class, int[].class);
        Object answer = invoke(method, "no-solution", board, lines.get(end), lines.get(end + 1));
        String shown = answer instanceof String ? "\"" + answer + "\"" : String.valueOf(answer);
        tell("returned " + shown.replace('\n', ' '));
        System.out.flush();
        System.exit(0);
    }

    /** Prints the error without the frames below the learner's own, and ends. */
    private static void fail(Throwable error) {
        for (Throwable link = error; link != null; link = link.getCause()) {
            StackTraceElement[] frames = link.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && !"malpan_solution.java".equals(frames[kept - 1].getFileName())) {
                kept--;
            }
            link.setStackTrace(Arrays.copyOf(frames, Math.min(kept, MOST_FRAMES)));
        }
        error.printStackTrace();
        System.exit(1);
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        try {
            if (arguments[0].equals("function")) {
                callSolution();
            } else {
                invoke(find("Main", "main", String[].class), "no-main", (Object) new String[0]);
            }
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (ExceptionInInitializerError | OutOfMemoryError error) {
            fail(error);
        }
    }
}
