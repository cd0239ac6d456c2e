#include "teaching/example.h"

#include "teaching/design.h"
#include "teaching/shrink.h"

/* The designed cases catch every mistake by itself. A pair may take more. */
enum { CASES_FOR_PAIRS = 2000 };

/* The mistake to show, and the quirks of the one that it needs beside it, or 0. */
struct subject {
    struct variant variant;
    quirk_set company;
};

static bool shows(const void *context, const struct game_case *test)
{
    const struct subject subject = *(const struct subject *)context;
    struct variant both = {subject.variant.mistake, subject.variant.quirks | subject.company};
    return variant_shows(test->position, both, test->expected) &&
           !(subject.company && mistake_shows(test->position, subject.company, test->expected));
}

static size_t first_showing(struct subject subject, const struct suite *suite)
{
    size_t first = 0;
    while (first < suite->count && !shows(&subject, &suite->cases[first])) {
        first++;
    }
    return first;
}

static malpan_status shrink_and_explain(struct explanation *explanation, struct subject subject,
                                        const struct game_case *test, struct diagnosis diagnosis)
{
    struct shrinker shrinker;
    malpan_status status =
        shrinker_begin(&shrinker, test->position, test->expected, MISTAKE_GUESSES);
    status = status == MALPAN_OK ? shrinker_finish(&shrinker, shows, &subject) : status;
    if (status == MALPAN_OK) {
        status = explanation_make(explanation, shrinker.best.position, diagnosis);
    }
    shrinker_free(&shrinker);
    return status;
}

/* Tries the mistake alone, and then beside each of the others, until a case shows it. */
static malpan_status explain_on(const struct suite *suite, struct explanation *explanation,
                                const malpan_game *game, const struct mistake *mistake)
{
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(game, variants);
    struct variant own = {mistake, mistake->forms[0]};
    for (int other = -1; other < count; other++) {
        if (other >= 0 && !variants_combine(game, own, variants[other])) {
            continue;
        }
        struct subject subject = {own, other < 0 ? 0 : variants[other].quirks};
        size_t first = first_showing(subject, suite);
        if (first < suite->count) {
            return shrink_and_explain(explanation, subject, &suite->cases[first],
                                      other < 0 ? diagnosis_of(own)
                                                : diagnosis_of_pair(own, variants[other]));
        }
    }
    return MALPAN_BAD_INPUT;
}

malpan_status explain_mistake(struct explanation *explanation, const malpan_game *game,
                              const struct mistake *mistake)
{
    *explanation = (struct explanation){0};
    struct suite suite = {0};
    malpan_status status = design_suite(&suite, game);
    if (status == MALPAN_OK && !mistake_can_change_answer(mistake, game)) {
        status = suite_add_random(&suite, game, &(struct random){0}, CASES_FOR_PAIRS);
    }
    if (status == MALPAN_OK) {
        status = explain_on(&suite, explanation, game, mistake);
    }
    suite_free(&suite);
    return status;
}
