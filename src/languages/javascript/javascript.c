/* JavaScript, as a CommonJS script or an ES module. The habits that it takes care of are in
 * harness/. */
#include <string.h>

#include "languages/build.h"

extern const struct embedded_file javascript_harness[];

static enum build_status check_syntax(struct build *build, const char *copy)
{
    enum build_status built =
        build_write(build, copy, build->request.source)
            ? build_run_tool(build, LIST(text_string(&build->tool), "--check", copy))
            : BUILD_TROUBLE;
    /* The stack under a syntax error is that of the parser. */
    char *stack = strstr(text_string(&build->errors), "\n    at ");
    if (stack) {
        *stack = '\0';
        build->errors.size = (size_t)(stack - build->errors.data);
    }
    return built;
}

static bool wants_to_be_module(const char *errors)
{
    return strstr(errors, "outside a module") || strstr(errors, "top level of a module") ||
           strstr(errors, "token 'export'") || strstr(errors, "await is only valid");
}

/* Lets the harness in at the first call of solution, or else at the end of the file. */
static void add_entrances(struct source *source)
{
    static const char *const openings[] = {"function solution (", "solution = function (",
                                           "solution = ("};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        for (struct token_range at = FROM_THE_TOP; source_find(source, openings[i], &at);) {
            int body = source->tokens[at.last].partner + 1;
            body += token_is(source, body, "=>");
            if (token_is(source, body, "{")) {
                source_replace(source, range_from(body, body), "{malpanEnter(solution,true);");
            }
        }
    }
    text_add(&source->text, "\n;malpanEnter(typeof solution !== 'undefined' ? solution : "
                            "typeof module !== 'undefined' && "
                            "(module.exports.solution || module.exports));\n");
}

/* What came after Node.js 16, unless the program has a thing of that name itself. */
static void note_newer_names(const struct source *source, struct notes *notes)
{
    for (int at = 0; at < source->count; at++) {
        bool is_newer =
            token_is(source, at - 1, ". ?.")
                ? token_is(source, at, "toSorted toReversed toSpliced findLast findLastIndex") ||
                      (token_is(source, at, "groupBy") && token_is(source, at - 2, "Object Map"))
                : token_is(source, at, "structuredClone") && !token_is(source, at - 1, "function");
        if (is_newer && token_is(source, at + 1, "(") && source->tokens[at].previous < 0) {
            notes_add(notes, note_at(note_newer_version, source, at));
        }
    }
}

static enum build_status build_javascript(struct build *build)
{
    const char *copy = COPY_NAME ".cjs";
    enum build_status built = check_syntax(build, copy);
    bool is_script = built == BUILD_DONE;
    if (built == BUILD_REFUSED && wants_to_be_module(text_string(&build->errors))) {
        copy = COPY_NAME ".mjs";
        built = check_syntax(build, copy);
    }
    if (built != BUILD_DONE) {
        return built;
    }
    note_newer_names(&build->source, &build->notes);
    if (build->request.is_function) {
        add_entrances(&build->source);
    }
    /* As a judge has it, in kilobytes. The real stack must be larger, and node.exe's is 8 MB. */
    const char *stack = build->toolbox.is_windows ? "--stack-size=7168" : "--stack-size=65536";
    list_add(&build->executable.arguments,
             LIST(text_string(&build->tool), stack, "../malpan_run.cjs",
                  build->request.is_function ? "function" : "program", copy));
    build->executable.stack = 128 * MEGABYTE;
    /* A new context can run a script, but not a module. Its stack is one that a recursion without
     * end soon fills; a solution that needs more fails there, and so gets new processes. */
    if (is_script) {
        build->executable.warm_arguments = build->executable.arguments;
        build->executable.warm_arguments.items[1] = "--stack-size=4096";
    }
    return build_write(build, copy, text_string(&build->source.text)) &&
                   build_write_all(build, javascript_harness)
               ? BUILD_DONE
               : BUILD_TROUBLE;
}

static enum build_status build_mutants(struct build *build)
{
    bool is_script = build->executable.warm_arguments.count > 0;
    build_replace_argument(build, "../malpan_run.cjs", LIST("../malpan_run.cjs", "mutants"));
    return build_write_mutants(build, is_script ? ".cjs" : ".mjs",
                               build->request.is_function ? add_entrances : NULL);
}

static const struct sign signs[] = {{"Maximum call stack size", &note_recursion},
                                    {"Cannot find module", &note_one_file},
                                    {"out of memory", NULL},
                                    {"buffer allocation failed", NULL},
                                    {0}};

const struct language javascript_language = {
    .name = "JavaScript",
    .endings = {".js", ".cjs", ".mjs"},
    .syntax = {{C_COMMENTS, C_STRINGS, {"`", "`", STRING | MULTILINE | TEMPLATE}},
               .has_regular_expressions = true,
               .maths = "Math."},
    .looks = {.marks = {"function", "require (", "console . log", "let", "=>", "===", ". length"},
              .readers = {"stdin", "readFileSync", "readFile", "createInterface"}},
    .declaration = {"function solution($P)", .parameter = "$N"},
    .defaults = {.seconds = 4,
                 .megabytes = 1024,
                 .random_programs = 300,
                 .random_functions = 300,
                 .judge_times = 3,
                 .judge_more = 2},
    .toolchain = {.tools = {"node", "nodejs"},
                  .debian = "sudo apt install nodejs",
                  .mac = "brew install node",
                  .windows = {.install = "winget install OpenJS.NodeJS.LTS"},
                  .is_interpreter = true,
                  .runs_in_page = true,
                  .environment =
                      LIST("NODE_OPTIONS", "NODE_PATH", "NODE_DEBUG", "NODE_V8", "NODE_EXTRA")},
    .build = build_javascript,
    .supplies_choices = true,
    .mutation = {build_mutants, "malpanTick", .work_of_build = 1, .work_of_run = 4,
                 .ticks_in_unit = 5000},
    .failures.signs = signs,
};
