/* Python. The habits that it takes care of are in harness/malpan_run.py. */
#include <string.h>

#include "languages/build.h"

extern const struct embedded_file python_harness[];

static enum build_status build_python(struct build *build)
{
    static const char copy[] = COPY_NAME ".py";
    if (!build_write(build, copy, build->job.source) || !build_write_all(build, python_harness)) {
        return BUILD_TROUBLE;
    }
    const char *tool = text_string(&build->tool);
    enum build_status built =
        build_run_tool(build, LIST(tool, "-B", "-Xutf8", "malpan_prepare.py", copy));
    /* It is the last line, since a site's own start-up code may print too. */
    const char *interpreter = text_string(&build->tool_run.channels[CHANNEL_OUTPUT]);
    while (*next_line(interpreter)) {
        interpreter = next_line(interpreter);
    }
    text_add_bytes(&build->strings[0], interpreter, strcspn(interpreter, "\n"));
    list_add(&build->plain.arguments,
             LIST(strpbrk(interpreter, "/\\") ? text_string(&build->strings[0]) : tool, "-BS",
                  "-Xutf8", "../run.pyc", build->job.is_function ? "function" : "program"));
    /* Some calls recurse in C as well, and must reach the recursion limit before the stack's. */
    build->plain.stack = 256 * MEGABYTE;
    build->plain.warm_arguments = build->plain.arguments;
    return built;
}

static enum build_status build_copies(struct build *build, const struct job *job)
{
    return build_write_copies(build, job, ".py", NULL);
}

static const struct note note_recursion_cap = {
    "recursion-cap",
    .sentence = N_("Whatever sys.setrecursionlimit is given, malpan stops at 50,000 calls, or "
                   "at 10,000 in a solution function.")};

static const struct sign signs[] = {{"RecursionError", &note_recursion},
                                    {"No module named", &note_one_file},
                                    {"MemoryError", NULL},
                                    {0}};

const struct language python_language = {
    .name = "Python",
    .endings = {".py"},
    .signature = "def solution(board, aloc, bloc):",
    .marks = {"def", "elif", "in range (", "input ( )", "import sys", "print ("},
    .readers = {"input (", "stdin", "open ("},
    .syntax = {{{"#", "\n", false, false},
                {"\"\"\"", "\"\"\"", true, true},
                {"'''", "'''", true, true},
                C_STRINGS},
               .indents = true,
               .maths = ""},
    .seconds = 5,
    .megabytes = 1024,
    .random_programs = 500,
    .random_functions = 400,
    .signs = signs,
    .notes = (const struct note *const[]){&note_recursion_cap, NULL},
    .tools = {"python3", "pypy3"},
    .debian = "sudo apt install python3",
    .mac = "brew install python",
    .windows = {.install = "winget install Python.Python.3.12",
                .tools = {"py", "python", "python3"}},
    .runs_in_page = true,
    .environment = LIST("PYTHON", "PYPY", "PYTHONHASHSEED=0"),
    .build = build_python,
    .build_copies = build_copies,
    .follows_variables = true,
};
