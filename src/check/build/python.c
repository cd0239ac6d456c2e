/* Python. The habits that it takes care of are in harness/run.py. */
#include <string.h>

#include "check/build/program.h"

extern const unsigned char harness_prepare_py[], harness_run_py[];

static enum build build(struct program *program)
{
    static const char copy[] = COPY_NAME ".py";
    if (!program_write(program, copy, text_string(&program->source.text)) ||
        !program_write(program, "malpan_prepare.py", harness_prepare_py) ||
        !program_write(program, "malpan_run.py", harness_run_py)) {
        return BUILD_TROUBLE;
    }
    enum build built = program_tool(program, LIST(program->tool, "-B", "malpan_prepare.py", copy));
    const char *interpreter = text_string(&program->tool_run.channels[CHANNEL_OUTPUT]);
    text_add_bytes(&program->argument, interpreter, strcspn(interpreter, "\n"));
    arguments_add(&program->arguments,
                  LIST(*interpreter == '/' ? text_string(&program->argument) : program->tool, "-BS",
                       "-Xutf8", "../run.pyc", program->is_function ? "function" : "program"));
    /* Some calls recurse in C as well, and must reach the recursion limit before the stack's. */
    program->job.stack = 256 * MEGABYTE;
    return built;
}

const struct language python_language = {
    .name = "Python",
    .endings = {".py"},
    .tools = {"python3", "pypy3"},
    .debian = "sudo apt install python3",
    .mac = "brew install python",
    .signature = "def solution(board, aloc, bloc):",
    .seconds = 5,
    .search_seconds = 10,
    .megabytes = 1024,
    .random_programs = 500,
    .random_functions = 400,
    .build = build,
};
