/* C#. The solution is an assembly of its own, which harness/Harness.cs loads anew for each case. */
#include "languages/compiler_errors.h"
#include "languages/csharp/toolchain.h"

extern const struct embedded_file csharp_harness[];

#define SOLUTION_OPTIONS "-unsafe\n-define:ONLINE_JUDGE,BOJ\n-r:Harness.exe\n"

static const char input_wrapper[] = "Malpan.Harness.Input(";

/* As in `StreamReader reader = new("input.txt")`. */
static void redirect_unnamed_readers(struct source *source)
{
    for (struct span name = {0};
         source_find(source, "StreamReader", &name) && source_next_word(source, &name);) {
        struct text call = {0};
        text_format(&call, "StreamReader %.*s = new (", (int)(name.end - name.start),
                    source->code.data + name.start);
        if (!call.failed) {
            source_wrap_argument(source, call.data, input_wrapper);
        }
        text_free(&call);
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

/* The copies are compiled with the same file of options. */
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

static void choose_arguments(const struct build *build, const char *harness,
                             struct program *program)
{
    program->arguments = program->warm_arguments = (struct string_list){0};
    add_runtime(build, &program->arguments);
    list_add(&program->arguments, LIST(harness, build->job.is_function ? "function" : "program"));
    /* Only a runtime that is ending waits for a program's own threads, or calls such a handler. */
    if (!source_has(&build->source, "Thread") && !source_has(&build->source, "ProcessExit")) {
        program->warm_arguments = program->arguments;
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
    choose_arguments(build, "../Harness.exe", &build->plain);
    built = compile(build, !build->job.is_function);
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

/* The harness compiles each copy when it is wanted, with a compiler that stays warm. */
static enum build_status build_copies(struct build *build, const struct job *job)
{
    bool has_harness = build->copies.arguments.count > 0;
    enum build_status built = build_write_copies(build, job, ".cs", adapt);
    choose_arguments(build, "../Copies.exe", &build->copies);
    return built == BUILD_DONE && !has_harness ? build_harness_for_copies(build) : built;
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
    .signature =
        "public class Solution { public int solution(int[,] board, int[] aloc, int[] bloc) }",
    .marks = {"System .", "class Solution {", "int [ ]", "public static", "public int",
              "using System", "Console . ReadLine (", "Console . WriteLine (", "[ , ]", ". Length",
              "void Main (", ". Parse", "foreach ("},
    .readers = {"ReadLine", "Console . In", "Console . Read (", "OpenStandardInput",
                "new StreamReader (", "File ."},
    .syntax = {{C_COMMENTS, C_STRINGS},
               .raw_strings = {{"@\"", "\"", true, true}, {"\"\"\"", "\"\"\"", true, true}},
               .keywords = "foreach readonly string ref out",
               .has_types = true},
    .seconds = 4,
    .megabytes = 1024,
    .random_programs = 250,
    .random_functions = 300,
    .signs = signs,
    .tools = {"dotnet", "mcs"},
    .debian = "sudo apt install dotnet-sdk-8.0 || sudo apt install mono-mcs",
    .mac = "brew install dotnet",
    .windows = {.install = "winget install Microsoft.DotNet.SDK.10"},
    .environment = environment,
    .build = build_csharp,
    .build_copies = build_copies,
    .tick = "Malpan.Clock.Tick",
};
