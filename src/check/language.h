/* All that is known of one programming language. Each has a folder in src/languages. */
#ifndef MALPAN_CHECK_LANGUAGE_H
#define MALPAN_CHECK_LANGUAGE_H

#include "check/notes.h"
#include "check/source.h"

/* Everything is built from a copy of the learner's file, with this name and some ending. So the
 * file's own name never reaches a command line. The harnesses know this name too. */
#define COPY_NAME "malpan_solution"

/* Words in the errors of a compiler or of a crash, and what they mean. */
struct sign {
    const char *words;
    const struct note *note; /* NULL if they mean that the runtime's own heap is full */
};

struct build;
struct job;

enum build_status {
    BUILD_DONE,
    BUILD_REFUSED, /* the solution's fault */
    BUILD_TROUBLE  /* not the solution's fault */
};

/* Each list ends with NULL, or with an entry of them. */
struct language {
    const char *name;
    const char *endings[6]; /* of its files' names */
    const char *signature;  /* of solution(...) */
    const char *marks[14];  /* tokens that its programs tend to have, and others' do not */
    /* A whole program has one of the tokens that read input, and its entry unless that is NULL. */
    const char *readers[10], *entry;
    struct syntax syntax;

    /* Defaults. The numbers of random cases keep a whole check within seconds. */
    double seconds;
    int megabytes;
    int random_programs, random_functions;

    const struct sign *signs;
    const struct language *const *may_be; /* if it is unknown: those whose signs it may show */
    const struct note *const *notes;      /* of its own, which its harness may send; may be NULL */

    /* Adds what matters of a runtime's long account of a crash, or nothing. May be NULL. */
    void (*read_crash)(const char *errors, struct text *out);

    /* See languages/build.h. */
    const char *tools[4];     /* compilers or interpreters, the most wanted first */
    const char *debian, *mac; /* the commands that install one */
    struct {
        const char *install;
        const char *tools[4]; /* if they differ */
        const char *home;     /* a variable for a folder whose bin comes before the PATH */
    } windows;
    bool runs_in_page;
    const char *const *environment; /* as in struct launch, for the tools and the solution */
    enum build_status (*build)(struct build *build);

    /* Both are NULL if it has no sanitizers. The second adds what one found and the learner's lines
     * that led there, or nothing. */
    enum build_status (*build_sanitized)(struct build *build);
    void (*read_sanitizer)(const char *errors, struct text *out);

    /* Builds the copies of a job into one program, or is NULL. Its harness finds an order in the
     * file MALPAN_ORDER, which is "COPY MILLISECONDS", and perhaps a request:
     *
     *     loops           it is to send the event "running LINE...", once the time is up
     *     map, follow     only if follows_variables: see findings/watch_steps.c
     *
     * With a `tick`, each loop of a copy calls that function, which keeps to the order's time and
     * always sends that event. So no runtime has to be killed. */
    enum build_status (*build_copies)(struct build *build, const struct job *job);
    bool builds_copies_at_once; /* and not each when it is run */
    const char *tick;
    bool follows_variables;

    /* Adds the doubts that a failure in a browser leaves, given its errors. May be NULL. */
    void (*doubt)(const struct source *source, bool compiled, const char *errors,
                  struct notes *notes);
};

/* Adds the notes that the errors call for. True if they say that memory ran out. */
bool language_read_signs(const struct language *language, const char *errors, struct notes *notes);

#endif
