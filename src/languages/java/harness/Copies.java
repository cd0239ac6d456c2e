// Runs edited copies of a Java solution, as check/language.h describes.
// Usage: java -cp CLASSES malpan.Copies program|function
package malpan;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

public final class Copies implements BooleanSupplier {
    private static final BitSet RUNNING = new BitSet();
    private static long started;
    private static double nanoseconds;
    private static double spent;
    private static int ticks;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    /** The classes of each text so far, or null if it does not compile. */
    private final Map<String, File> compiled = new HashMap<>();

    private Copies() {}

    /** malpan puts this in every loop. */
    public static boolean tick(int line) {
        // If it has done little in its time, the machine may be busy.
        double allowed = nanoseconds * (ticks < 50000 ? 5 : 1);
        spent = ++ticks % 256 == 0 ? (System.nanoTime() - started) / allowed : spent;
        if (spent > 0.75) {
            RUNNING.set(line);
        }
        if (spent > 1) {
            Harness.tell("running " + RUNNING.toString().replaceAll("[{},]", ""));
            Harness.exit(1);
        }
        return true;
    }

    private static String read(String path) throws IOException {
        return new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8);
    }

    private File compile(String path) throws IOException {
        File classes = Files.createTempDirectory(Paths.get(".."), "classes").toFile();
        List<String> options = Arrays.asList("-proc:none", "-nowarn", "-XDstringConcat=inline",
                "-cp", System.getProperty("java.class.path"), "-d", classes.getPath());
        boolean isCompiled = compiler.getTask(new StringWriter(), files, null, options, null,
                files.getJavaFileObjects(path)).call();
        return isCompiled ? classes : null;
    }

    /** Takes the next order, and says whether its copy compiles. */
    @Override
    public boolean getAsBoolean() {
        try {
            String[] order = read(System.getenv("MALPAN_ORDER")).split(" ");
            String path = "../copy-" + order[0] + ".java";
            String text = read(path);
            if (!compiled.containsKey(text)) {
                compiled.put(text, compile(path));
            }
            Harness.classes = compiled.get(text);
            nanoseconds = Double.parseDouble(order[1]) * 1e6;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        RUNNING.clear();
        spent = 0;
        ticks = 0;
        started = System.nanoTime();
        return Harness.classes != null;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Harness.serve(arguments[0].equals("function"), new Copies());
    }
}
