/* Runs the program on many cases, and looks for what those that it fails on have in common. */
#include "check/steps.h"
#include "teaching/teaching.h"

/* It is a small part of the search's time. */
static struct job *start_survey(struct checker *checker)
{
    struct job *job = start_batch(checker);
    job->deadline = checker->now + checker->request.find_seconds / 10;
    return job;
}

static uint64_t traits_of(const malpan_position *position)
{
    const struct teaching *teaching = position->game->teaching;
    return teaching->traits_of ? teaching->traits_of(position) : 0;
}

/* A run that goes over a limit is too dear to make many of. */
static bool take_surveyed(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return is_over_a_limit(&checker->results[index].judgement);
}

static void record_survey(struct checker *checker)
{
    struct survey *survey = &checker->survey;
    for (size_t i = 0;
         i < checker->wanted && checker->results[i].done && survey->cases.count < MOST_SURVEYED;
         i++) {
        const malpan_position *position = checker->job.cases[i].position;
        const struct judgement *judgement = &checker->results[i].judgement;
        survey->sightings[survey->cases.count] = (struct sighting){
            judgement->verdict != VERDICT_AC, judgement->seconds, traits_of(position)};
        succeeds(checker, suite_add(&survey->cases, position_copy(position), ""));
    }
}

/* ---- The survey ---- */

/* Only if it is new, and has the traits `with` and none of `without`. */
static bool add_drawn(struct checker *checker, bool large, uint64_t with, uint64_t without)
{
    struct survey *survey = &checker->survey;
    malpan_position *position = draw_eventful(checker->request.cases->game, large, &survey->random);
    uint64_t traits = position ? traits_of(position) : 0;
    bool fits = succeeds(checker, position ? MALPAN_OK : MALPAN_NO_MEMORY) &&
                (traits & (with | without)) == with && !suite_has(&survey->cases, position) &&
                !suite_has(&checker->batch, position);
    if (fits) {
        add_to_batch(checker, position);
    }
    malpan_position_free(position);
    return fits;
}

/* In place of a survey, where that would take too long. */
static void count_observed_failures(struct checker *checker)
{
    for (size_t i = 0; i < checker->observations.count; i++) {
        checker->findings.pattern.failed += checker->observations.items[i].failure != NULL;
        checker->findings.pattern.tried++;
    }
}

static void plan_survey(struct checker *checker)
{
    enum { DESIGNED = 32, DRAWN = 64 };
    const struct check_request *request = &checker->request;
    if (request->find_seconds == 0 || !may_run_other_inputs(checker)) {
        go_to(checker, STEP_DONE);
        return;
    }
    checker->deadline = checker->now + request->find_seconds;
    checker->survey.random = (struct random){~(uint64_t)request->cases->seed};
    if (is_over_a_limit(failure_at(checker, 0)->failure)) {
        count_observed_failures(checker);
        go_to(checker, STEP_BUILD_WATCHED);
        return;
    }
    const struct suite *designed = &request->cases->suites[FROM_DESIGN];
    add_to_batch(checker, failure_at(checker, -1)->position);
    if (checker->failure_count > 1) {
        add_to_batch(checker, failure_at(checker, 0)->position);
    }
    for (size_t i = 0; i < DRAWN; i++) {
        add_drawn(checker, i % 3 == 2, 0, 0);
        if (i < DESIGNED && designed->count > 0) {
            add_to_batch(checker, designed->cases[i * designed->count / DESIGNED].position);
        }
    }
    start_survey(checker);
}

static void review_survey(struct checker *checker)
{
    record_survey(checker);
    go_to(checker, STEP_TEST_PATTERN);
}

const struct check_step survey_step = {plan_survey, take_surveyed, review_survey};

/* ---- What the failures share ---- */

struct tally {
    int failed, tried;
};

/* Of the cases from `first` on that have all of `with` and none of `without`. */
static struct tally tally_of(const struct survey *survey, size_t first, uint64_t with,
                             uint64_t without)
{
    struct tally tally = {0};
    for (size_t i = first; i < survey->cases.count; i++) {
        if ((survey->sightings[i].traits & (with | without)) == with) {
            tally.tried++;
            tally.failed += survey->sightings[i].failed;
        }
    }
    return tally;
}

/* The rarest trait that every failure has, or -1. Those of the judging and the diagnosis count. */
static int choose_trait(const struct checker *checker)
{
    const struct survey *survey = &checker->survey;
    const char *const *sentences = checker->request.cases->game->teaching->traits;
    uint64_t shared = UINT64_MAX;
    for (size_t i = 0; i < checker->observations.count; i++) {
        const struct observation *observation = &checker->observations.items[i];
        shared &= observation->failure ? traits_of(observation->position) : UINT64_MAX;
    }
    int best = -1;
    int most_others = 0;
    for (int trait = 0; sentences && sentences[trait]; trait++) {
        struct tally others = tally_of(survey, 0, 0, (uint64_t)1 << trait);
        if (shared >> trait & 1 && others.failed == 0 && others.tried > most_others) {
            best = trait;
            most_others = others.tried;
        }
    }
    return best;
}

enum { NEW_WITH = 24, NEW_WITHOUT = 48 };

static void plan_pattern(struct checker *checker)
{
    enum { MOST_DRAWS = 3000 };
    struct survey *survey = &checker->survey;
    struct tally all = tally_of(survey, 0, 0, 0);
    checker->findings.pattern = (struct pattern_finding){NULL, all.failed, all.tried, 0};
    survey->trait = choose_trait(checker);
    if (survey->trait < 0) {
        go_to(checker, STEP_ASK_MOVES);
        return;
    }
    uint64_t trait = (uint64_t)1 << survey->trait;
    for (int i = 0, with = 0, without = 0; i < MOST_DRAWS; i++) {
        with += with < NEW_WITH && add_drawn(checker, i % 2, trait, 0);
        without += without < NEW_WITHOUT && add_drawn(checker, i % 2, 0, trait);
    }
    start_survey(checker);
}

/* The claim stands only if chance would have given several failures among the new cases that lack
 * the trait, had they failed as often as those that have it. */
static void review_pattern(struct checker *checker)
{
    enum { LEAST_FAILURES = 3, LEAST_EXPECTED = 6 };
    struct survey *survey = &checker->survey;
    size_t first_new = survey->cases.count;
    uint64_t trait = (uint64_t)1 << survey->trait;
    record_survey(checker);
    struct tally with = tally_of(survey, first_new, trait, 0);
    struct tally without = tally_of(survey, first_new, 0, trait);
    if (without.failed == 0 && with.failed >= LEAST_FAILURES &&
        with.failed * without.tried >= LEAST_EXPECTED * with.tried) {
        with = tally_of(survey, 0, trait, 0);
        checker->findings.pattern = (struct pattern_finding){
            checker->request.cases->game->teaching->traits[survey->trait], with.failed, with.tried,
            (int)survey->cases.count - with.tried};
    }
    go_to(checker, STEP_ASK_MOVES);
}

const struct check_step pattern_step = {plan_pattern, take_surveyed, review_pattern};
