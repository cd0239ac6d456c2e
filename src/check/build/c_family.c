/* C and C++: built as a judge would first, and with allowances only if that fails. */
#include <string.h>

#include "check/build/program.h"

extern const unsigned char harness_allowances_h[], harness_call_c[], harness_everything_hpp[],
    harness_support_c[];

static const char copy[] = COPY_NAME ".c";

struct dialect {
    const struct language *language;
    const char *standard;
    bool allowances;
    note_set note;
    const char *only_after; /* tried only if the last errors have these words; may be NULL */
};

static const struct dialect c_dialects[] = {
    {&c_language, "-std=gnu11", false, 0, NULL},
    {&c_language, "-std=gnu11", true, NOTE(ALLOWANCES), NULL},
};

static const struct dialect cpp_dialects[] = {
    {&cpp_language, "-std=gnu++17", false, 0, NULL},
    {&cpp_language, "-std=gnu++2a", true, NOTE(ALLOWANCES), NULL},
    /* Globals called size, data or byte clash with names that C++17 added to std. */
    {&cpp_language, "-std=gnu++14", true, NOTE(BUILT_AS_CPP14), "ambiguous"},
};

/* The learner's main becomes a function that a proper main calls. */
static void mend_void_main(struct program *program)
{
    struct source *source = &program->source;
    struct span at = {0};
    if (!source_find(source, "void main (", &at)) {
        return;
    }
    bool has_parameters = source->code.data[source_argument_end(source, at.end)] == ',';
    at.end = at.start;
    source_find(source, "main", &at);
    source_replace(source, at, "malpan_main");
    text_format(&source->text, "\nint main(int argc, char **argv) { malpan_main(%s); return 0; }\n",
                has_parameters ? "argc, argv" : "");
    program->notes |= program->is_function ? 0 : NOTE(VOID_MAIN);
}

/* C's form of the function has seven parameters. It may be in a file that only builds as C++. */
static bool takes_arrays(const struct source *source)
{
    for (struct span at = {0}; source_find(source, "int solution (", &at);) {
        int parameters = 1;
        for (; source->code.data[at.end = source_argument_end(source, at.end)] == ','; at.end++) {
            parameters++;
        }
        if (parameters == 7) {
            return true;
        }
    }
    return false;
}

static void choose_dialect(struct program *program, const struct dialect *dialect)
{
    bool is_cpp = dialect->language == &cpp_language;
    struct arguments *compiler = &program->compiler;
    *compiler = (struct arguments){0};
    arguments_add(compiler, LIST(program->tool, "-x", is_cpp ? "c++" : "c", dialect->standard,
                                 "-pipe", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"));
    if (dialect->allowances) {
        arguments_add(compiler, LIST("-include", "malpan_allowances.h", "-idirafter", "studio"));
    }
    if (dialect->allowances && !is_cpp) { /* older compilers only warn of these */
        arguments_add(compiler, LIST("-Wno-implicit-function-declaration", "-Wno-implicit-int",
                                     "-Wno-incompatible-pointer-types", "-Wno-int-conversion"));
    }
    if (program->is_function) {
        arguments_add(compiler,
                      LIST("-DMALPAN_FUNCTION", ("-DMALPAN_SOLUTION=\"" COPY_NAME ".c\"")));
    }
    if (program->is_function && is_cpp && !takes_arrays(&program->source)) {
        arguments_add(compiler, LIST("-DMALPAN_VECTORS"));
    }
}

static enum build compile(struct program *program, const char *const *options)
{
    struct arguments arguments = program->compiler;
    arguments_add(&arguments, options);
    arguments_add(&arguments,
                  LIST(program->is_function ? "malpan_call.c" : copy, "malpan_support.c", "-lm"));
    return program_tool(program, arguments.items);
}

/* A C++ optimiser assumes that no function falls off its end, and runs on into whatever follows.
 * Unoptimised, newer compilers trap there unless told not to, each by an option of its own. */
static enum build forgive_missing_return(struct program *program)
{
    static const char *const options[] = {"-fno-unreachable-traps", "-fno-strict-return", "-O0"};
    const struct arguments plain = program->compiler;
    enum build built = BUILD_REFUSED;
    for (size_t i = 0; i < COUNT_OF(options) && built == BUILD_REFUSED; i++) {
        program->compiler = plain;
        arguments_add(&program->compiler, LIST(options[i]));
        built = compile(program, LIST("-O0", "-o", "program"));
    }
    program->notes |= NOTE(MISSING_RETURN);
    return built;
}

/* Which standard headers bring in which others differs from one library to the next. If all of
 * them do not help, the errors to show are those from before, when fewer names could clash. */
static enum build try_every_header(struct program *program)
{
    const struct arguments plain = program->compiler;
    struct text errors = program->errors;
    program->errors = (struct text){0};
    arguments_add(&program->compiler, LIST("-include", "include/bits/stdc++.h"));
    enum build built = compile(program, LIST("-O2", "-o", "program"));
    if (built == BUILD_REFUSED) {
        program->compiler = plain;
    }
    text_free(built == BUILD_REFUSED ? &program->errors : &errors);
    program->errors = built == BUILD_REFUSED ? errors : program->errors;
    return built;
}

static enum build try_dialects(struct program *program, const struct dialect *dialects,
                               size_t count)
{
    if (!program_find_tool(program, dialects->language)) {
        return BUILD_TROUBLE;
    }
    for (const struct dialect *dialect = dialects; dialect < dialects + count; dialect++) {
        if (dialect->only_after && !strstr(text_string(&program->errors), dialect->only_after)) {
            continue;
        }
        choose_dialect(program, dialect);
        enum build built = compile(program, LIST("-O2", "-o", "program"));
        bool is_cpp = dialect->language == &cpp_language;
        if (built == BUILD_REFUSED && is_cpp && dialect->allowances &&
            strstr(text_string(&program->errors), "declared")) {
            built = try_every_header(program);
        }
        if (built == BUILD_DONE && is_cpp &&
            strstr(text_string(&program->errors), "[-Wreturn-type]")) {
            built = forgive_missing_return(program);
        }
        program->notes |= built == BUILD_DONE ? dialect->note : 0;
        if (built != BUILD_REFUSED || program->notes & NOTE(COMPILER_STOPPED)) {
            return built;
        }
    }
    return BUILD_REFUSED;
}

/* Leaves errors that are about the learner's file alone, without warnings or the harness. */
static enum build explain_refusal(struct program *program)
{
    if (program->notes & NOTE(COMPILER_STOPPED)) {
        return BUILD_REFUSED;
    }
    struct text whole = program->errors;
    program->errors = (struct text){0};
    struct arguments arguments = program->compiler;
    arguments_add(&arguments, LIST("-w", "-fsyntax-only", copy));
    enum build alone = program_tool(program, arguments.items);
    const char *errors = text_string(&whole);
    if (alone != BUILD_DONE) {
        text_free(&whole);
        return alone;
    }
    bool no_solution =
        program->is_function && (!source_has(&program->source, "solution (") ||
                                 (strstr(errors, "malpan_call.c:") && strstr(errors, ": error: ") &&
                                  !strstr(errors, "undefined reference")));
    bool no_main = !program->is_function && !source_has(&program->source, "main (");
    text_free(&program->errors);
    program->errors = whole;
    if (no_solution || no_main) {
        return program_refuse(program, no_main ? NOTE(NO_MAIN) : NOTE(NO_SOLUTION));
    }
    return BUILD_REFUSED;
}

static bool write_files(struct program *program)
{
    /* Visual Studio's projects include these, and a solution seldom needs more of them. */
    static const char *const studio_headers[] = {"studio/stdafx.h", "studio/pch.h",
                                                 "studio/conio.h", "studio/windows.h",
                                                 "studio/Windows.h"};
    for (size_t i = 0; i < COUNT_OF(studio_headers); i++) {
        if (!program_write(program, studio_headers[i], "#include <stdio.h>\n")) {
            return false;
        }
    }
    mend_void_main(program);
    arguments_add(&program->arguments, LIST("../program"));
    return program_write(program, copy, text_string(&program->source.text)) &&
           program_write(program, "malpan_call.c", harness_call_c) &&
           program_write(program, "malpan_support.c", harness_support_c) &&
           program_write(program, "malpan_allowances.h", harness_allowances_h) &&
           program_write(program, "include/bits/stdc++.h", harness_everything_hpp);
}

static enum build build_cpp(struct program *program)
{
    enum build built = write_files(program)
                           ? try_dialects(program, cpp_dialects, COUNT_OF(cpp_dialects))
                           : BUILD_TROUBLE;
    return built == BUILD_REFUSED ? explain_refusal(program) : built;
}

static bool looks_like_cpp(const struct source *source)
{
    return source_has(source, "using namespace") || source_has(source, "std ::") ||
           source_has(source, "< cstdio >");
}

static enum build build_c(struct program *program)
{
    if (!write_files(program)) {
        return BUILD_TROUBLE;
    }
    enum build built = try_dialects(program, c_dialects, COUNT_OF(c_dialects));
    if (built != BUILD_REFUSED || program->notes & NOTE(COMPILER_STOPPED)) {
        return built;
    }
    built = try_dialects(program, cpp_dialects, COUNT_OF(cpp_dialects));
    if (built == BUILD_DONE) {
        program->notes |= NOTE(BUILT_AS_CPP);
        return built;
    }
    if (!looks_like_cpp(&program->source)) {
        /* It is C after all, so a C compiler's errors are the ones that help. */
        text_clear(&program->trouble);
        built = try_dialects(program, &c_dialects[COUNT_OF(c_dialects) - 1], 1);
    }
    return built == BUILD_REFUSED ? explain_refusal(program) : built;
}

static enum build build_watched(struct program *program)
{
    static const char *const arguments[] = {"../watched", NULL};
    static const char *const environment[] = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
        "UBSAN_OPTIONS=print_stacktrace=1:color=never", "TMPDIR=.", NULL};
    program->watched = program->job;
    program->watched.arguments = arguments;
    program->watched.environment = environment;
    program->watched.limits.seconds = 2 * program->job.limits.seconds + 5;
    program->watched.limits.memory = 2 * program->job.limits.memory + 512 * MEGABYTE;
    return compile(program,
                   LIST("-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize=return",
                        "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-o", "watched"));
}

const struct language c_language = {
    .name = "C",
    .endings = {".c"},
    .tools = {"gcc", "clang", "cc"},
    .debian = "sudo apt install gcc",
    .mac = "xcode-select --install",
    .signature = "int solution(int** board, size_t board_rows, size_t board_cols,\n"
                 "             int aloc[], size_t aloc_len, int bloc[], size_t bloc_len)",
    .seconds = 2,
    .search_seconds = 4,
    .megabytes = 512,
    .random_programs = 3000,
    .random_functions = 2000,
    .build = build_c,
    .build_watched = build_watched,
};

const struct language cpp_language = {
    .name = "C++",
    .endings = {".cpp", ".cc", ".cxx", ".c++"},
    .tools = {"g++", "clang++", "c++"},
    .debian = "sudo apt install g++",
    .mac = "xcode-select --install",
    .signature = "int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc)",
    .seconds = 2,
    .search_seconds = 4,
    .megabytes = 512,
    .random_programs = 3000,
    .random_functions = 2000,
    .build = build_cpp,
    .build_watched = build_watched,
};
