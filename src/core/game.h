/*
 * The one table through which everything reaches a game. A new game fills in a struct malpan_game
 * in a folder of its own, and adds a line to games/list.h.
 */
#ifndef MALPAN_CORE_GAME_H
#define MALPAN_CORE_GAME_H

#include "base/text.h"
#include "base/words.h"
#include "core/move.h"
#include "core/options.h"
#include "core/result.h"

struct generator;
struct scanner;
struct teaching;

/* What follows if B starts on a cell. A map has one for each cell of the board, row by row. */
struct start_outcome {
    bool possible;
    malpan_result result;
};

/* The rule by which a player picks among moves. */
struct aim {
    const char *id;   /* "quickest-win", for programs */
    const char *name; /* "the quickest win", to be translated */
};

/* What a game has if its pieces are two players, A and B, who choose their moves. These work in
 * mid-game too, with either player to move. */
struct two_player {
    /* Fills in every legal move, in the order that breaks ties, and returns how many there are:
     * none once the game is over. Each gets the number `turn`. */
    int (*legal_moves)(const malpan_position *position, int64_t turn,
                       malpan_move moves[MAX_CHOICES]);
    /* If it is stopped early, the analysis holds the bounds proved until then. */
    malpan_status (*analyze)(const malpan_position *position, const malpan_options *options,
                             struct analysis *analysis);
    /* Solves the position for every start of B, the easy ones first and within one time limit.
     * Progress is that of one start. If it is stopped, those not solved keep their bounds. */
    malpan_status (*solve_starts)(const malpan_position *position, const malpan_options *options,
                                  struct start_outcome *map);
    /* Solves a starting position, and adds a certificate of the answer to `out`. It is whole only
     * on MALPAN_OK, though the answer may be proved without it. NULL in a game that has none. */
    malpan_status (*prove)(const malpan_position *position, const malpan_options *options,
                           malpan_result *result, struct text *out);
    /* A fair move, found at once, for a player who has one. The position is left as it was. */
    malpan_move (*guess)(malpan_position *position, int64_t turn);
    /* Adds a sentence on why the player to move has no move, which names no winner or answer. */
    void (*describe_no_move)(const malpan_position *position, translator words, struct text *out);
    /* That of the player to move, in a position with this result. */
    const struct aim *(*aim_of)(const malpan_position *position, const malpan_result *result);
    /* Adds a sentence that weighs one legal move against the rest: "This wins in 5; up would lose
     * in 4." The analysis must be proved. */
    void (*describe_choice)(const malpan_position *position, const struct analysis *analysis,
                            int chosen, translator words, struct text *out);
    /* The same for a move of `play`, in a game whose result is `whole`. It searches only where
     * that is quick, and says less elsewhere. */
    void (*describe_best_move)(const malpan_position *after, const malpan_move *move,
                               const malpan_result *whole, translator words, struct text *out);
    bool has_winner;
    bool may_share_tile;
};

/* A game in words. Each function adds to `out`, with no newline. */
struct narrator {
    const char *heading; /* a format that puts a turn's number (long long) before a sentence */
    /* "piece 2 meets blue, turns round and steps onto white" */
    void (*describe_move)(const malpan_move *move, translator words, struct text *out);
    /* A whole sentence on why the game stopped at `last`. `result` is that of the whole game. */
    void (*describe_end)(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out);
    /* One word for the same, for programs, such as "stack" or "stuck".
     * Only a game's own narrator has it. */
    const char *(*name_end)(const malpan_position *last, const malpan_result *result);
    /* "B wins, in 92 to 98 moves", for an answer or for bounds. */
    void (*describe_result)(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out);
};

struct malpan_game {
    const char *name;
    const char *number;             /* the problem's, or NULL */
    const char *const *other_names; /* as people call it, then NULL; may be NULL */
    const char *title;              /* to be translated */
    const char *const *rules;       /* paragraphs to be translated, then NULL */
    const char *example;            /* a small input */
    int origin;                     /* the number of the first row in the game's input */
    int variant;                    /* tells apart games that share a folder */
    bool has_tiles;      /* a cell is a tile or none; otherwise it is white, red or blue */
    bool is_square;      /* every board has as many rows as columns */
    bool has_turn_limit; /* a game may never end, so it obeys the option max_turns */

    /* Reads one position. If the scanner has failed, what is returned is only good to free. */
    malpan_position *(*read)(const malpan_game *game, struct scanner *scanner);
    /* Writes a starting position as a judge would, with a final newline. */
    void (*write)(const malpan_position *position, struct text *out);
    /* Is it within the contest's limits? Adds a line to `faults`, if given, for each one broken. */
    bool (*validate)(const malpan_position *position, translator words, struct text *faults);
    /* Fills in `result`, with bounds if it is stopped early. `options` is never NULL. */
    malpan_status (*solve)(const malpan_position *position, const malpan_options *options,
                           malpan_result *result);
    /* May be NULL. Solves those of a batch's inputs that are quicker to solve together, within
     * milliseconds, and leaves the results of the rest alone. */
    void (*solve_many)(malpan_position *const *positions, int count, const malpan_options *options,
                       malpan_result *results);
    /* Solves, and then plays the game out: `result` is complete before the first visit. */
    malpan_status (*play)(const malpan_position *position, const malpan_options *options,
                          malpan_result *result, move_visitor visit, void *user);
    /* Without players: the one move that comes next. *count is 0 if there is none. */
    malpan_status (*next_move)(const malpan_position *position, malpan_move *move, int *count);

    const struct narrator *narrator;
    const struct generator *generator;
    const struct teaching *teaching;
    const struct two_player *two_player; /* NULL if numbered pieces move by themselves */
};

/* The library has its own build of each game's table, which leaves the teaching material out. */
#ifdef MALPAN_LIBRARY
#define TEACHING(table) NULL
#else
#define TEACHING(table) &table
#endif

#endif
