// Runs the mutants of a Java solution, as languages/protocol.h describes.
// Usage: java -cp CLASSES malpan.Mutants program|function
package malpan;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

public final class Mutants implements BooleanSupplier {
    private static final BitSet REACHED = new BitSet();
    private static long ticks;
    private static long nextTold;
    private static long mostTicks;
    private static boolean traces;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    /** The classes of each mutant so far, or null if it does not compile. */
    private final Map<String, File> compiled = new HashMap<>();

    private Mutants() {}

    /** malpan puts this in every loop and every method. */
    public static boolean tick(int site) {
        if (traces && !REACHED.get(site)) {
            REACHED.set(site);
            Harness.tell("reached " + site);
        }
        if (++ticks == nextTold) {
            Harness.tell("ticks " + ticks);
            nextTold *= 2;
            REACHED.clear();
        }
        if (ticks >= mostTicks) {
            Harness.exit(1);
        }
        return true;
    }

    private File compile(String path) throws IOException {
        File own = new File(System.getenv("MALPAN_EVENTS")).getParentFile();
        File classes = new File(own, new File(path).getName());
        Files.createDirectories(classes.toPath());
        List<String> options = Arrays.asList("-proc:none", "-nowarn", "-XDstringConcat=inline",
                "-cp", System.getProperty("java.class.path"), "-d", classes.getPath());
        boolean isCompiled = compiler.getTask(new StringWriter(), files, null, options, null,
                files.getJavaFileObjects(path)).call();
        return isCompiled ? classes : null;
    }

    /** Takes the next order, and says whether its mutant compiles. */
    @Override
    public boolean getAsBoolean() {
        try {
            String[] order = Harness.readOrder().get(0).split(" ");
            String path = "../mutant-" + order[0] + "-" + order[1] + ".java";
            if (!compiled.containsKey(path)) {
                compiled.put(path, compile(path));
            }
            Harness.classes = compiled.get(path);
            mostTicks = Long.parseLong(order[2]);
            Harness.mostPrinted = Long.parseLong(order[3]);
            traces = order.length > 4;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        REACHED.clear();
        ticks = 0;
        nextTold = 1024;
        return Harness.classes != null;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Harness.serve(arguments[0].equals("function"), new Mutants());
    }
}
