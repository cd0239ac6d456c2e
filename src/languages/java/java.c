/* Java. harness/Harness.java finds the class to run. */
#include "languages/java/java.h"

#include <string.h>

#include "languages/excerpt.h"
#include "languages/java/join.h"

static const struct note note_java_main = {
    "java-main",
    N_("A judge expects a class called Main and no package line. Make it so before you submit."),
    .tolerated = JUDGES_DIFFER};
static const struct note note_instance_main = {
    "instance-main",
    N_("Before Java 25, main must be public static void main(String[] args), and a judge may have "
       "such a Java. Write it so before you submit."),
    .tolerated = JUDGES_DIFFER};

/* Only a public class has to be named after its file. Adds the name of the first. */
static void make_classes_private(struct source *source, struct text *name)
{
    for (struct token_range at = FROM_THE_TOP; source_find(source, "public", &at);) {
        int kind = at.first + 1;
        while (token_is(source, kind, "final abstract sealed strictfp")) {
            kind++;
        }
        if (source->tokens[at.first].parent < 0 &&
            token_is(source, kind, "class interface enum record")) {
            if (name->size == 0) {
                text_format(name, "%.*s", TEXT_OF(source, range_from(kind + 1, kind + 1)));
            }
            at.last += source_replace(source, at, "      ");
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
        source_wrap_argument(source, take_names[i], "malpan.Harness.fileOrName(");
    }
    for (size_t i = 0; i < COUNT_OF(take_files); i++) {
        source_wrap_argument(source, take_files[i], "malpan.Harness.file(");
    }
    source_wrap_argument(source, "class . getResourceAsStream (", "malpan.Harness.resource(");
}

/* The -X options shorten the start, and keep the JVM's own files out of /tmp. */
enum build_status java_compile(struct build *build, const char *const *names)
{
    struct string_list arguments = {0};
    list_add(&arguments,
             LIST(text_string(&build->tool), "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC",
                  "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
                  "-J-Dstderr.encoding=UTF-8", "-XDstringConcat=inline", "-nowarn", "-encoding",
                  "UTF-8", "-cp", "classes", "-d", "classes", "Harness.java", "Values.java"));
    list_add(&arguments, build->request.role == ROLE_GENERATOR ? LIST("Choices.java") : NULL);
    /* That takes a moment now, and a whole start of the compiler later. */
    list_add(&arguments, build->request.role == ROLE_SOLUTION ? LIST("Mutants.java") : NULL);
    list_add(&arguments, names);
    return build_run_tool(build, arguments.items);
}

/* So that errors quote the learner's own lines. The file is named as its public class needs. */
static enum build_status compile_unedited(struct build *build, const struct text *public_class)
{
    struct text name = {0};
    struct text errors = {0};
    text_format(&name, "unedited/%s.java", public_class->size ? public_class->data : COPY_NAME);
    enum build_status built = build_write(build, text_string(&name), build->request.source)
                                  ? java_compile(build, LIST(text_string(&name)))
                                  : BUILD_TROUBLE;
    for (const char *at = text_string(&build->errors); *at;) {
        /* On Windows it is given back with the other slash. */
        size_t folder = strlen("unedited/");
        bool is_named = starts_with(at, "unedited") && at[folder - 1] && name.size > folder &&
                        starts_with(at + folder, name.data + folder);
        text_format(&errors, is_named ? COPY_NAME ".java" : "%c", *at);
        at += is_named ? name.size : 1;
    }
    text_free(&build->errors);
    build->errors = errors;
    text_free(&name);
    return built;
}

void java_choose_arguments(struct build *build, const char *const *main_class)
{
    struct text *java = &build->strings[0];
    struct text *heap = &build->strings[1];
    /* The first java on the PATH may be too old for these classes. */
    bool found = build->toolbox.find_program("java", text_string(&build->tool), java);
    /* Half, since a JVM fills its heap before it collects, and needs memory besides. */
    long long megabytes = build->request.memory / MEGABYTE / 2;
    text_format(heap, "-Xmx%lldm", megabytes < 16 ? 16 : megabytes);
    struct string_list *arguments = &build->executable.arguments;
    list_add(arguments, LIST(found ? text_string(java) : "java", "-XX:-UsePerfData",
                             "-XX:+UseSerialGC", "-Xms16m", text_string(heap)));
    /* As a judge has them. */
    list_add(arguments, LIST("-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8"));
    list_add(arguments, LIST("-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
    /* Or else a stack overflow reads the whole stack, with more memory than the stack took. */
    list_add(arguments, LIST("-XX:StackReservedPages=0"));
    /* The JVM's own warnings are no part of an answer. Java 8 does not know -Xlog. */
    list_add(arguments, LIST("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+DisplayVMOutputToStderr",
                             "-Xlog:disable"));
    list_add(arguments, LIST("-cp", build->toolbox.is_windows ? "../classes;.." : "../classes:.."));
    list_add(arguments, main_class);
    list_add(arguments, LIST(build->request.is_function ? "function" : "program"));
    /* Such a hook runs only when the JVM ends. */
    if (!source_has(&build->source, "addShutdownHook")) {
        build->executable.warm_arguments = *arguments;
    }
}

static void adapt(struct source *source, struct text *public_class)
{
    make_classes_private(source, public_class);
    redirect_reading(source);
    /* A warm JVM has to outlive the program. */
    source_replace_call(source, "System . exit (", "malpan.Harness.exit(");
}

static void redirect_random_numbers(struct source *source)
{
    static const char *const makers[] = {"new Random (", "new java . util . Random ("};
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        for (struct token_range at = FROM_THE_TOP; source_find(source, makers[i], &at);) {
            at.last += source_replace(source, at, "new malpan.Choices(");
        }
    }
    source_replace_call(source, "Math . random (", "malpan.Choices.fraction(");
}

static void adapt_mutant(struct source *source)
{
    struct text ignored = {0};
    adapt(source, &ignored);
    text_free(&ignored);
}

/* The harness compiles each mutant when it is wanted, with a compiler that stays warm. That is soon
 * quick enough, and the better optimiser would take a whole core. */
static enum build_status build_mutants(struct build *build)
{
    build_replace_argument(build, "malpan.Harness",
                           LIST("-XX:TieredStopAtLevel=1", "malpan.Mutants"));
    /* The compiler makes much garbage. No heap may start larger than it may grow. */
    if (build->request.memory >= 256 * MEGABYTE) {
        build_replace_argument(build, "-Xms16m", LIST("-Xms128m"));
    }
    return build_write_mutants(build, ".java", adapt_mutant);
}

static bool is_worth_another_try(const struct build *build, enum build_status built)
{
    return built == BUILD_REFUSED && !notes_have(&build->notes, note_compiler_stopped);
}

/* First as the oldest Java that judges commonly have, which a javac before that one refuses. */
static enum build_status compile(struct build *build, const struct text *public_class)
{
    static const char copy[] = COPY_NAME ".java";
    enum build_status built = java_compile(build, LIST("--release", "11", copy));
    int line = 0;
    excerpt_find_lines(text_string(&build->errors), &line, 1);
    if (line == 0 && is_worth_another_try(build, built)) {
        built = java_compile(build, LIST(copy));
    }
    if (is_worth_another_try(build, built)) {
        built = compile_unedited(build, public_class);
        if (built == BUILD_DONE && line > 0 && java_compile(build, LIST(copy)) == BUILD_DONE) {
            notes_add(&build->notes, note_about(note_newer_version, line, ""));
        }
    }
    return built;
}

/* The package line, or else the class that has the main. A judge whose problems label their tests,
 * as
 * "#1 5", expects the class Solution instead. */
static void note_misplaced_main(const struct source *source, bool may_label, struct notes *notes)
{
    bool is_for_labels = may_label && source_has(source, "class Solution") &&
                         strstr(text_string(&source->text), "\"#");
    struct token_range at = FROM_THE_TOP;
    if (source_find(source, "package", &at)) {
        notes_add(notes, note_at(note_java_main, source, at.first));
    } else if (!source_has(source, "class Main") && !is_for_labels) {
        at = FROM_THE_TOP;
        int body = source_find(source, "main (", &at) ? source->tokens[at.first].parent : -1;
        while (body >= 0 && !token_is(source, body, "class")) {
            body--;
        }
        notes_add(notes, body < 0 ? note_java_main : note_at(note_java_main, source, body));
    }
}

static enum build_status build_java(struct build *build)
{
    struct source *source = &build->source;
    struct text public_class = {0};
    if (!build->request.is_function) {
        note_misplaced_main(source, build->request.may_label_tests, &build->notes);
    }
    adapt(source, &public_class);
    if (build->request.role == ROLE_GENERATOR) {
        redirect_random_numbers(source);
    }
    enum build_status built =
        build_write_all(build, java_harness) && build_write(build, "classes/malpan/empty", "") &&
                build_write(build, COPY_NAME ".java", text_string(&source->text))
            ? compile(build, &public_class)
            : BUILD_TROUBLE;
    text_free(&public_class);
    java_choose_arguments(build, LIST("malpan.Harness"));
    return built;
}

const struct note note_unflushed = {
    "no-output", .sentence = N_("The program ended without printing anything. Every way to its "
                                "end must print the answer, and flush a buffer such as Java's "
                                "BufferedWriter.")};

static const struct sign signs[] = {{"StackOverflowError", &note_recursion},
                                    {"error: package ", &note_one_file},
                                    {"OutOfMemoryError", NULL},
                                    {0}};

/* Eclipse brings a whole JDK as a plug-in, though it calls that a JRE. */
#define OF_ECLIPSE "/org.eclipse.justj.openjdk.*/jre/bin"

static const char *const places_of_jdks[] = {
    /* What IntelliJ downloads, and what Eclipse's installer does. */
    "USERPROFILE/.jdks/*/bin", "HOME/.jdks/*/bin", "USERPROFILE/.p2/pool/plugins" OF_ECLIPSE,
    "HOME/.p2/pool/plugins" OF_ECLIPSE,
    /* A JDK's own installer, under its maker's name. */
    "ProgramFiles/*/*jdk*/bin", "ProgramFiles/Zulu/*/bin", "LOCALAPPDATA/Programs/*/*jdk*/bin",
    /* Eclipse, unpacked from its zip. */
    "USERPROFILE/*eclipse*/plugins" OF_ECLIPSE, "USERPROFILE/*/*eclipse*/plugins" OF_ECLIPSE,
    "USERPROFILE/*/*/eclipse/plugins" OF_ECLIPSE, "SystemDrive/*eclipse*/plugins" OF_ECLIPSE,
    "SystemDrive/*/*eclipse*/plugins" OF_ECLIPSE, "HOME/eclipse/plugins" OF_ECLIPSE,
    /* The one that IntelliJ itself runs on. */
    "ProgramFiles/JetBrains/*/jbr/bin", "LOCALAPPDATA/Programs/*/jbr/bin", NULL};

const struct language java_language = {
    .name = "Java",
    .endings = {".java"},
    .syntax = {{C_COMMENTS, {"\"\"\"", "\"\"\"", STRING | MULTILINE}, C_STRINGS},
               .has_types = true,
               .maths = "Math."},
    .looks = {.marks = {"import java", "System .", "class Solution {", "class Main {", "int [ ]",
                        "public static", "public int"},
              .readers = {"System . in", "new Scanner (", "new BufferedReader (", "Files ."},
              .entry = "main ("},
    .declaration = {"class Solution { public $T solution($P) }",
                    "$T $N",
                    {[SCALAR_INT] = "int", "long", "double", "boolean", "String"},
                    .list = "$T[]"},
    .defaults = {.seconds = 4,
                 .megabytes = 1024,
                 .random_programs = 250,
                 .random_functions = 300,
                 .judge_times = 2,
                 .judge_more = 1},
    .toolchain = {.tools = {"javac"},
                  .debian = "sudo apt install default-jdk",
                  .mac = "brew install openjdk",
                  .windows = {"winget install EclipseAdoptium.Temurin.21.JDK", .home = "JAVA_HOME",
                              .download = "https://adoptium.net"},
                  .places = places_of_jdks,
                  .environment = LIST("JAVA_TOOL_OPTIONS", "_JAVA_", "JDK_JAVA", "CLASSPATH")},
    .build = build_java,
    .supplies_choices = true,
    .joining = {java_uses, java_join},
    .mutation = {build_mutants, "malpan.Mutants.tick", .work_of_build = 20, .work_of_run = 4,
                 .ticks_in_unit = 50000},
    .failures = {signs, .notes = (const struct note *const[]){&note_instance_main, NULL},
                 .no_output = &note_unflushed},
};
