/*
 * A learner's solution being made ready to run. A language does that with the functions here, and
 * reaches the machine only through a struct toolbox.
 *
 * All its files go in one folder, where its tools are run. A solution runs in an empty folder just
 * below that one. A build shares its base's folder, and so puts its id into its files' names.
 */
#ifndef MALPAN_LANGUAGES_BUILD_H
#define MALPAN_LANGUAGES_BUILD_H

#include "base/embedded.h"
#include "base/run.h"
#include "languages/request.h"
#include "syntax/rewrite.h"

/* As their namesakes in os/process.h. */
struct toolbox {
    bool (*find_program)(const char *name, const char *beside, struct text *path);
    bool (*write)(const char *folder, const char *name, const char *text);
    void (*run)(void *user, const struct launch *launch, struct run *run);
    void *user;
    translator words;
    bool is_windows;

    /* Any of these may be NULL. */
    const char *(*variable)(const char *name); /* needed only on Windows */
    bool (*make_cache)(const char *name, struct text *folder);
    bool (*find_installed)(const char *place, const char *name, struct text *path);
    void (*run_two)(void *user, const struct launch launches[2], struct run runs[2]); /* at once */
};

/* A sentence for when something is denied. */
extern const char maybe_confinement[];

enum { MAX_STRINGS = 64 };

/* Start from {0}. It holds the strings' addresses, and no copies. */
struct string_list {
    const char *items[MAX_STRINGS]; /* ends with NULL */
    int count;
};

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
void list_add(struct string_list *list, const char *const *more);
void list_replace(struct string_list *list, const char *old, const char *const *more);

/* How to run what has been built. */
struct executable {
    struct string_list arguments, environment;
    int64_t stack;
    struct string_list warm_arguments; /* none if it cannot stay warm */
    /* Unless it is 0, a stack that takes long to fill. A run that overflows the other proves
     * nothing, as if it were warm, and one that must be fresh gets this. */
    int64_t deep_stack;
    bool is_own_process;    /* no runtime stands between its arguments and the program */
    const char *as_written; /* another program, if this one was built with an allowance */
};

static inline struct string_list arguments_of(const struct executable *program, bool warm,
                                              bool as_written)
{
    return as_written && program->as_written ? (struct string_list){{program->as_written}, 1}
           : warm                            ? program->warm_arguments
                                             : program->arguments;
}

struct build {
    struct build *earlier;        /* in the list of a check's builds */
    struct build *base;           /* itself, if it is plain */
    struct build_request request; /* whose texts are good only while it is being made */
    struct toolbox toolbox;
    struct text folder;

    enum build_status status;
    struct executable executable; /* which starts as its base's */
    struct notes notes;
    struct text errors;  /* a compiler's own words */
    struct text trouble; /* a translated sentence; empty if the build was cancelled */

    /* For the language. */
    struct source source; /* its own copy, to edit */
    struct text tool;     /* the path of its compiler or interpreter */
    struct text cache;    /* NAME=folder, if the toolchain keeps one */
    struct run tool_run;  /* of the last build_run_tool */
    struct string_list compiler;
    struct text strings[2]; /* for arguments that have to be put together */
    bool is_prepared[2]; /* a base has what its mutants share, without sanitizers and with them */
    bool has_sanitized;  /* a base has made its sanitized program already */
    bool cannot_fill_unset; /* a base's compiler has refused to fill the variables that are never
                               set */
};

/* Puts a new build first in the list, for the caller to give a folder if it has no base. NULL when
 * memory runs out. */
struct build *builds_add(struct build **list, const struct build_request *request,
                         const struct toolbox *toolbox);
struct build *builds_find(struct build *list, int id);
/* Frees the first. */
void builds_drop(struct build **list);

struct build_result build_make(struct build *build);
/* The same again, for one that has been made. */
struct build_result result_of_build(const struct build *build);

/* ---- For the languages. A false, like BUILD_TROUBLE, has been explained in build->trouble. ----
 */

/* Sets build->tool to one of the language's tools. */
bool build_find_tool(struct build *build, const struct language *language);

bool build_write(struct build *build, const char *name, const char *text);
bool build_write_all(struct build *build, const struct embedded_file *files);

/* Writes each mutant with that ending, after `adapt` unless that is NULL. */
enum build_status build_write_mutants(struct build *build, const char *ending,
                                      void (*adapt)(struct source *source));

/* Changes one of the executable's arguments, warm or not. */
void build_replace_argument(struct build *build, const char *old, const char *const *more);

/* Makes the executable a program of this build's own, and returns the name of its file. */
const char *build_name_program(struct build *build);

/* If it fails, build->errors has what it said. */
enum build_status build_run_tool(struct build *build, const char *const *arguments);

/* The same, with another tool beside it if the toolbox can do that. `other_is_done` says whether
 * that one ran and succeeded. */
enum build_status build_run_tools(struct build *build, const char *const *arguments,
                                  const char *const *other, bool *other_is_done);

/* Puts the note in place of the errors, and returns BUILD_REFUSED. */
enum build_status build_refuse(struct build *build, struct note note);

#endif
