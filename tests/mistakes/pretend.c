#include "mistakes/pretend.h"

#include <stdio.h>

#include "games/games.h"
#include "mistakes/learner.h"
#include "support/unit.h"
#include "teaching/design.h"

const struct suite *designed_suite(const malpan_game *game)
{
    static struct suite suites[8];
    size_t index = 0;
    while (all_games[index] != game) {
        index++;
    }
    assert_true(index < COUNT_OF(suites));
    if (suites[index].count == 0) {
        assert_int_equal(design_suite(&suites[index], game), MALPAN_OK);
    }
    return &suites[index];
}

int commonest_forms(const malpan_game *game, struct variant forms[MAX_VARIANTS])
{
    int all = variants_of(game, forms);
    int kept = 0;
    for (int i = 0; i < all; i++) {
        bool known = kept > 0 && forms[kept - 1].mistake == forms[i].mistake;
        if (!known && mistake_can_change_answer(forms[i].mistake, game)) {
            forms[kept++] = forms[i];
        }
    }
    assert_true(kept > 0);
    return kept;
}

struct outcome prints(int64_t answer)
{
    return (struct outcome){.has_answer = true, .answer = answer};
}

struct outcome play_with_quirks(const malpan_position *position, const struct pretence *pretence)
{
    int64_t answer = mistaken_answer(position, pretence->quirks);
    return answer == ANY_ANSWER ? (struct outcome){.fault = 1} : prints(answer);
}

struct outcome play_with_slip(const malpan_position *position, const struct pretence *pretence)
{
    return prints(learner_answer(position, (enum slip)pretence->slip));
}

static bool run(const malpan_position *const *positions, size_t count, struct outcome *outcomes,
                void *user)
{
    struct pretence *pretence = user;
    for (size_t i = 0; i < count; i++) {
        if (++pretence->runs == pretence->stop_after) {
            return false;
        }
        assert_true(positions[i]->game->validate(positions[i], NULL, NULL));
        outcomes[i] = pretence->program(positions[i], pretence);
    }
    return true;
}

static void begin(struct pretence *pretence, const malpan_game *game)
{
    pretence->inquiry = (struct inquiry){.game = game,
                                         .designed = designed_suite(game),
                                         .run = run,
                                         .user = pretence,
                                         .width = pretence->width ? pretence->width : 2,
                                         .shrink_seconds = pretence->no_shrinking ? 0 : 600};
}

/* Concludes the inquiry if the program fails. */
static bool fails_on(struct pretence *pretence, const malpan_position *position, int64_t expected)
{
    struct outcome outcome = pretence->program(position, pretence);
    assert_int_equal(inquiry_note(&pretence->inquiry, position, expected, outcome), MALPAN_OK);
    if (outcome.fault == 0 && outcome.answer == expected) {
        return false;
    }
    pretence->status = inquiry_conclude(&pretence->inquiry, &pretence->finding);
    return true;
}

bool pretend_check(struct pretence *pretence, const char *game)
{
    begin(pretence, malpan_game_find(game));
    const struct suite *suite = pretence->inquiry.designed;
    for (size_t i = 0; i < suite->count; i++) {
        if (fails_on(pretence, suite->cases[i].position, suite->cases[i].expected)) {
            return true;
        }
    }
    return false;
}

void pretend_failure(struct pretence *pretence, const malpan_position *position)
{
    begin(pretence, position->game);
    assert_true(fails_on(pretence, position, must_solve(position)));
}

const char *names_of(const struct diagnosis *diagnosis)
{
    static char names[128];
    snprintf(names, sizeof names, "%s%s%s", diagnosis->count > 0 ? diagnosis->mistakes[0]->id : "",
             diagnosis->count > 1 ? "+" : "",
             diagnosis->count > 1 ? diagnosis->mistakes[1]->id : "");
    return names;
}
