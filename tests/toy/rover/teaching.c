/* rover's cases and mistakes. */
#include "teaching/design.h"
#include "teaching/mistakes.h"
#include "toy/rover/rules.h"

static struct game_recipe eventful_recipe(bool large, struct random *random)
{
    struct game_recipe recipe = ANY_RECIPE;
    recipe.rows = random_between(random, 2, large ? ROVER_CONTEST_MAX_SIDE : 3);
    recipe.columns = random_between(random, 2, large ? ROVER_CONTEST_MAX_SIDE : 3);
    return recipe;
}

static void design_cases(struct design *design)
{
    malpan_position *alone = design_read(design, "1 1\n1\n0 0 1\n");
    design_add(design, alone, 0, "no-step");
    malpan_position_free(alone);
    design_add_answer(design, (struct game_recipe){5, 5, ANY, ANY, ANY, 0}, 24, 24, "every-tile");
    design_add_for_mistakes(design);
}

static const char *why_impossible(const malpan_game *game, struct game_recipe recipe,
                                  int64_t answer, int64_t max_turns)
{
    (void)game;
    (void)recipe;
    (void)max_turns;
    return answer < 0 ? "The rover always stops." : NULL;
}

static int64_t answer_with(const malpan_position *position, quirk_set quirks)
{
    malpan_result result;
    rover_play(position, (unsigned)quirks, &result, NULL, NULL);
    return result.answer;
}

static bool keep_move(const malpan_move *move, const malpan_position *after, void *history)
{
    (void)after;
    return history_add(history, move) == MALPAN_OK;
}

static malpan_status history_with(struct history *history, const struct history *right,
                                  quirk_set quirks)
{
    malpan_status status = history_begin(history, right->start);
    if (status == MALPAN_OK) {
        status = rover_play(right->start, (unsigned)quirks, &history->result, keep_move, history);
    }
    return status == MALPAN_OK ? MALPAN_OK : MALPAN_NO_MEMORY;
}

static const struct mistake mistakes[] = {
    {.id = "turns-anticlockwise",
     .description = "The program turns the rover anticlockwise.",
     .rule = "The rover turns clockwise.",
     .forms = {TURNS_ANTICLOCKWISE}},
    {.id = "never-turns-round",
     .description = "The program never tries the tile behind the rover.",
     .rule = "At the start there may be a tile behind the rover.",
     .forms = {NEVER_TURNS_ROUND}},
    {0},
};

const struct teaching rover_teaching = {
    .max_side = ROVER_MAX_SIDE,
    .first_ground = GROUND_TILE,
    .last_ground = GROUND_NONE,
    .plain_ground = GROUND_NONE,
    .eventful_recipe = eventful_recipe,
    .design = design_cases,
    .why_impossible = why_impossible,
    .mistakes = mistakes,
    .alternatives = (const quirk_set[]){0},
    .mistaken_answer = answer_with,
    .mistaken_history = history_with,
};
