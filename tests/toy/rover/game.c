/* rover, as the rest of the program meets it. */
#include "core/generator.h"
#include "core/scanner.h"
#include "toy/rover/rules.h"

extern const struct teaching rover_teaching;

/* ---- Inputs ---- */

/* After a failure it gives `least`, so the caller may read on. */
static int read_number(struct scanner *scanner, int least, int most)
{
    skip_blank_lines(scanner);
    size_t start = scanner->at;
    int number;
    if (take_number(scanner, &number) && number >= least && number <= most) {
        return number;
    }
    fail_expecting(scanner, start, "a number from %d to %d", least, most);
    return least;
}

static malpan_position *read_position(const malpan_game *game, struct scanner *scanner)
{
    int rows = read_number(scanner, 1, ROVER_MAX_SIDE);
    int columns = read_number(scanner, 1, ROVER_MAX_SIDE);
    malpan_position *position = position_new(game, rows, columns, 1);
    if (!position) {
        fail_for_memory(scanner);
        return NULL;
    }
    for (int cell = 0; cell < rows * columns; cell++) {
        position->ground[cell] = read_number(scanner, 0, 1) ? GROUND_TILE : GROUND_NONE;
    }
    struct piece *rover = &position->pieces[0];
    int row = read_number(scanner, 0, rows - 1);
    rover->at = cell_at(row, read_number(scanner, 0, columns - 1));
    rover->direction = (uint8_t)read_number(scanner, DIRECTION_RIGHT, DIRECTION_DOWN);
    if (ground_at(position, rover->at) != GROUND_TILE) {
        fail_at(scanner, scanner->at, "the rover has no tile");
    }
    return position;
}

static void write_position(const malpan_position *position, struct text *out)
{
    text_format(out, "%d %d\n", position->rows, position->columns);
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        text_format(out, (cell + 1) % position->columns ? "%d " : "%d\n",
                    position->ground[cell] == GROUND_TILE);
    }
    struct piece rover = position->pieces[0];
    text_format(out, "%d %d %d\n", rover.at.row, rover.at.column, rover.direction);
}

static bool validate(const malpan_position *position, translator words, struct text *faults)
{
    bool valid =
        position->rows <= ROVER_CONTEST_MAX_SIDE && position->columns <= ROVER_CONTEST_MAX_SIDE;
    if (!valid && faults) {
        text_format(faults, "%s\n", say(words, "The board is larger than 5x5."));
    }
    return valid;
}

static int given_or_drawn(int given, int least, int most, struct random *random)
{
    return given == ANY ? random_between(random, least, most) : given;
}

static malpan_position *draw(const malpan_game *game, struct game_recipe recipe,
                             struct random *random)
{
    int rows = given_or_drawn(recipe.rows, 1, ROVER_CONTEST_MAX_SIDE, random);
    int columns = given_or_drawn(recipe.columns, 1, ROVER_CONTEST_MAX_SIDE, random);
    int holes = given_or_drawn(recipe.holes, 0, 40, random);
    malpan_position *position = position_new(game, rows, columns, 1);
    if (position) {
        int start = random_between(random, 0, rows * columns - 1);
        for (int cell = 0; cell < rows * columns; cell++) {
            bool hole = cell != start && random_chance(random, holes);
            position->ground[cell] = hole ? GROUND_NONE : GROUND_TILE;
        }
        position->pieces[0].at = cell_at(start / columns, start % columns);
        position->pieces[0].direction =
            (uint8_t)random_between(random, DIRECTION_RIGHT, DIRECTION_DOWN);
    }
    return position;
}

/* ---- Playing, and the words for it ---- */

static malpan_status play(const malpan_position *position, const malpan_options *options,
                          malpan_result *result, move_visitor visit, void *user)
{
    (void)options;
    return rover_play(position, 0, result, visit, user);
}

static malpan_status solve(const malpan_position *position, const malpan_options *options,
                           malpan_result *result)
{
    return play(position, options, result, NULL, NULL);
}

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    text_format(out, say(words, "the rover steps to [%d,%d]"), move->to.row, move->to.column);
}

static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    (void)last;
    text_format(out, say(words, "The rover stops after %lld steps."), (long long)result->answer);
}

static const char *name_end(const malpan_position *last, const malpan_result *result)
{
    (void)last;
    (void)result;
    return "stuck";
}

static void describe_result(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out)
{
    (void)game;
    text_format(out, say(words, "the rover takes %lld steps"), (long long)result->answer);
}

const malpan_game rover_game = {
    .name = "rover",
    .title = "Rover",
    .rules =
        (const char *const[]){
            "The rover steps onto the tile ahead, after turning clockwise as far as it must, and the tile that it leaves vanishes. The answer is how many steps it takes.",
            "Input: the numbers of rows and of columns; 1 for each tile and 0 for none; and the rover's row, column and direction (1 right, 2 left, 3 up, 4 down).",
            NULL},
    .example = "2 3\n1 1 1\n0 1 1\n0 0 1\n",
    .has_tiles = true,
    .read = read_position,
    .write = write_position,
    .validate = validate,
    .solve = solve,
    .play = play,
    .narrator = &(const struct narrator){"Step %lld: %s", describe_move, describe_end, name_end,
                                         describe_result},
    .generator = &(const struct generator){draw, .takes = RECIPE_HOLES},
    .teaching = TEACHING(rover_teaching),
};
