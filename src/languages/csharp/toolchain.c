/* `dotnet build` takes seconds, and may go to the network, greet the user and report on them. So
 * the SDK's compiler is run by itself, against the libraries of the newest runtime. */
#include "languages/csharp/toolchain.h"

#include <stdlib.h>

#include "languages/compiler_errors.h"

#define RUNTIME "Microsoft.NETCore.App"

/* The folder of the compiler, and its file. */
enum { COMPILER_FOLDER, COMPILER };

static bool is_mono(const struct build *build)
{
    return strstr(text_string(&build->base->strings[COMPILER]), "/mcs.exe") != NULL;
}

void add_runtime(const struct build *build, struct string_list *arguments)
{
    list_add(arguments, LIST(text_string(&build->tool)));
    /* Without these, Mono's crashes have no lines, or the caller's. */
    list_add(arguments, is_mono(build) ? LIST("--debug", "--optimize=-inline") : NULL);
}

static enum build_status compile_harness(struct build *build, const char *const *more)
{
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-optimize+"));
    list_add(&arguments, more);
    return blame_tool(build, run_compiler(build, arguments.items));
}

static void choose_compiler(struct build *build, const char *file, const char *const *options)
{
    text_format(&build->strings[COMPILER], "%s/%s", text_string(&build->strings[COMPILER_FOLDER]),
                file);
    list_add(&build->compiler,
             LIST(text_string(&build->tool), text_string(&build->strings[COMPILER]), "-nologo",
                  "-warn:0", "-codepage:65001"));
    list_add(&build->compiler, options);
}

/* ---- .NET ---- */

/* dotnet lists what it has from the oldest, as "NAME VERSION [FOLDER]", and an SDK has no name. The
 * version stays empty if there is none. */
static enum build_status find_newest(struct build *build, const char *option, const char *name,
                                     struct text *version, struct text *folder)
{
    enum build_status built = build_run_tool(build, LIST(text_string(&build->tool), option));
    for (const char *line = text_string(&build->tool_run.channels[CHANNEL_OUTPUT]);
         *line && built == BUILD_DONE; line = next_line(line)) {
        const char *end = line + strcspn(line, "\r\n");
        const char *bracket = strstr(line, " [");
        if (strncmp(line, name, strlen(name)) == 0 && bracket && bracket > line + strlen(name) &&
            bracket < end && end[-1] == ']') {
            text_clear(version);
            text_clear(folder);
            text_add_bytes(version, line + strlen(name), (size_t)(bracket - line) - strlen(name));
            text_format(folder, "%.*s/%s", (int)(end - bracket) - 3, bracket + 2,
                        text_string(version));
        }
    }
    return blame_tool(build, built);
}

/* Without ICU a program starts sooner, and reads and prints numbers alike in every locale. */
static bool write_runtime_settings(struct build *build, const char *version)
{
    struct text settings = {0};
    text_format(&settings,
                "{\"runtimeOptions\": {\"framework\": {\"name\": \"" RUNTIME "\", \"version\": "
                "\"%s\"}, \"configProperties\": {\"System.Globalization.Invariant\": true}}}\n",
                version);
    bool written = build_write(build, "Harness.runtimeconfig.json", text_string(&settings)) &&
                   build_write(build, "Mutants.runtimeconfig.json", text_string(&settings));
    text_free(&settings);
    return written;
}

static enum build_status prepare_dotnet(struct build *build, long sdk_version)
{
    enum { FIRST_WITH_IMPLICIT_USINGS = 6 };
    struct text version = {0};
    struct text folder = {0};
    struct text library = {0};
    text_add(&build->strings[COMPILER_FOLDER], "/Roslyn/bincore");
    choose_compiler(build, "csc.dll", LIST("-noconfig", "-utf8output", "-preferreduilang:en"));
    enum build_status built = find_newest(build, "--list-runtimes", RUNTIME " ", &version, &folder);
    text_format(&library, "-lib:%s", text_string(&folder));
    if (built == BUILD_DONE) {
        bool written = write_runtime_settings(build, text_string(&version)) &&
                       build_write(build, "solution.rsp",
                                   sdk_version < FIRST_WITH_IMPLICIT_USINGS
                                       ? "@libraries.rsp -debug:portable\n"
                                       : "@libraries.rsp -debug:portable Usings.cs\n");
        built = written ? compile_harness(build,
                                          LIST(text_string(&library), "@harness.rsp", "Harness.cs",
                                               "Ticks.cs", "Values.cs", "-out:Harness.exe"))
                        : BUILD_TROUBLE;
    }
    text_free(&version);
    text_free(&folder);
    text_free(&library);
    return built == BUILD_DONE
               ? blame_tool(build, run_compiler(build, LIST(text_string(&build->tool),
                                                            "Harness.exe", "libraries")))
               : built;
}

/* ---- Mono ---- */

/* mcs is a script, which runs mcs.exe from the Mono that it was installed with. */
static enum build_status prepare_mono(struct build *build)
{
    struct text mcs = build->tool;
    build->tool = (struct text){0};
    if (!build->toolbox.find_program("mono", text_string(&mcs), &build->tool)) {
        text_clear(&build->tool);
        text_add(&build->tool, "mono");
    }
    text_free(&mcs);
    const char *mono = text_string(&build->tool);
    size_t size = build->tool.size;
    while (size > 0 && !strchr("/\\", mono[size - 1])) {
        size--;
    }
    text_format(&build->strings[COMPILER_FOLDER], "%.*s../lib/mono/4.5", (int)size, mono);
    choose_compiler(build, "mcs.exe", NULL);
    return build_write(build, "solution.rsp", "-debug\n-r:System.Numerics.dll\n")
               ? compile_harness(build, LIST("-define:MONO", "Harness.cs", "Ticks.cs", "Values.cs",
                                             "-out:Harness.exe"))
               : BUILD_TROUBLE;
}

/* ---- Either ---- */

/* Many a machine has dotnet only to run programs, with no SDK. */
enum build_status prepare_toolchain(struct build *build)
{
    struct text version = {0};
    enum build_status built = BUILD_DONE;
    if (build->toolbox.find_program("dotnet", NULL, &build->tool)) {
        built = find_newest(build, "--list-sdks", "", &version, &build->strings[COMPILER_FOLDER]);
    }
    if (built == BUILD_DONE && version.size > 0) {
        built = prepare_dotnet(build, strtol(version.data, NULL, 10));
    } else if (built == BUILD_DONE) {
        struct language without_dotnet = *build->request.language;
        without_dotnet.toolchain.tools[0] =
            ".NET SDK"; /* what to ask for, if there is no mcs either */
        built = build_find_tool(build, &without_dotnet) ? prepare_mono(build) : BUILD_TROUBLE;
    }
    text_free(&version);
    return built;
}

enum build_status build_mutants_harness(struct build *build)
{
    const char *folder = text_string(&build->base->strings[COMPILER_FOLDER]);
    struct text library = {0};
    text_format(&library, "-lib:%s", folder);
    struct string_list options = {0};
    list_add(&options, LIST(text_string(&library), "-r:Harness.exe", "Mutants.cs"));
    list_add(&options, is_mono(build) ? LIST("-define:MONO", "-r:mcs.exe")
                                      : LIST("@libraries.rsp", "-r:Microsoft.CodeAnalysis.dll",
                                             "-r:Microsoft.CodeAnalysis.CSharp.dll"));
    enum build_status built = build_write(build, "compiler-folder", folder)
                                  ? compile_harness(build, options.items)
                                  : BUILD_TROUBLE;
    text_free(&library);
    return built;
}
