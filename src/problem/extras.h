/* What a problem may know of how its solutions go wrong. Any hook may be NULL, and those that make
 * cases are used only if the problem has a source of them. */
#ifndef MALPAN_PROBLEM_EXTRAS_H
#define MALPAN_PROBLEM_EXTRAS_H

#include "problem/problem.h"

/* What one run came to, in short. */
struct outcome {
    /* 0 if the program ended well and gave an answer in the right form. Otherwise a code that is
     * the same for two runs that fail in the same way. */
    int fault;
    bool has_answer; /* always, if `fault` is 0; otherwise only if an answer was made out anyway */
    bool is_right;   /* that answer is, though the run may have failed all the same */
    bool timed_out;
    int64_t answer; /* the number, or else a hash of the text */
};

enum { MAX_NAMED_MISTAKES = 2, MOST_PROBES = 2 };

/* The known mistakes that a program makes. Only `count` means anything to a checker. */
struct diagnosis {
    int count; /* 0 if none fits */
    const struct mistake *mistakes[MAX_NAMED_MISTAKES];
    uint64_t parts[MAX_NAMED_MISTAKES]; /* the form that each one takes */
    uint64_t quirks;                    /* all of the parts together */
};

/* A diagnoser is shown every run, with the first failure last, and asks for more. */
struct diagnosing {
    void *(*new_diagnoser)(const struct problem *problem);
    malpan_status (*observe)(void *diagnoser, const struct test_case *test, struct outcome outcome);
    /* Adds the cases to be observed next, or else sets `is_done` and the diagnosis. */
    malpan_status (*next)(void *diagnoser, struct case_list *cases, bool *is_done,
                          struct diagnosis *diagnosis);
    /* Could any mistake still be named, after a run on this case with no answer? */
    bool (*allows_crash)(const void *diagnoser, const struct test_case *test);
    void (*free_diagnoser)(void *diagnoser);

    bool (*accounts_for)(const struct problem *problem, const struct diagnosis *diagnosis,
                         const struct test_case *test, struct outcome outcome);
    /* Adds the smallest case near this one that shows the mistakes, unless it cannot tell. */
    malpan_status (*shrink)(const struct problem *problem, const struct diagnosis *diagnosis,
                            const struct test_case *failing, struct case_list *cases);
};

/* Something that was observed of a program, in words. */
struct finding {
    const char *kind;
    int line;           /* or 0 */
    struct text text;   /* whole sentences */
    struct text quote;  /* that line */
    struct text detail; /* lines to be shown as they are; may be empty */
    struct text hint;   /* for a fix, `text` without giving the edit away */
    const char *next;   /* the step that it suggests, to be translated; or NULL */
};

struct probe_facts {
    const struct problem *problem;
    const struct test_case *counterexample;
    /* For each run of the last round, its events and then the line "answer N" or "answer none". */
    const char *log;
    /* Only for planning: */
    struct outcome outcome;                /* on the counterexample */
    const struct test_case *const *passes; /* some cases that the program gets right, then NULL */
};

/* Rounds of runs that lead to a finding. */
struct probe {
    const char *kind;
    bool follows_variables; /* its cases have a `request` */
    /* Adds the cases of a round, from 0. With none, it is over. */
    malpan_status (*plan)(const struct probe_facts *facts, int round, struct case_list *cases);
    /* False if it has found nothing. */
    bool (*describe)(const struct probe_facts *facts, translator words, struct finding *finding);
};

struct extras {
    const struct diagnosing *diagnosing;
    const struct probe *probes[MOST_PROBES];

    /* What failures may have in common: a bit for each trait of the case, and the sentence, to be
     * translated, for one of them. That is NULL after the last. */
    uint64_t (*traits_of)(const struct problem *problem, const struct test_case *test);
    const char *(*describe_trait)(const struct problem *problem, int trait);

    /* For a source that looks like a solution to some other problem: a note that says so, which
     * otherwise has no id, and a few of that problem's cases. */
    struct note (*suspect_mix_up)(const struct problem *problem, const char *source);
    malpan_status (*add_mix_up_cases)(const struct problem *problem, const char *source,
                                      struct case_list *cases);
};

void finding_free(struct finding *finding);

#endif
