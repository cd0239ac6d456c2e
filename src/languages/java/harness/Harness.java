// Runs a Java solution, whatever its package and its classes are called.
// Usage: java -cp CLASSES malpan.Harness program|function
//
// It is given its cases as languages/protocol.h says. When warm it loads the solution's classes
// anew for each, so their statics start clean. It does without lambdas, which load slowly.
package malpan;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

public final class Harness {
    private static final String INPUT = System.getenv("MALPAN_INPUT");
    private static final String EVENTS = System.getenv("MALPAN_EVENTS");
    private static final File CLASSES =
            new File(System.getProperty("java.class.path").split(File.pathSeparator)[0]);
    private static final int MOST_FRAMES = 12;
    /** A recursion without end fills it soon. One that needs more gets a new JVM, and -Xss. */
    private static final long WARM_STACK = 16 << 20;

    /** Where the solution's are. Mutants.java changes it for each case, and the next too. */
    static volatile File classes = CLASSES;
    static volatile long mostPrinted = Long.MAX_VALUE;

    /** Null, or how another language of the JVM puts a crash's frames into the learner's terms. */
    static UnaryOperator<StackTraceElement[]> restateFrames;

    /** Null unless the JVM is warm. */
    private static volatile Case current;

    private Harness() {}

    /** malpan puts this in place of System.exit. */
    public static void exit(int status) {
        Case ending = current;
        if (ending == null) {
            System.exit(status);
        }
        ending.end(status);
        throw new Exit();
    }

    // malpan wraps one of these round the first argument of whatever can open a file for reading,
    // so that a program that opens an input file of its own gets the case. A string names a file
    // for fileOrName, and is mere text for file.

    public static String fileOrName(String name) {
        if (name.replace(File.separatorChar, '/').equals("/dev/stdin")) {
            return INPUT;
        }
        if (name.startsWith("/dev/") || isWritten(new File(name)) || isAsWritten()) {
            return name;
        }
        tell("note reads-file");
        return INPUT;
    }

    public static File fileOrName(File file) {
        return file(file);
    }

    public static FileDescriptor fileOrName(FileDescriptor descriptor) {
        Case reading = current;
        return reading != null && descriptor == FileDescriptor.in ? reading.input : descriptor;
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

    /** The folder with the case is on the class path. */
    public static String resource(String name) {
        if (isAsWritten()) {
            return name;
        }
        tell("note reads-file");
        return "/" + new File(INPUT).getName();
    }

    static List<String> readOrder() {
        try {
            return Files.readAllLines(Paths.get(System.getenv("MALPAN_ORDER")));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** What follows that word, on each line of the order that begins with it. */
    static String[] ordered(String kind) {
        List<String> texts = new ArrayList<>();
        for (String line : readOrder()) {
            if (line.startsWith(kind + " ")) {
                texts.add(line.substring(kind.length() + 1));
            }
        }
        return texts.toArray(new String[0]);
    }

    /** The work is done when the program has ended, on this one case. */
    static void afterCase(Runnable work) {
        if (current == null) {
            Runtime.getRuntime().addShutdownHook(new Thread(work));
        } else {
            current.afterwards = work;
        }
    }

    private static boolean isAsWritten() {
        return readOrder().contains("as-written");
    }

    /** The working folder starts empty, so a file found there is one that the program wrote. */
    private static boolean isWritten(File file) {
        return !file.isAbsolute() && !file.getPath().startsWith("..") && file.isFile();
    }

    /** Sends malpan an event: a note's id, or what solution() returned. */
    static void tell(String line) {
        try (FileOutputStream out = new FileOutputStream(EVENTS, true)) {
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
            } else if (!(prefix + entry).matches("malpan|META-INF")) {
                listClasses(new File(folder, entry), prefix + entry + ".", names);
            }
        }
    }

    private static List<Method> methodsCalled(String name, ClassLoader loader)
            throws ClassNotFoundException {
        List<String> names = new ArrayList<>();
        listClasses(classes, "", names);
        List<Method> methods = new ArrayList<>();
        for (String className : names) {
            for (Method method : Class.forName(className, false, loader).getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    private static boolean isIn(String className, Method method) {
        return ("." + method.getDeclaringClass().getName()).endsWith("." + className);
    }

    private static int rank(Method solution) {
        return (isIn("Solution", solution) ? 2 : 0) + (Modifier.isPublic(solution.getModifiers()) ? 1 : 0);
    }

    /** That of the class Main, or else of the first class that has one. */
    private static Method findMain(ClassLoader loader, Class<?>... parameters)
            throws ClassNotFoundException {
        Method found = null;
        for (Method method : methodsCalled("main", loader)) {
            if (Arrays.equals(method.getParameterTypes(), parameters)
                    && (found == null || isIn("Main", method))) {
                found = method;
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
            exit(1);
        }
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object instance = isStatic ? null : create(method.getDeclaringClass());
        method.setAccessible(true);
        return method.invoke(instance, arguments);
    }

    /** Of those that the arguments fit, one in a class called Solution is best, and then a public one. */
    private static void callSolution(ClassLoader loader)
            throws IOException, ReflectiveOperationException {
        Values values = new Values(System.in);
        Method best = null;
        Object[] arguments = null;
        for (Method method : methodsCalled("solution", loader)) {
            Object[] fitted = best == null || rank(method) > rank(best) ? values.fit(method) : null;
            if (fitted != null) {
                best = method;
                arguments = fitted;
            }
        }
        tell("returned " + Values.spell(invoke(best, "no-solution", arguments)));
        System.out.flush();
        exit(0);
    }

    /** Java 25 also starts a main that is not static, or has no parameter. */
    private static void callMain(ClassLoader loader) throws ReflectiveOperationException {
        Method main = findMain(loader, String[].class);
        Object[] arguments = main == null ? new Object[0] : new Object[] {ordered("argument")};
        main = main == null ? findMain(loader) : main;
        int classic = Modifier.PUBLIC | Modifier.STATIC;
        if (main != null && (arguments.length == 0 || (main.getModifiers() & classic) != classic)) {
            tell("note instance-main");
        }
        invoke(main, "no-main", arguments);
    }

    /** Prints the error without the frames below the learner's own, and ends. */
    private static void fail(Throwable error) {
        for (Throwable link = error; link != null; link = link.getCause()) {
            StackTraceElement[] frames = link.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && frames[kept - 1].getClassName().matches("(malpan|java|jdk|sun)\\..*")) {
                kept--;
            }
            frames = Arrays.copyOf(frames, Math.min(kept, MOST_FRAMES));
            link.setStackTrace(restateFrames == null ? frames : restateFrames.apply(frames));
        }
        error.printStackTrace();
        exit(1);
    }

    private static void runSolution(ClassLoader loader, boolean isFunction) {
        try {
            if (isFunction) {
                callSolution(loader);
            } else {
                callMain(loader);
            }
        } catch (InvocationTargetException wrapper) {
            if (!(wrapper.getCause() instanceof Exit)) {
                fail(wrapper.getCause());
            }
        } catch (IOException | ReflectiveOperationException | LinkageError | VirtualMachineError error) {
            fail(error);
        }
    }

    /** Unwinds a thread of a case that has ended. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    /** One case in a warm JVM, with its own threads, classes and standard streams. */
    private static final class Case extends ThreadGroup implements Runnable {
        private final boolean isFunction;
        private FileDescriptor input;
        private ClassLoader loader;
        private volatile Integer status;
        private volatile Runnable afterwards;

        Case(boolean isFunction) {
            super("main");
            this.isFunction = isFunction;
        }

        synchronized void end(int exitStatus) {
            status = status == null ? Integer.valueOf(exitStatus & 0xff) : status;
        }

        @Override
        public void run() {
            runSolution(loader, isFunction);
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof Exit)) {
                super.uncaughtException(thread, error);
            }
        }

        /** It can be closed without harm to the next case, and says nothing after an exit. */
        private PrintStream streamTo(final OutputStream real, final long most) {
            OutputStream guarded = new OutputStream() {
                private long printed;

                @Override
                public void write(int oneByte) throws IOException {
                    write(new byte[] {(byte) oneByte}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int start, int size) throws IOException {
                    if (status == null && (printed += size) > most) {
                        exit(1);
                    }
                    if (status == null) {
                        real.write(bytes, start, size);
                    }
                }
            };
            return new PrintStream(new BufferedOutputStream(guarded), true);
        }

        /** Waits as the JVM would: for every thread but daemons, or for an exit. */
        private void awaitThreads() throws InterruptedException {
            for (boolean waiting = true; waiting && status == null; ) {
                Thread[] threads = new Thread[activeCount() + 8];
                waiting = false;
                for (Thread thread : Arrays.copyOf(threads, enumerate(threads))) {
                    if (!thread.isDaemon()) {
                        thread.join(20);
                        waiting = true;
                    }
                }
            }
            end(0);
            for (int waited = 0; activeCount() > 0; waited++) {
                if (waited == 100) {
                    // A thread that will not end would spoil the next case.
                    Runtime.getRuntime().halt(status);
                }
                Thread.sleep(1);
            }
        }

        int runAll(OutputStream out, OutputStream errors) throws IOException, InterruptedException {
            try (FileInputStream file = new FileInputStream(INPUT);
                    URLClassLoader own = new SolutionLoader()) {
                input = file.getFD();
                loader = own;
                System.setIn(new BufferedInputStream(file));
                System.setOut(streamTo(out, mostPrinted));
                System.setErr(streamTo(errors, Long.MAX_VALUE));
                new Thread(this, this, "main", WARM_STACK).start();
                awaitThreads();
            }
            if (afterwards != null) {
                afterwards.run();
            }
            return status;
        }
    }

    /** Shares the JDK's classes and malpan's, and no others. */
    private static final class SolutionLoader extends URLClassLoader {
        SolutionLoader() throws IOException {
            super(new URL[] {classes.toURI().toURL(), CLASSES.toURI().toURL(),
                    new File(INPUT).getParentFile().toURI().toURL()},
                    Harness.class.getClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("malpan.") ? Class.forName(name) : super.findClass(name);
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        serve(arguments[0].equals("function"), null);
    }

    /** Unless it is null, `prepare` comes before each case, and says whether that can be run. */
    static void serve(boolean isFunction, BooleanSupplier prepare)
            throws IOException, InterruptedException {
        if (System.getenv("MALPAN_START") == null) {
            if (prepare == null) {
                runSolution(Harness.class.getClassLoader(), isFunction);
            } else if (prepare.getAsBoolean()) {
                runSolution(new SolutionLoader(), isFunction);
            }
            return;
        }
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        OutputStream errors = new FileOutputStream(FileDescriptor.err);
        try (InputStream start = new FileInputStream(System.getenv("MALPAN_START"));
                OutputStream finish = new FileOutputStream(System.getenv("MALPAN_FINISH"))) {
            while (start.read() >= 0) {
                current = new Case(isFunction);
                boolean isReady = prepare == null || prepare.getAsBoolean();
                int status = isReady ? current.runAll(out, errors) : 1;
                finish.write((status + " 0\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
