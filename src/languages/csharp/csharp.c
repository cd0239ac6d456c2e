/* C#. The solution is an assembly of its own, which harness/Harness.cs loads anew for each case. */
#include "languages/compiler_errors.h"
#include "languages/csharp/toolchain.h"

extern const struct embedded_file csharp_harness[];

#define SOLUTION_OPTIONS "-unsafe\n-define:ONLINE_JUDGE,BOJ\n-r:Harness.exe\n"

static const char input_wrapper[] = "Malpan.Harness.Input(";

/* As in `StreamReader reader = new("input.txt")`. */
static void redirect_unnamed_readers(struct source *source)
{
    for (struct token_range at = FROM_THE_TOP; source_find(source, "= new (", &at);) {
        if (token_is(source, at.first - 2, "StreamReader")) {
            struct text call = {0};
            text_format(&call, "StreamReader %.*s = new (",
                        TEXT_OF(source, range_from(at.first - 1, at.first - 1)));
            source_wrap_argument(source, text_string(&call), input_wrapper);
            text_free(&call);
        }
    }
}

static void adapt(struct source *source)
{
    static const char *const readers[] = {"new StreamReader (",    "IO . StreamReader (",
                                          "File . ReadAllLines (", "File . ReadAllText (",
                                          "File . ReadLines (",    "File . OpenText (",
                                          "File . OpenRead ("};
    /* A warm runtime has to outlive the program, and give it new streams. */
    source_replace_call(source, "Environment . Exit (", "Malpan.Harness.Exit(");
    source_replace_call(source, "OpenStandardInput (", "Malpan.Harness.OpenInput(");
    source_replace_call(source, "OpenStandardOutput (", "Malpan.Harness.OpenOutput(");
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        source_wrap_argument(source, readers[i], input_wrapper);
    }
    redirect_unnamed_readers(source);
}

/* The mutants are compiled with the same file of options. */
static enum build_status compile(struct build *build, bool has_entry)
{
    struct string_list arguments = build->compiler;
    list_add(&arguments,
             LIST("@solution.rsp", "@target.rsp", "-out:Learner.dll", (COPY_NAME ".cs")));
    return build_write(build, "target.rsp",
                       has_entry ? "-target:exe\n" SOLUTION_OPTIONS
                                 : "-target:library\n" SOLUTION_OPTIONS)
               ? run_compiler(build, arguments.items)
               : BUILD_TROUBLE;
}

static void choose_arguments(struct build *build)
{
    struct string_list *arguments = &build->executable.arguments;
    add_runtime(build, arguments);
    list_add(arguments,
             LIST("../Harness.exe", build->request.is_function ? "function" : "program"));
    /* Only a runtime that is ending waits for a program's own threads, or calls such a handler. */
    if (!source_has(&build->source, "Thread") && !source_has(&build->source, "ProcessExit")) {
        build->executable.warm_arguments = *arguments;
    }
}

static enum build_status build_csharp(struct build *build)
{
    static const char has_statements[] = "CS8805";
    static const char lacks_main[] = "CS5001";
    adapt(&build->source);
    enum build_status built =
        build_write_all(build, csharp_harness) &&
                build_write(build, COPY_NAME ".cs", text_string(&build->source.text))
            ? prepare_toolchain(build)
            : BUILD_TROUBLE;
    if (built != BUILD_DONE) {
        return built;
    }
    choose_arguments(build);
    built = compile(build, !build->request.is_function);
    /* Statements outside any class, which try the function out, cannot be in a library. */
    if (built == BUILD_REFUSED && compiler_said(build, has_statements)) {
        built = compile(build, true);
    }
    if (built == BUILD_REFUSED && compiler_said(build, lacks_main) &&
        !compiler_said(build, COPY_NAME)) {
        return build_refuse(build, note_no_main);
    }
    return restate_errors(build, built);
}

/* The harness compiles each mutant when it is wanted, with a compiler that stays warm. */
static enum build_status build_mutants(struct build *build)
{
    build_replace_argument(build, "../Harness.exe", LIST("../Mutants.exe"));
    enum build_status built = *build->base->is_prepared ? BUILD_DONE : build_mutants_harness(build);
    *build->base->is_prepared = built == BUILD_DONE;
    return built == BUILD_DONE ? build_write_mutants(build, ".cs", adapt) : built;
}

static const char *rectangular_array(struct type type, bool is_parameter)
{
    (void)is_parameter;
    return type.depth == 2 && !type.is_ragged ? "$T[,]" : NULL;
}

static const struct sign signs[] = {{"Stack overflow", &note_recursion},
                                    {"StackOverflowException", &note_recursion},
                                    {"OutOfMemoryException", NULL},
                                    {0}};

/* The runtime is to leave no files for debuggers, map no file as large as its address space, and
 * collect garbage on one thread and early, whatever the size of the processor's cache. */
static const char *const environment[] = {"DOTNET_",
                                          "COMPlus_",
                                          "MONO_",
                                          "DOTNET_CLI_TELEMETRY_OPTOUT=1",
                                          "DOTNET_EnableDiagnostics=0",
                                          "DOTNET_EnableWriteXorExecute=0",
                                          "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
                                          "DOTNET_TieredPGO=0",
                                          "DOTNET_gcServer=0",
                                          "DOTNET_gcConcurrent=0",
                                          "DOTNET_GCgen0size=1000000",
                                          NULL};

const struct language csharp_language = {
    .name = "C#",
    .endings = {".cs"},
    .syntax = {{C_COMMENTS,
                {"@\"", "\"", STRING | MULTILINE | RAW},
                {"@$\"", "\"", STRING | MULTILINE | RAW},
                {"\"\"\"", "\"\"\"", STRING | MULTILINE | RAW},
                C_STRINGS},
               .prefixes = "$",
               .keywords = "foreach readonly string ref out",
               .macros = "ONLINE_JUDGE BOJ",
               .has_types = true},
    .looks = {.marks = {"System .", "class Solution {", "int [ ]", "public static", "public int",
                        "using System", "Console . ReadLine (", "Console . WriteLine (", "[ , ]",
                        ". Length", "void Main (", ". Parse", "foreach ("},
              .readers = {"ReadLine", "Console . In", "Console . Read (", "OpenStandardInput",
                          "new StreamReader (", "File ."}},
    .declaration = {"public class Solution { public $T solution($P) }",
                    "$T $N",
                    {[SCALAR_INT] = "int", "long", "double", "bool", "string"},
                    "$T[]",
                    rectangular_array},
    .defaults = {.seconds = 4,
                 .megabytes = 1024,
                 .random_programs = 250,
                 .random_functions = 300,
                 .judge_times = 2,
                 .judge_more = 1},
    .toolchain = {.tools = {"dotnet", "mcs"},
                  .debian = "sudo apt install dotnet-sdk-8.0 || sudo apt install mono-mcs",
                  .mac = "brew install dotnet",
                  .windows = {.install = "winget install Microsoft.DotNet.SDK.10"},
                  .environment = environment},
    .build = build_csharp,
    .mutation = {build_mutants, "Malpan.Ticks.Tick", .work_of_build = 20, .work_of_run = 4,
                 .ticks_in_unit = 50000},
    .failures.signs = signs,
};
