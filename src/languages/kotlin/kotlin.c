/* Kotlin, on Java's harness. Its compiler takes seconds for a file, so it has no mutants. */
#include "languages/compiler_errors.h"
#include "languages/java/java.h"

extern const struct embedded_file kotlin_harness[];

/* A File may be written as well as read, so it is changed only at the call that reads it. */
static void redirect_file_methods(struct source *source)
{
    for (int at = 0; at < source->count; at++) {
        if (token_is(source, at, ". ?.") &&
            token_is(source, at + 1,
                     "bufferedReader reader inputStream readLines readText readBytes useLines "
                     "forEachLine") &&
            token_is(source, at + 2, "( {")) {
            at += source_insert(source, at,
                                token_is(source, at, ".") ? ".let { malpan.Harness.file(it) }"
                                                          : "?.let { malpan.Harness.file(it) }");
        }
    }
}

/* With no `new` before it, a call cannot be told from the head of the learner's own class. */
static void redirect_constructors(struct source *source)
{
    static const struct {
        const char *own_class, *call, *wrapper;
    } readers[] = {
        {"class FileInputStream", "FileInputStream (", "malpan.Harness.fileOrName("},
        {"class FileReader", "FileReader (", "malpan.Harness.fileOrName("},
        {"class Scanner", "Scanner (", "malpan.Harness.file("},
    };
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (!source_has(source, readers[i].own_class)) {
            source_wrap_argument(source, readers[i].call, readers[i].wrapper);
        }
    }
}

static void adapt(struct source *source)
{
    if (source_has(source, "File (")) {
        redirect_file_methods(source);
    }
    redirect_constructors(source);
    /* A warm JVM has to outlive the program. */
    source_replace_call(source, "exitProcess (", "malpan.exitProcess(");
    source_replace_call(source, "System . exit (", "malpan.Harness.exit(");
    /* Or else a crash would show a class that is named after malpan's copy. */
    if (!source_has(source, "JvmName")) {
        source_insert(source, 0, "@file:JvmName(\"MainKt\") ");
    }
}

/* kotlinc is a script, so harness/Kotlinc.java starts the compiler that it stands for. The
 * options only shorten its start, and keep its files here. */
static enum build_status compile(struct build *build, const char *kotlinc)
{
    const char *java = build->executable.arguments.items[0];
    return run_compiler(build, LIST(java, "-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UsePerfData",
                                    "-XX:-PrintWarnings", "-XX:+UnlockDiagnosticVMOptions",
                                    "-XX:-BytecodeVerificationRemote", "-XX:+UseSerialGC",
                                    "-XX:TieredStopAtLevel=1", "-Xms256m", "-Xmx1g", "-Xss16m",
                                    "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8",
                                    "-Dstderr.encoding=UTF-8", "-cp", "classes", "malpan.Kotlinc",
                                    kotlinc, "-nowarn", "-no-reflect", "-cp", "classes", "-d",
                                    "classes", (COPY_NAME ".kt"), "Exit.kt"));
}

static enum build_status build_with(struct build *build, const char *kotlinc)
{
    struct language jdk = java_language;
    jdk.name = build->request.language->name;
    adapt(&build->source);
    if (!build_find_tool(build, &jdk) || !build_write_all(build, java_harness) ||
        !build_write_all(build, kotlin_harness) ||
        !build_write(build, "classes/malpan/empty", "") ||
        !build_write(build, COPY_NAME ".kt", text_string(&build->source.text))) {
        return BUILD_TROUBLE;
    }
    /* There, the library is loaded once for all the cases. Before 1.8 it came in three parts. */
    java_choose_arguments(build,
                          LIST("-Xbootclasspath/a:../kotlin-stdlib.jar",
                               "-Xbootclasspath/a:../kotlin-stdlib-jdk7.jar",
                               "-Xbootclasspath/a:../kotlin-stdlib-jdk8.jar", "malpan.Kotlin"));
    enum build_status built =
        blame_tool(build, java_compile(build, LIST("Kotlin.java", "Kotlinc.java")));
    text_clear(&build->tool);
    text_add(&build->tool, kotlinc);
    return built == BUILD_DONE ? restate_errors(build, compile(build, kotlinc)) : built;
}

static enum build_status build_kotlin(struct build *build)
{
    struct text kotlinc = build->tool;
    build->tool = (struct text){0};
    enum build_status built = build_with(build, text_string(&kotlinc));
    text_free(&kotlinc);
    return built;
}

static const char *primitive_array(struct type type, bool is_parameter)
{
    (void)is_parameter;
    return type.depth == 1 && type.scalar != SCALAR_STRING ? "$TArray" : NULL;
}

static const struct sign signs[] = {
    {"StackOverflowError", &note_recursion}, {"OutOfMemoryError", NULL}, {0}};

const struct language kotlin_language = {
    .name = "Kotlin",
    .endings = {".kt"},
    .syntax = {.enclosures = {C_COMMENTS,
                              {"\"\"\"", "\"\"\"", STRING | MULTILINE | RAW},
                              {"\"", "\"", STRING | TEMPLATE},
                              {"'", "'", STRING}}},
    .looks = {.marks = {"import java", "System .", "class Solution {", "fun main (",
                        "fun solution (", "IntArray", ": Int", ". toInt (", "readln (", "` in `"},
              .readers = {"readLine", "readln", "readlnOrNull", "` in `", "File ("},
              .entry = "main ("},
    .declaration = {"class Solution {\n    fun solution($P): $T\n}",
                    "$N: $T",
                    {[SCALAR_INT] = "Int", "Long", "Double", "Boolean", "String"},
                    "Array<$T>",
                    primitive_array},
    .defaults = {.seconds = 4,
                 .megabytes = 1024,
                 .random_programs = 250,
                 .random_functions = 300,
                 .judge_times = 2,
                 .judge_more = 1},
    .toolchain = {.tools = {"kotlinc"},
                  .debian = "sudo snap install --classic kotlin",
                  .mac = "brew install kotlin",
                  .windows = {"winget install JetBrains.Kotlin.Compiler", .home = "KOTLIN_HOME"},
                  .environment = LIST("JAVA_TOOL_OPTIONS", "_JAVA_", "JDK_JAVA", "CLASSPATH")},
    .build = build_kotlin,
    .failures = {signs, .no_output = &note_unflushed},
};
