/* All that is known of one programming language. Each has a folder in src/languages. */
#ifndef MALPAN_LANGUAGES_LANGUAGE_H
#define MALPAN_LANGUAGES_LANGUAGE_H

#include "languages/declaration.h"
#include "languages/protocol.h"
#include "syntax/source.h"

/* Words in the errors of a compiler or of a crash, and what they mean. */
struct sign {
    const char *words;
    const struct note *note; /* NULL if they mean that the runtime's own heap is full */
};

/* See languages/build.h. */
struct build;

enum build_status {
    BUILD_DONE,
    BUILD_REFUSED, /* the solution's fault */
    BUILD_TROUBLE  /* not the solution's fault */
};

/* Each list here ends with NULL, or with an entry of them. */

struct toolchain {
    const char *tools[4];     /* compilers or interpreters, the most wanted first */
    const char *debian, *mac; /* the commands that install one */
    struct {
        const char *install;
        const char *tools[4]; /* if they differ */
        const char *home;     /* a variable for a folder whose bin comes before the PATH */
        const char *download; /* a page that has an installer; may be NULL */
    } windows;
    /* Where an IDE may have put one, if the PATH has none: see os/installed.h. May be NULL. */
    const char *const *places;
    bool is_interpreter; /* so a build makes nothing that is worth keeping */
    bool runs_in_page;
    const char *const *environment; /* as in struct launch, for the tools and the solution */
    const char *cache;              /* a variable for a folder that its compiler keeps; or NULL */
};

/* What a sanitizer's finding means for a program whose answers are right. */
enum sanitizer_finding {
    FINDS_NOTHING,  /* or only a limit of its own */
    FINDS_A_HAZARD, /* that a judge may well pass */
    FINDS_MEMORY_ERROR
};

/* How its programs fail. Any member may be NULL. */
struct failures {
    const struct sign *signs;
    const struct language *const *may_be; /* if it is unknown: those whose signs it may show */
    const struct note *const *notes;      /* of its own, which its harness may send */
    const struct note *no_output;         /* if it has a likelier cause of that than others do */
    /* Each adds what matters of a runtime's long account of a crash, or nothing. */
    void (*read_crash)(const char *errors, struct text *out);
    void (*read_sanitizer)(const char *errors, struct text *out);
    enum sanitizer_finding (*weigh_finding)(const char *finding, const struct source *source);
    /* Adds the doubts that a failure in a browser leaves, given its errors. */
    void (*doubt)(const struct source *source, bool compiled, const char *errors,
                  struct notes *notes);
};

/* How its mutants are run. Compiling each as a program would take too long, so many make one build,
 * and an order chooses among them. */
struct mutation {
    enum build_status (*build)(struct build *build); /* NULL if there are none */
    const char *tick;                                /* the harness's function */
    bool builds_at_once;                             /* and not each when it is first run */
    bool follows_variables;
    /* For counting work, of which a unit is about a millisecond of an ordinary core. */
    int work_of_build, work_of_run, ticks_in_unit;
};

/* How several files become the one source that a check takes. Both are NULL if they cannot. */
struct joining {
    /* Does the file use something that the other declares, and that it does not declare itself? */
    bool (*uses)(const struct source *file, const struct source *other);
    /* The first file's lines keep their numbers, and the others' follow. */
    void (*join)(const struct source *const *files, size_t count, struct text *out);
};

struct language {
    const char *name;
    const char *endings[6]; /* of its files' names */
    struct syntax syntax;
    struct {
        const char *marks[14]; /* tokens that its programs tend to have, and others' do not */
        /* A whole program has one of the tokens that read input, and its entry unless it is NULL.
         */
        const char *readers[10], *entry;
    } looks;
    struct declaration_form declaration;
    struct {
        double seconds;
        int megabytes;
        int random_programs, random_functions; /* so many cases keep a check within seconds */
        /* A judge that gives C so many seconds gives this language some times that, and more. */
        int judge_times, judge_more;
    } defaults;
    struct toolchain toolchain;
    enum build_status (*build)(struct build *build);
    enum build_status (*build_sanitized)(struct build *build); /* NULL if it has no sanitizers */
    bool supplies_choices; /* its harness can give a generator its random numbers */
    struct joining joining;
    struct mutation mutation;
    struct failures failures;
};

/* Adds the notes that the errors call for. True if they say that memory ran out. */
bool language_read_signs(const struct language *language, const char *errors, struct notes *notes);

/* The note, about the line of one of the source's tokens. */
struct note note_at(struct note note, const struct source *source, int token);

#endif
