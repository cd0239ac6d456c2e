// Runs a Kotlin solution on Java's harness, and gives its crashes the learner's line numbers.
// Usage: java -cp CLASSES malpan.Kotlin program|function
package malpan;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Kotlin implements UnaryOperator<StackTraceElement[]> {
    private Kotlin() {}

    /**
     * Code from an inline function, such as first or map, has lines beyond the end of the file. A
     * table in the class leads back to the call, with rows of "CALL#FILE,N:FIRST,N" (JSR 45).
     */
    private static int lineOfCall(StackTraceElement frame) {
        File file = new File(Harness.classes, frame.getClassName().replace('.', '/') + ".class");
        String bytes;
        try {
            bytes = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
        } catch (IOException notTheLearners) {
            return frame.getLineNumber();
        }
        int table = bytes.indexOf("*S KotlinDebug");
        // Other tables follow its end, and one of them leads every line of the file to the first.
        int end = bytes.indexOf("\n*E", table);
        Matcher row = Pattern.compile("(?m)^(\\d+)(?:#\\d+)?(?:,(\\d+))?:(\\d+)(?:,(\\d+))?$")
                .matcher(table < 0 || end < 0 ? "" : bytes.substring(table, end));
        while (row.find()) {
            int offset = frame.getLineNumber() - Integer.parseInt(row.group(3));
            if (offset >= 0 && offset < count(row.group(2)) * count(row.group(4))) {
                return Integer.parseInt(row.group(1));
            }
        }
        return frame.getLineNumber();
    }

    private static int count(String digits) {
        return digits == null ? 1 : Integer.parseInt(digits);
    }

    /** A frame with no line is of a method that the compiler made up. */
    @Override
    public StackTraceElement[] apply(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (frame.getLineNumber() > 0) {
                kept.add(new StackTraceElement(frame.getClassName(), frame.getMethodName(),
                        frame.getFileName(), lineOfCall(frame)));
            }
        }
        return kept.toArray(new StackTraceElement[0]);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Harness.restateFrames = new Kotlin();
        Harness.main(arguments);
    }
}
