/*
 * A learner's solution being made ready to run. A language does that with the functions here, and
 * reaches the machine only through a struct toolbox.
 *
 * All its files go in one folder, where its tools are run. A solution runs in an empty folder just
 * below that one.
 */
#ifndef MALPAN_LANGUAGES_BUILD_H
#define MALPAN_LANGUAGES_BUILD_H

#include "base/embedded.h"
#include "check/job.h"

/* As their namesakes in os/process.h. */
struct toolbox {
    bool (*find_program)(const char *name, const char *beside, struct text *path);
    bool (*write)(void *user, const char *name, const char *text);
    void (*run)(void *user, const struct launch *launch, struct run *run);
    void *user;
    const char *folder;
    translator words;
    bool is_windows;
    const char *(*variable)(const char *name); /* needed only on Windows */
};

enum { MAX_STRINGS = 64 };

/* Start from {0}. It holds the strings' addresses, and no copies. */
struct string_list {
    const char *items[MAX_STRINGS]; /* ends with NULL */
    int count;
};

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
void list_add(struct string_list *list, const char *const *more);

/* How to run what has been built. */
struct program {
    struct string_list arguments, environment;
    int64_t stack;
    struct string_list warm_arguments; /* none if it cannot stay warm */
};

/* Fill in the toolbox, and leave the rest at zero. */
struct build {
    struct toolbox toolbox;

    struct program plain, sanitized, copies;
    struct notes notes;
    struct text errors;  /* a compiler's own words */
    struct text trouble; /* a translated sentence; empty if the build was cancelled */

    /* For the language. */
    struct job job;
    struct source source; /* its own copy, to edit */
    struct text tool;     /* the path of its compiler or interpreter */
    struct run tool_run;  /* of the last build_run_tool */
    struct string_list compiler;
    bool is_for_copies;     /* then every one of a tool's errors is wanted */
    bool precompiled[2];    /* the headers for copies, without sanitizers and with them */
    struct text strings[2]; /* for arguments that have to be put together */
};

/* A sanitized build, or one of copies, must follow a plain one that was done. */
enum build_status build_job(struct build *build, const struct job *job);
/* The one that a job of runs is for. */
const struct program *build_program(const struct build *build, const struct job *job);
void build_free(struct build *build);

/* ---- For the languages. A false, like BUILD_TROUBLE, has been explained in build->trouble. ----
 */

/* Sets build->tool to one of the language's tools. */
bool build_find_tool(struct build *build, const struct language *language);

bool build_write(struct build *build, const char *name, const char *text);
bool build_write_all(struct build *build, const struct embedded_file *files);

/* Writes each copy as copy-N and that ending, after `adapt` unless that is NULL. Their program is
 * then the plain one with the further argument "copies". */
enum build_status build_write_copies(struct build *build, const struct job *job, const char *ending,
                                     void (*adapt)(struct source *source));

/* If it fails, build->errors has what it said. */
enum build_status build_run_tool(struct build *build, const char *const *arguments);

/* Puts the note in place of the errors, and returns BUILD_REFUSED. */
enum build_status build_refuse(struct build *build, struct note note);

#endif
