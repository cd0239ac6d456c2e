/* C and C++: built as a judge would first, and with allowances only if that fails. */
#include <string.h>

#include "languages/build.h"
#include "languages/c/call.h"
#include "languages/c/doubts.h"
#include "languages/c/habits.h"
#include "languages/c/mutants.h"
#include "languages/c/sanitizer.h"

extern const struct embedded_file c_harness[];
extern const struct language c_language, cpp_language;

static const char copy[] = COPY_NAME ".c";
static const char sanitized[] = "../sanitized.exe";

struct dialect {
    const struct language *language;
    const char *standard;
    /* It supplies what no judge does: Visual Studio's names, and headers that are not included. */
    bool supplies;
    const struct note *note; /* NULL for the first, which is the one that judges mostly have */
    const char *only_after;  /* tried only if the last errors have these words; may be NULL */
};

static const struct dialect c_dialects[] = {
    {&c_language, "-std=gnu11", false, NULL, NULL},
    {&c_language, "-std=gnu11", true, &note_other_version, NULL},
};

static const struct dialect cpp_dialects[] = {
    {&cpp_language, "-std=gnu++17", false, NULL, NULL},
    {&cpp_language, "-std=gnu++2a", true, &note_other_version, NULL},
    /* Globals called size, data or byte clash with names that C++17 added to std. */
    {&cpp_language, "-std=gnu++14", true, &note_built_as_cpp14, "ambiguous"},
};

/* No judge will see a problem's own programs, so any that builds them will do. The first is the
 * quickest. */
static const struct dialect own_cpp_dialects[] = {
    {&cpp_language, "-std=gnu++17", false, NULL, NULL},
    {&cpp_language, "-std=gnu++2b", false, NULL, NULL},
    {&cpp_language, "-std=gnu++2a", true, NULL, NULL},
    {&cpp_language, "-std=gnu++14", true, NULL, "ambiguous"},
};

/* Most of a generator's time, or a validator's, would go in optimising testlib.h. */
static const char *optimisation_of(const struct build *build)
{
    return build->request.role > ROLE_REFERENCE ? "-O0" : "-O2";
}

static bool errors_have(const struct build *build, const char *words)
{
    return strstr(text_string(&build->errors), words) != NULL;
}

static bool is_worth_another_try(const struct build *build, enum build_status built)
{
    return built == BUILD_REFUSED && !notes_have(&build->notes, note_compiler_stopped);
}

static void choose_dialect(struct build *build, const struct dialect *dialect)
{
    bool is_cpp = dialect->language == &cpp_language;
    struct string_list *compiler = &build->compiler;
    *compiler = (struct string_list){0};
    list_add(compiler,
             LIST(text_string(&build->tool), "-x", is_cpp ? "c++" : "c", dialect->standard, "-pipe",
                  "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"));
    /* Elsewhere the launch sets the stack. Another MinGW's DLLs may come first on the PATH. */
    if (build->toolbox.is_windows) {
        list_add(compiler, LIST("-Wl,--stack,268435456", "-static"));
    }
    if (build->request.role != ROLE_SOLUTION) {
        list_add(compiler, LIST("-I."));
    }
    if (dialect->supplies) {
        list_add(compiler, LIST("-include", "malpan_allowances.h", "-idirafter", "studio"));
    }
    if (dialect->note && !is_cpp) { /* older compilers only warn of these */
        list_add(compiler, LIST("-Wno-implicit-function-declaration", "-Wno-implicit-int",
                                "-Wno-incompatible-pointer-types", "-Wno-int-conversion",
                                "-Wno-return-mismatch", "-Wno-return-type"));
    }
    if (build->request.is_function) {
        list_add(compiler, LIST("-DMALPAN_FUNCTION", ("-DMALPAN_SOLUTION=\"" COPY_NAME ".c\"")));
    }
}

static struct string_list command_with(const struct build *build, const char *const *options)
{
    struct string_list arguments = build->compiler;
    list_add(&arguments, options);
    list_add(&arguments, build->request.role == ROLE_SOLUTION ? NULL : LIST("malpan_warm.c"));
    list_add(&arguments,
             LIST(build->request.is_function ? "malpan_call.c" : copy, "malpan_support.c", "-lm"));
    return arguments;
}

static enum build_status compile(struct build *build, const char *const *options)
{
    const struct string_list command = command_with(build, options);
    return build_run_tool(build, command.items);
}

static struct string_list sanitizing_command(const struct build *build, struct sanitizers wanted)
{
    struct string_list options = {0};
    add_sanitizer_options(wanted, &options);
    list_add(&options, LIST("-o", sanitized + strlen("../")));
    return command_with(build, options.items);
}

static struct sanitizers likeliest_sanitizers(const struct build *build)
{
    return (struct sanitizers){.has_library = !build->toolbox.is_windows, .fills_unset = true};
}

/* Most files build at the first try, and so the sanitized program is made beside that one. */
static enum build_status compile_first(struct build *build)
{
    const struct string_list plain =
        command_with(build, LIST(optimisation_of(build), "-o", "program"));
    const struct string_list other = sanitizing_command(build, likeliest_sanitizers(build));
    return build->request.will_be_sanitized
               ? build_run_tools(build, plain.items, other.items, &build->has_sanitized)
               : build_run_tool(build, plain.items);
}

/* A C++ optimiser assumes that no function falls off its end, and runs on into whatever follows.
 * Unoptimised, newer compilers trap there unless told not to, each by an option of its own. */
static enum build_status forgive_missing_return(struct build *build)
{
    static const char *const options[] = {"-fno-unreachable-traps", "-fno-strict-return", "-O0"};
    const struct string_list plain = build->compiler;
    notes_add(&build->notes, describe_missing_return(&build->source, text_string(&build->errors)));
    enum build_status built = BUILD_REFUSED;
    for (size_t i = 0; i < COUNT_OF(options) && built == BUILD_REFUSED; i++) {
        build->compiler = plain;
        list_add(&build->compiler, LIST(options[i]));
        built = compile(build, LIST("-O0", "-o", "forgiven"));
    }
    build->executable.as_written = build->executable.arguments.items[0];
    build->executable.arguments.items[0] = "../forgiven";
    build->executable.warm_arguments = (struct string_list){0};
    build->has_sanitized = false;
    return built;
}

/* Which standard headers bring in which others differs from one library to the next. If all of
 * them do not help, the errors to show are those from before, when fewer names could clash. */
static enum build_status try_every_header(struct build *build)
{
    const struct string_list plain = build->compiler;
    struct text errors = build->errors;
    build->errors = (struct text){0};
    list_add(&build->compiler, LIST("-include", "include/bits/stdc++.h"));
    enum build_status built = compile(build, LIST(optimisation_of(build), "-o", "program"));
    if (built == BUILD_REFUSED) {
        build->compiler = plain;
    }
    text_free(built == BUILD_REFUSED ? &build->errors : &errors);
    build->errors = built == BUILD_REFUSED ? errors : build->errors;
    return built;
}

static enum build_status try_dialect(struct build *build, const struct dialect *dialect)
{
    choose_dialect(build, dialect);
    build->has_sanitized = false;
    enum build_status built = dialect->note
                                  ? compile(build, LIST(optimisation_of(build), "-o", "program"))
                                  : compile_first(build);
    if (dialect->language != &cpp_language) {
        return built;
    }
    /* The compiler is older than the standard, as those of Dev-C++ and the first MinGW are. */
    if (built == BUILD_REFUSED && errors_have(build, "unrecognized command")) {
        build->compiler.items[3] = "-std=gnu++14";
        built = compile(build, LIST(optimisation_of(build), "-o", "program"));
    }
    if (built == BUILD_REFUSED && dialect->supplies &&
        (errors_have(build, "declared") || errors_have(build, "no member named"))) {
        built = try_every_header(build);
    }
    return built == BUILD_DONE && errors_have(build, "[-Wreturn-type]")
               ? forgive_missing_return(build)
               : built;
}

/* The note on a dialect that has built the file, which says whether any judge would. */
static struct note weigh_dialect(struct build *build, struct dialect dialect, struct note objection)
{
    const struct string_list built_with = build->compiler;
    bool is_studio = first_studio_name(&build->source).line > 0 && build->toolbox.is_windows;
    dialect.supplies = false;
    choose_dialect(build, &dialect);
    if (!is_studio && compile(build, LIST("-O0", "-w", "-o", "unsupplied")) == BUILD_DONE) {
        objection = note_about(*dialect.note, objection.line, objection.quote);
    } else if (!is_studio && dialect.only_after) {
        objection = first_error(note_allowances, text_string(&build->errors));
    }
    build->compiler = built_with;
    return objection;
}

static enum build_status try_dialects(struct build *build, const struct dialect *dialects,
                                      size_t count)
{
    if (!build_find_tool(build, dialects->language)) {
        return BUILD_TROUBLE;
    }
    /* A note on another dialect quotes what was wrong in the first. MinGW would not object to
     * Visual Studio's names, but a judge does. */
    struct note objection =
        build->toolbox.is_windows ? first_studio_name(&build->source) : (struct note){0};
    enum build_status built = objection.line ? BUILD_REFUSED : try_dialect(build, dialects);
    if (!objection.line) {
        objection = first_error(note_allowances, text_string(&build->errors));
    }
    for (size_t i = 1; i < count && is_worth_another_try(build, built); i++) {
        if (!dialects[i].only_after || errors_have(build, dialects[i].only_after)) {
            built = try_dialect(build, &dialects[i]);
        }
        if (built == BUILD_DONE && dialects[i].note) {
            notes_add(&build->notes, weigh_dialect(build, dialects[i], objection));
        }
    }
    return built;
}

/* Leaves errors that are about the learner's file alone, without warnings or the harness. */
static enum build_status explain_refusal(struct build *build)
{
    bool misfits_harness = errors_have(build, "malpan_call.") && errors_have(build, ": error: ") &&
                           !lacks_a_symbol(text_string(&build->errors));
    struct text whole = build->errors;
    build->errors = (struct text){0};
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-w", "-fsyntax-only", copy));
    enum build_status alone = build_run_tool(build, arguments.items);
    drop_own_options(alone == BUILD_DONE ? &whole : &build->errors);
    text_free(alone == BUILD_DONE ? &build->errors : &whole);
    if (alone != BUILD_DONE) {
        restore_quoted_lines(&build->errors, text_string(&build->source.text),
                             build->request.source);
        return alone;
    }
    build->errors = whole;
    if (build->request.is_function) {
        bool fits = source_has(&build->source, "solution (") && !misfits_harness;
        return fits ? BUILD_REFUSED : build_refuse(build, note_no_solution);
    }
    return source_has(&build->source, "main (") ? BUILD_REFUSED : build_refuse(build, note_no_main);
}

static bool write_files(struct build *build)
{
    /* Visual Studio's projects include these, and a solution seldom needs more of them. */
    static const char *const studio_headers[] = {"studio/stdafx.h", "studio/pch.h",
                                                 "studio/conio.h", "studio/windows.h",
                                                 "studio/Windows.h"};
    for (size_t i = 0; i < COUNT_OF(studio_headers); i++) {
        if (!build_write(build, studio_headers[i], "#include <stdio.h>\n")) {
            return false;
        }
    }
    mend_bare_main(&build->source);
    struct token_range head = FROM_THE_TOP;
    if (source_find(&build->source, "void main (", &head)) {
        struct note note = note_at(note_void_main, &build->source, head.first);
        /* g++ refuses it, where gcc only leaves the exit status to chance. */
        note.tolerated = build->request.language == &cpp_language ? JUDGE_REFUSES : JUDGES_DIFFER;
        if (!build->request.is_function || note.tolerated == JUDGE_REFUSES) {
            notes_add(&build->notes, note);
        }
    }
    mend_void_main(&build->source);
    /* A judge lets the stack have all the memory. A little less tells a recursion that has no end.
     */
    int64_t most = build->request.memory / 8 * 7;
    build->executable.deep_stack = most > build->executable.stack ? most : 0;
    list_add(&build->executable.arguments, LIST("../program"));
    build->executable.is_own_process = true;
    if (build->request.role != ROLE_SOLUTION && !build->toolbox.is_windows) {
        build->executable.warm_arguments = build->executable.arguments;
    }
    return build_write(build, copy, text_string(&build->source.text)) &&
           build_write_all(build, c_harness) && (!build->request.is_function || write_call(build));
}

static enum build_status build_cpp(struct build *build)
{
    enum build_status built =
        !write_files(build) ? BUILD_TROUBLE
        : build->request.role == ROLE_SOLUTION
            ? try_dialects(build, cpp_dialects, COUNT_OF(cpp_dialects))
            : try_dialects(build, own_cpp_dialects, COUNT_OF(own_cpp_dialects));
    return is_worth_another_try(build, built) ? explain_refusal(build) : built;
}

static enum build_status build_c(struct build *build)
{
    enum build_status built =
        write_files(build) ? try_dialects(build, c_dialects, COUNT_OF(c_dialects)) : BUILD_TROUBLE;
    if (!is_worth_another_try(build, built)) {
        return built;
    }
    built = try_dialects(build, cpp_dialects, COUNT_OF(cpp_dialects));
    if (built == BUILD_DONE) {
        notes_add(&build->notes, note_built_as_cpp);
        return built;
    }
    if (!looks_like_cpp(&build->source)) {
        /* It is C after all, so a C compiler's errors are the ones that help. */
        text_clear(&build->trouble);
        built = try_dialects(build, &c_dialects[COUNT_OF(c_dialects) - 1], 1);
    }
    return is_worth_another_try(build, built) ? explain_refusal(build) : built;
}

/* It does without what the compiler lacks: first the option that it names, and then a library. */
static enum build_status build_sanitized(struct build *build)
{
    list_add(&build->executable.environment, sanitizer_environment);
    build->executable.arguments = (struct string_list){{sanitized}, 1};
    build->executable.as_written = NULL;
    struct sanitizers wanted = likeliest_sanitizers(build);
    enum build_status built = build->base->has_sanitized ? BUILD_DONE : BUILD_REFUSED;
    for (int libraries = 0; libraries < 2 && is_worth_another_try(build, built);) {
        const struct string_list command = sanitizing_command(build, wanted);
        built = build_run_tool(build, command.items);
        if (built == BUILD_REFUSED && wanted.fills_unset && errors_have(build, FILL_UNSET_NAME)) {
            wanted.fills_unset = false;
        } else if (built == BUILD_REFUSED) {
            wanted.has_library = !wanted.has_library;
            libraries++;
        }
    }
    build->base->cannot_fill_unset = !wanted.fills_unset;
    return built;
}

static const struct sign signs[] = {{"stack-overflow", &note_recursion},
                                    {": No such file", &note_one_file},
                                    {"' file not found", &note_one_file},
                                    {"bad_alloc", NULL},
                                    {0}};

/* In any other locale gcc writes curly quotes, which could not be told from a learner's. */
static const char *const environment[] = {
    "CPATH", "C_INCLUDE_PATH",   "CPLUS_INCLUDE_PATH", "GCC_COLORS",
    "CCC_",  "CCACHE_DISABLE=1", "LC_ALL=C",           NULL};

#define C_FAMILY(MATHS, MACROS, MUTANT_WORK)                                                       \
    .syntax = {{C_COMMENTS, C_STRINGS},                                                            \
               .prefixes = "LuU8R",                                                                \
               .macros = "ONLINE_JUDGE BOJ __GNUC__" MACROS,                                       \
               .has_printf = true,                                                                 \
               .has_types = true,                                                                  \
               .maths = (MATHS)},                                                                  \
    .looks.readers = {"scanf", "scanf_s", "fscanf", "getchar", "gets",                             \
                      "fgets", "cin",     "stdin",  "ifstream"},                                   \
    .looks.entry = "main (",                                                                       \
    .defaults = {.seconds = 2,                                                                     \
                 .megabytes = 512,                                                                 \
                 .random_programs = 3000,                                                          \
                 .random_functions = 2000,                                                         \
                 .judge_times = 1},                                                                \
    .toolchain.mac = "xcode-select --install",                                                     \
    .toolchain.windows = {.install = "winget install BrechtSanders.WinLibs.POSIX.UCRT"},           \
    .toolchain.runs_in_page = true, .toolchain.environment = environment,                          \
    .build_sanitized = build_sanitized,                                                            \
    .mutation = {build_c_mutants,        "malpan_tick",                                            \
                 .builds_at_once = true, .work_of_build = (MUTANT_WORK),                           \
                 .work_of_run = 2,       .ticks_in_unit = 30000},                                  \
    .failures = {signs, .read_sanitizer = read_sanitizer, .weigh_finding = weigh_finding,          \
                 .doubt = doubt_c}

const struct language c_language = {
    C_FAMILY(NULL, "", 4),
    .name = "C",
    .endings = {".c"},
    .looks.marks = {"# include", "int main (", "int solution (", "scanf ("},
    .declaration = {"$T solution($P)",
                    "$T $N",
                    {[SCALAR_INT] = "int", "long long", "double", "bool", "char*"},
                    "$T*",
                    array_with_sizes},
    .toolchain.tools = {"gcc", "clang", "cc"},
    .toolchain.debian = "sudo apt install gcc",
    .build = build_c,
};

const struct language cpp_language = {
    C_FAMILY("", " __cplusplus", 10),
    .name = "C++",
    .endings = {".cpp", ".cc", ".cxx", ".c++"},
    .looks.marks = {"# include", "int main (", "int solution (", "scanf (", "using namespace",
                    "std ::", "< cstdio >"},
    .declaration = {"$T solution($P)",
                    "$T $N",
                    {[SCALAR_INT] = "int", "long long", "double", "bool", "string"},
                    .list = "vector<$T>"},
    .toolchain.tools = {"g++", "clang++", "c++"},
    .toolchain.debian = "sudo apt install g++",
    .build = build_cpp,
};
