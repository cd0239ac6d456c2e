/*
 * From recipes to cases, many at a time. Each step passes over the candidates that an earlier one,
 * or the caller, has dropped.
 *
 *     recipe ──generate──► input ──screen──► legal input ──answer──► case
 */
#ifndef MALPAN_CHECK_MAKE_MAKER_H
#define MALPAN_CHECK_MAKE_MAKER_H

#include "check/make/tally.h"
#include "check/make/workshop.h"

enum { MOST_CANDIDATES = 128 };

/* Where an input comes from: one of these, or a generator's place in the workshop. */
enum { BY_FORMAT = -1, BY_TEXT = -2 };

enum fate {
    ALIVE,
    DROPPED,   /* by the caller, or its recipe made nothing */
    TOO_MUCH,  /* for its generator or the reference, within their limits */
    ILLEGAL,   /* says the format or a validator */
    UNANSWERED /* the reference crashed */
};

struct candidate {
    int origin;
    struct recipe recipe;
    bool is_altered;  /* no generator has promised to cope with such choices */
    bool is_uncapped; /* its size is in its given choices alone */
    size_t tag;       /* the caller's */

    enum fate fate;
    const char *judged_by; /* the name of whatever gave it that fate */
    struct text why;       /* in that one's words */
    double seconds;        /* that the reference took */
    struct choices choices;
    struct text input, answer;
    struct test_case test; /* which points into those, unless it is a given case */
};

void candidate_free(struct candidate *candidate);

/* Start from {0}, and set the first group. */
struct maker {
    struct workshop *workshop;
    bool keeps_verdicts; /* of validators, for later checks */
    translator words;    /* for why the format refuses an input */

    struct candidate items[MOST_CANDIDATES];
    size_t count;
    double work; /* so far, in short runs */

    int place;                                  /* of the program that is being run */
    struct candidate *running[MOST_CANDIDATES]; /* for each trial */
};

void maker_clear(struct maker *self);
struct candidate *add_recipe(struct maker *self, int origin, uint64_t seed, int size);
/* Takes the text over. */
struct candidate *add_text_input(struct maker *self, const char *name, struct text *input);
struct candidate *add_given(struct maker *self, const struct test_case *test);

/* Lists the origins that take a seed, and returns how many there are. A generator is there to say
 * what a format cannot, so beside one the format only validates. */
int list_origins(const struct workshop *workshop, int origins[MOST_MATERIALS]);
const char *name_of_origin(const struct workshop *workshop, int origin);
bool takes_choices(const struct workshop *workshop, int origin);
/* A generator does not say which of its choices are counts. This is the most that any of them gets
 * at a size. */
uint64_t count_at(int size);
bool has_validator(const struct workshop *workshop);

bool generate_inputs(struct maker *self, struct executor *executor);
bool screen_inputs(struct maker *self, struct executor *executor);
/* Those that have an answer keep it. Without a reference it does nothing. */
bool answer_inputs(struct maker *self, struct executor *executor);

/* Adds a run for each that is alive, and sets `running`. */
void add_candidate_runs(struct maker *self, struct executor *executor);
/* Adds the work of one run, or of the last job's. */
void count_run(struct maker *self, size_t bytes, double seconds);
void count_work(struct maker *self, const struct executor *executor);
/* And that of going over so many bytes, with no run. */
void count_own_work(struct maker *self, size_t size);

void drop_repeats(struct maker *self, struct tally *earlier);

/* The smallest inputs first, and the dead last. */
void sort_by_size(struct maker *self);

#endif
