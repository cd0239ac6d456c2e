/*
 * What a family of games supplies so that it can be taught: how to design, vary and shrink its
 * inputs, and its rules with mistakes in them. The program has this, and the library does not.
 */
#ifndef MALPAN_TEACHING_TEACHING_H
#define MALPAN_TEACHING_TEACHING_H

#include "core/generator.h"
#include "core/history.h"

struct design;
struct embedded_file;
struct mistake;

/* A set of departures from the true rules. Each family of games has bits of its own, and 0 is the
 * true rules. */
typedef uint64_t quirk_set;

struct teaching {
    /* ---- The judge ---- */

    /* A game may be solved by a function, whose arguments are a position as the game writes it.
     * Then a whole program reads the plain form: bare numbers, which any language reads in a few
     * lines. Otherwise all three are NULL. */
    const struct signature *signature;
    const char *parameters;
    void (*write_plain)(const malpan_position *position, struct text *out);
    const struct embedded_file *package; /* the templates that gen/package.h describes, or NULL */
    double least_seconds; /* that a solution gets for a case, whatever its language */
    double judge_seconds; /* that a judge is known to have given C for one, if that is less */
    /* For a file that was checked as another game's: does its text look like a solution to one of
     * this family, and the note to give if so. It may be left out. */
    struct {
        bool (*fits)(const char *source);
        const char *id, *sentence;
    } mix_up;
    const char *constants; /* the numbers in its rules, with spaces between; or NULL */

    /* ---- Inputs ---- */

    int max_side, max_pieces; /* max_pieces is 0 if the number is fixed */
    /* The kinds of ground, and the one that an input is simpler for having more of. */
    enum ground first_ground, last_ground, plain_ground;

    /* A recipe for games in which much happens: tiny if `large` is false. */
    struct game_recipe (*eventful_recipe)(bool large, struct random *random);
    /* Adds the designed cases, in any order. */
    void (*design)(struct design *design);
    /* A sentence, to be translated, on why no input of this recipe has that answer; or NULL. */
    const char *(*why_impossible)(const malpan_game *game, struct game_recipe recipe,
                                  int64_t answer, int64_t max_turns);

    /* ---- Mistakes ---- */

    /* What a program's failures may have in common. Each is a sentence, to be translated, that says
     * so, and has a bit in the set. The list ends with NULL. Both may be left out. */
    const char *const *traits;
    uint64_t (*traits_of)(const malpan_position *position);

    const struct mistake *mistakes; /* ends with one that has no id */
    /* Sets of quirks that decide the same thing, then 0. One set serves one mistake of a pair. */
    const quirk_set *alternatives;
    /* See mistaken_answer and mistaken_history. */
    int64_t (*mistaken_answer)(const malpan_position *position, quirk_set quirks);
    malpan_status (*mistaken_history)(struct history *history, const struct history *right,
                                      quirk_set quirks);
    /* Two-player games: what the search of such a program makes of a position in mid-game. False
     * if the mistake is made outside the search. */
    bool (*mistaken_value)(const malpan_position *position, quirk_set quirks, malpan_result *value);
};

#endif
