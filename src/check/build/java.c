/* Java. harness/Harness.java finds the class to run. */
#include <string.h>

#include "check/build/program.h"

extern const unsigned char harness_harness_java[];

/* Only a public class has to be named after its file. */
static void make_classes_private(struct source *source)
{
    int depth = 0;
    size_t counted = 0;
    for (struct span at = {0}; source_find(source, "public", &at);) {
        for (; counted < at.start; counted++) {
            depth += (source->code.data[counted] == '{') - (source->code.data[counted] == '}');
        }
        if (depth == 0) {
            source_replace(source, at, "      ");
        }
    }
}

/* Passes the first argument of each such call through a method of the harness. */
static void wrap_argument(struct source *source, const char *call, const char *wrapper)
{
    for (struct span at = {0}; source_find(source, call, &at);) {
        size_t end = source_argument_end(source, at.end);
        const char *argument = source->code.data + at.end;
        argument += strspn(argument, " \t\n");
        /* The commonest call is left alone, since a compiler's error would show the edit. */
        if (*argument != ')' && strncmp(argument, "System.in", strlen("System.in")) != 0) {
            source_replace(source, (struct span){end, end}, ")");
            source_replace(source, (struct span){at.end, at.end}, wrapper);
        }
    }
}

static void redirect_reading(struct source *source)
{
    static const char *const take_names[] = {"new FileInputStream (", "io . FileInputStream (",
                                             "new FileReader (", "io . FileReader ("};
    static const char *const take_files[] = {
        "new Scanner (",          "util . Scanner (",        "Files . lines (",
        "Files . readString (",   "Files . readAllLines (",  "Files . newBufferedReader (",
        "Files . readAllBytes (", "Files . newInputStream ("};
    for (size_t i = 0; i < COUNT_OF(take_names); i++) {
        wrap_argument(source, take_names[i], "malpan.Harness.fileOrName(");
    }
    for (size_t i = 0; i < COUNT_OF(take_files); i++) {
        wrap_argument(source, take_files[i], "malpan.Harness.file(");
    }
    wrap_argument(source, "class . getResourceAsStream (", "malpan.Harness.resource(");
}

static enum build build(struct program *program)
{
    static const char copy[] = COPY_NAME ".java";
    struct source *source = &program->source;
    make_classes_private(source);
    redirect_reading(source);
    if (!program_write(program, copy, text_string(&source->text)) ||
        !program_write(program, "Harness.java", harness_harness_java) ||
        !program_write(program, "classes/malpan/empty", "")) {
        return BUILD_TROUBLE;
    }
    /* The -X options shorten the start, and keep the JVM's own files out of /tmp. */
    enum build built = program_tool(
        program, LIST(program->tool, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC",
                      "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-nowarn", "-encoding",
                      "UTF-8", "-cp", "classes", "-d", "classes", copy, "Harness.java"));
    if (built == BUILD_DONE && !program->is_function &&
        (source_has(source, "package") || !source_has(source, "class Main"))) {
        program->notes |= NOTE(JAVA_MAIN);
    }
    /* Half, since a JVM fills its heap before it collects, and needs memory besides. */
    long long heap = program->limits.memory / MEGABYTE / 2;
    text_format(&program->argument, "-Xmx%lldm", heap < 16 ? 16 : heap);
    arguments_add(&program->arguments,
                  LIST("java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xms16m", "-Xss16m",
                       text_string(&program->argument), "-cp", "../classes", "malpan.Harness",
                       program->is_function ? "function" : "program"));
    return built;
}

const struct language java_language = {
    .name = "Java",
    .endings = {".java"},
    .tools = {"javac"},
    .debian = "sudo apt install default-jdk",
    .mac = "brew install openjdk",
    .signature = "class Solution { public int solution(int[][] board, int[] aloc, int[] bloc) }",
    .seconds = 4,
    .search_seconds = 8,
    .megabytes = 1024,
    .random_programs = 250,
    .random_functions = 300,
    .build = build,
};
