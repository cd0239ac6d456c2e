/* JavaScript, as a CommonJS script or an ES module. Its harness is harness/run.cjs. */
#include <string.h>

#include "check/build/program.h"

extern const unsigned char harness_run_cjs[];

static enum build check_syntax(struct program *program, const char *copy)
{
    enum build built = program_write(program, copy, text_string(&program->source.text))
                           ? program_tool(program, LIST(program->tool, "--check", copy))
                           : BUILD_TROUBLE;
    /* The stack under a syntax error is that of the parser. */
    char *stack = strstr(text_string(&program->errors), "\n    at ");
    if (stack) {
        *stack = '\0';
        program->errors.size = (size_t)(stack - program->errors.data);
    }
    return built;
}

static bool wants_to_be_module(const char *errors)
{
    return strstr(errors, "outside a module") || strstr(errors, "token 'export'") ||
           strstr(errors, "await is only valid");
}

/* Lets the harness in at the first call of solution, or else at the end of the file. */
static void add_entrances(struct source *source)
{
    static const char *const openings[] = {"function solution (", "solution = function (",
                                           "solution = ("};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        for (struct span at = {0}; source_find(source, openings[i], &at);) {
            const char *code = source->code.data;
            size_t body = at.end - 1;
            do {
                body = source_argument_end(source, body + 1);
            } while (code[body] == ',');
            body += strspn(code + body, ")=> \t\n");
            if (code[body] == '{') {
                source_replace(source, (struct span){body, body + 1}, "{malpanEnter(solution);");
            }
        }
    }
    text_add(&source->text, "\n;malpanEnter(typeof solution !== 'undefined' ? solution : "
                            "typeof module !== 'undefined' && "
                            "(module.exports.solution || module.exports));\n");
}

static enum build build(struct program *program)
{
    const char *copy = COPY_NAME ".cjs";
    enum build built = check_syntax(program, copy);
    if (built == BUILD_REFUSED && wants_to_be_module(text_string(&program->errors))) {
        copy = COPY_NAME ".mjs";
        built = check_syntax(program, copy);
    }
    if (built != BUILD_DONE) {
        return built;
    }
    if (program->is_function) {
        add_entrances(&program->source);
    }
    arguments_add(&program->arguments, LIST(program->tool, "../malpan_run.cjs",
                                            program->is_function ? "function" : "program", copy));
    return program_write(program, copy, text_string(&program->source.text)) &&
                   program_write(program, "malpan_run.cjs", harness_run_cjs)
               ? BUILD_DONE
               : BUILD_TROUBLE;
}

const struct language javascript_language = {
    .name = "JavaScript",
    .endings = {".js", ".cjs", ".mjs"},
    .tools = {"node", "nodejs"},
    .debian = "sudo apt install nodejs",
    .mac = "brew install node",
    .signature = "function solution(board, aloc, bloc)",
    .seconds = 4,
    .search_seconds = 8,
    .megabytes = 1024,
    .random_programs = 300,
    .random_functions = 300,
    .build = build,
};
