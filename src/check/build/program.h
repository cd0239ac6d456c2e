/*
 * A learner's solution, made ready to run.
 *
 * Everything is built from a copy, in the host's folder, under names of malpan's choosing. So the
 * learner's file name never reaches a command line, and nothing is left beside the file. Each run
 * starts in an empty folder just below the host's.
 */
#ifndef MALPAN_CHECK_BUILD_PROGRAM_H
#define MALPAN_CHECK_BUILD_PROGRAM_H

#include "base/words.h"
#include "check/build/source.h"
#include "check/notes.h"
#include "check/run/host.h"
#include "malpan.h"

/* The copy's name, without its ending. The harnesses know it too. */
#define COPY_NAME "malpan_solution"

struct program;

enum build {
    BUILD_DONE,
    BUILD_REFUSED, /* the solution's fault: see program->errors and program->notes */
    BUILD_TROUBLE  /* not the solution's fault: see program->trouble */
};

struct language {
    const char *name;
    const char *endings[6];   /* of its files' names; each list here ends with NULL */
    const char *tools[4];     /* compilers or interpreters, the most wanted first */
    const char *debian, *mac; /* the commands that install one */
    const char *signature;    /* of solution(...) */

    /* Defaults. The numbers of random cases keep a whole check within seconds. */
    double seconds, search_seconds; /* for a newgame, and for a two-player game */
    int megabytes;
    int random_programs, random_functions;

    enum build (*build)(struct program *program);
    /* Builds program->watched; NULL if the language has no sanitizers. */
    enum build (*build_watched)(struct program *program);
};

extern const struct language c_language, cpp_language, python_language, java_language,
    javascript_language, shell_language;

/* The language of a file with this name, or NULL. */
const struct language *language_of(const char *path);

enum { MAX_ARGUMENTS = 48 };

/* Start from {0}. */
struct arguments {
    const char *items[MAX_ARGUMENTS]; /* ends with NULL */
    int count;
};

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
void arguments_add(struct arguments *arguments, const char *const *more);

struct program {
    /* The caller fills these in, and leaves the rest at zero. */
    struct host *host;
    const struct language *language;
    const char *path;    /* may be NULL for shell_language */
    const char *command; /* for shell_language */
    bool is_function;    /* a harness calls solution(...) and reports what it returns */
    struct limits limits;
    translator words;
    bool (*unwanted)(void *user); /* asked on any thread */
    void (*waiting)(void *user);  /* called often, on the caller's thread, to show progress */
    void *user;

    struct job job, watched; /* all but their input; the second runs under sanitizers */
    note_set notes;
    struct text errors;  /* a compiler's own words */
    struct text trouble; /* a translated sentence; empty if the build was unwanted */
    double tool_seconds; /* on the clock, for all the compilers that were run */

    /* For the languages. */
    struct source source;
    const char *tool;
    struct arguments arguments, compiler;
    struct text argument;    /* one that has to be put together */
    struct job_run tool_run; /* of the last program_tool */
};

enum build program_build(struct program *program);
void program_free(struct program *program);

/* For host_run on the caller's thread, with the program as its `user`. */
bool program_waits_in_vain(void *user);

/* Makes the status the program's trouble, and returns false. */
bool program_give_up(struct program *program, malpan_status status);

/* ---- For the languages ---- */

/* Sets program->tool to one of the language's tools, or explains what to install. */
bool program_find_tool(struct program *program, const struct language *language);

/* Writes a file in the host's folder, or explains why not. */
bool program_write(struct program *program, const char *name, const void *string);

/* Runs a compiler in the host's folder. If it fails, program->errors has what it said. */
enum build program_tool(struct program *program, const char *const *arguments);

/* Adds the note, and returns BUILD_REFUSED. */
enum build program_refuse(struct program *program, note_set note);

#endif
