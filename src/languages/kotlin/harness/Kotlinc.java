// Does what the script kotlinc does, with no shell, and copies Kotlin's library to this folder.
// Usage: java -cp CLASSES malpan.Kotlinc PATH_OF_KOTLINC ARGUMENT...
package malpan;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

public final class Kotlinc {
    private static final String COMPILER = "kotlin-compiler.jar";
    /** From the folder above the script's: as JetBrains, Homebrew, conda and snap lay them out. */
    private static final String[] PLACES = {
        "lib", "libexec/lib", "libexec/kotlin/lib", "kotlin/current/lib"
    };
    private static final String[] LIBRARY = {
        "kotlin-stdlib.jar", "kotlin-stdlib-jdk7.jar", "kotlin-stdlib-jdk8.jar"
    };

    private Kotlinc() {}

    /** Null if there is none. The script may be a link, to itself elsewhere or to a launcher. */
    private static Path findJars(Path script) throws IOException {
        for (Path start : new Path[] {script.toRealPath(), script}) {
            for (String place : PLACES) {
                Path jars = start.getParent().resolveSibling(place);
                if (Files.exists(jars.resolve(COMPILER))) {
                    return jars;
                }
            }
        }
        return null;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path jars = findJars(Paths.get(arguments[0]));
        if (jars == null) {
            System.err.println("../lib/" + COMPILER + ": No such file or directory");
            System.exit(2);
        }
        for (String name : LIBRARY) {
            if (Files.exists(jars.resolve(name))) {
                Files.copy(jars.resolve(name), Paths.get(name), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        System.setProperty("kotlin.home", jars.getParent().toString());
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jars.resolve(COMPILER).toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            Object options = Arrays.copyOfRange(arguments, 1, arguments.length);
            loader.loadClass("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler")
                    .getMethod("main", String[].class)
                    .invoke(null, options);
        }
    }
}
