/* Go. The solution, like each mutant of it, is a package called learner in a module of
 * malpan's. There a main is a function like any other, which is called or not. */
#include <stdio.h>
#include <stdlib.h>

#include "languages/compiler_errors.h"
#include "languages/go/crash.h"

extern const struct embedded_file go_harness[];

static const struct note note_go_package = {
    "go-package", N_("A judge expects the line `package main`. Make it so before you submit."),
    .tolerated = JUDGE_REFUSES};

enum { PATH_SIZE = 64 };

static void adapt(struct source *source)
{
    static const char *const readers[] = {"os . Open (", "os . ReadFile (", "ioutil . ReadFile ("};
    if (token_is(source, 0, "package")) {
        source_replace(source, range_from(1, 1), "learner");
    } else {
        source_insert(source, 0, "package learner; ");
    }
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        source_wrap_argument(source, readers[i], "malpanInput(");
    }
}

static bool write_package(struct build *build, const char *folder, struct source *source)
{
    const char *wanted = build->request.is_function ? "entries/function.go" : "entries/program.go";
    const struct embedded_file *entry = go_harness;
    while (strcmp(entry->path, wanted) != 0) {
        entry++;
    }
    char paths[2][2 * PATH_SIZE];
    snprintf(paths[0], sizeof paths[0], "%s/" COPY_NAME ".go", folder);
    snprintf(paths[1], sizeof paths[1], "%s/malpan_entry.go", folder);
    adapt(source);
    return build_write(build, paths[0], text_string(&source->text)) &&
           build_write(build, paths[1], entry->text);
}

/* A module that names no version of the language gets an old one. */
static enum build_status write_module(struct build *build)
{
    enum build_status built =
        blame_tool(build, run_compiler(build, LIST(text_string(&build->tool), "env", "GOVERSION")));
    const char *version = strstr(text_string(&build->errors), "go1.");
    char module[PATH_SIZE];
    snprintf(module, sizeof module, "module malpan\n\ngo 1.%ld\n",
             version ? strtol(version + strlen("go1."), NULL, 10) : 16);
    return built == BUILD_DONE && !build_write(build, "go.mod", module) ? BUILD_TROUBLE : built;
}

/* The linker is quicker without symbols, and a crash has its lines all the same. */
static enum build_status compile(struct build *build, const char *option, const char *program,
                                 const char *package)
{
    return run_compiler(build, LIST(text_string(&build->tool), "build", "-ldflags=-s -w", option,
                                    "-o", program, package));
}

static enum build_status build_go(struct build *build)
{
    bool is_function = build->request.is_function;
    if (!is_function && !source_has(&build->source, "package main")) {
        notes_add(&build->notes, note_at(note_go_package, &build->source, 0));
    }
    if (!build_write_all(build, go_harness) || !build_write(build, "temporary/empty", "") ||
        !write_package(build, "learner", &build->source)) {
        return BUILD_TROUBLE;
    }
    enum build_status built = write_module(build);
    built =
        built == BUILD_DONE ? compile(build, "-gcflags=", build_name_program(build), ".") : built;
    if (built == BUILD_REFUSED && compiler_said(build, "malpan_entry.go:") &&
        !compiler_said(build, COPY_NAME)) {
        return build_refuse(build, is_function ? note_no_solution : note_no_main);
    }
    return restate_errors(build, built);
}

/* ---- Mutants ---- */

static bool write_chooser(struct build *build, const bool *is_left_out, size_t count)
{
    struct text imports = {0};
    struct text entries = {0};
    text_add(&imports, "package main\nimport \"malpan/support\"\n");
    for (size_t i = 0; i < count; i++) {
        if (!is_left_out[i]) {
            text_format(&imports, "import mutant%zu \"malpan/mutant-%zu\"\n", i, i);
            text_format(&entries, "%zu: mutant%zu.MalpanRun,\n", i, i);
        }
    }
    text_format(&imports, "func main() { support.RunMutant(map[int]func(){\n%s}) }\n",
                text_string(&entries));
    bool written = build_write(build, "chooser/main.go", text_string(&imports));
    text_free(&imports);
    text_free(&entries);
    return written;
}

/* False if the errors name none that is still in. */
static bool leave_out_blamed(const char *errors, bool *is_left_out, size_t count)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "mutant-"));) {
        at += strlen("mutant-");
        size_t mutant = strtoul(at, NULL, 10);
        if (mutant < count && !is_left_out[mutant]) {
            any = is_left_out[mutant] = true;
        }
    }
    return any;
}

/* Go compiles every package that it can and keeps the results, so another try costs little. */
static enum build_status link_mutants(struct build *build, bool *is_left_out, size_t count)
{
    const char *program = build_name_program(build);
    enum build_status built;
    do {
        built = write_chooser(build, is_left_out, count)
                    ? compile(build, "-gcflags=malpan/mutant...=-N -l -dwarf=false", program,
                              "./chooser")
                    : BUILD_TROUBLE;
    } while (built == BUILD_REFUSED &&
             leave_out_blamed(text_string(&build->errors), is_left_out, count) && !is_left_out[0]);
    return built;
}

static enum build_status build_mutants(struct build *build)
{
    const struct build_request *request = &build->request;
    bool *is_left_out = calloc(request->mutant_count, sizeof *is_left_out);
    bool written = is_left_out != NULL;
    for (size_t i = 0; i < request->mutant_count && written; i++) {
        char folder[PATH_SIZE];
        struct source source;
        snprintf(folder, sizeof folder, "mutant-%zu", i);
        source_read(&source, &request->language->syntax, text_string(&request->mutants[i]));
        written = write_package(build, folder, &source);
        source_free(&source);
    }
    enum build_status built =
        written ? link_mutants(build, is_left_out, request->mutant_count) : BUILD_TROUBLE;
    free(is_left_out);
    return built;
}

static const struct sign signs[] = {{"fatal error: stack overflow", &note_recursion},
                                    {"fatal error: runtime: out of memory", NULL},
                                    {"fatal error: out of memory", NULL},
                                    {"is not in GOROOT", &note_one_file},
                                    {"is not in std", &note_one_file},
                                    {"no required module provides", &note_one_file},
                                    {0}};

/* It has a cache, since a newer Go would otherwise compile its whole library each time. Without
 * cgo, no source can have the compiler read from that. Go ignores a module that lies in the
 * temporary folder itself. */
static const char *const environment[] = {"GOOS",
                                          "GOARCH",
                                          "GOEXPERIMENT",
                                          "GODEBUG",
                                          "GOGC",
                                          "GOMEMLIMIT",
                                          "GOMAXPROCS",
                                          "GOTRACEBACK",
                                          "GOTMPDIR",
                                          "GOENV=off",
                                          "CGO_ENABLED=0",
                                          "GO111MODULE=on",
                                          "GOWORK=off",
                                          "GOPROXY=off",
                                          "GOTOOLCHAIN=local",
                                          "GOFLAGS=-buildvcs=false",
                                          "TMPDIR=temporary",
                                          "TMP=temporary",
                                          NULL};

const struct language go_language = {
    .name = "Go",
    .endings = {".go"},
    .syntax = {{C_COMMENTS, C_STRINGS, {"`", "`", STRING | MULTILINE | RAW}},
               .keywords = "func range type map chan go defer nil string byte",
               .has_bare_heads = true},
    .looks = {.marks = {"package main", "func main ( ) {", "func solution (", "fmt . Println (",
                        "[ ] [ ] int", "[ ] int )", ":= range"},
              .readers = {"Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln", "os . Open (",
                          "ReadFile ("},
              .entry = "main ("},
    .declaration = {"func solution($P) $T",
                    "$N $T",
                    {[SCALAR_INT] = "int", "int64", "float64", "bool", "string"},
                    .list = "[]$T"},
    .defaults = {.seconds = 2,
                 .megabytes = 512,
                 .random_programs = 1000,
                 .random_functions = 1000,
                 .judge_times = 1,
                 .judge_more = 2},
    .toolchain = {.tools = {"go"},
                  .debian = "sudo apt install golang-go",
                  .mac = "brew install go",
                  .windows = {.install = "winget install GoLang.Go"},
                  .environment = environment,
                  .cache = "GOCACHE"},
    .build = build_go,
    .mutation = {build_mutants, "malpanTick", .builds_at_once = true, .work_of_build = 25,
                 .work_of_run = 3, .ticks_in_unit = 50000},
    .failures = {signs, .read_crash = read_go_crash},
};
