/*
 * libmalpan: exact answers for newgame1, newgame2, platforms and landgrab.
 *
 *     text --malpan_read--> position --malpan_solve---> result
 *     arrays ----------------^       --malpan_replay--> moves
 *                                    --malpan_legal_moves, malpan_make_move, malpan_analyze
 *
 * The library never prints or exits and has no mutable globals. Any number of threads may share
 * a game, a position or options as long as none changes or frees it. Whatever a function hands
 * out through a `**` belongs to the caller. A function that returns a status refuses NULL where it
 * needs a value, and every _free function accepts it; the others must not be given NULL.
 */
#ifndef MALPAN_H
#define MALPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define MALPAN_API __attribute__((visibility("default")))
#else
#define MALPAN_API
#endif

typedef enum malpan_status {
    MALPAN_OK = 0,
    MALPAN_BAD_INPUT = 1,    /* the text is not a position of this game */
    MALPAN_BAD_ARGUMENT = 2, /* NULL, a value out of range, or a call that the game lacks */
    MALPAN_NO_MEMORY = 3,
    MALPAN_TIME_LIMIT = 4,
    MALPAN_CANCELLED = 5 /* a callback returned false */
} malpan_status;

typedef struct malpan_game malpan_game;
typedef struct malpan_position malpan_position;
typedef struct malpan_error malpan_error;
typedef struct malpan_options malpan_options;
typedef struct malpan_result malpan_result;
typedef struct malpan_move malpan_move;
typedef struct malpan_analysis malpan_analysis;

/* Rows and columns are always the input's own: from 1 in the newgames, and from 0 in the two-player
 * games. Pieces count from 1, and in a two-player game A is 1 and B is 2. */
typedef struct malpan_cell {
    int row, column;
} malpan_cell;

typedef struct malpan_piece {
    int row, column;
    int direction; /* 1 right, 2 left, 3 up, 4 down; 0 for a player */
} malpan_piece;

MALPAN_API const char *malpan_version(void);
MALPAN_API const char *malpan_status_text(malpan_status status);

/* ---- Games ---- */

/* Takes a name ("newgame2", "NewGame2" or the Korean one, in UTF-8) or a problem number ("17837").
 * NULL if there is no such game. */
MALPAN_API const malpan_game *malpan_game_find(const char *name);
MALPAN_API const char *malpan_game_name(const malpan_game *game);

/* ---- Positions ---- */

/* Reads exactly one position, in any form that the program accepts. On MALPAN_BAD_INPUT, *error
 * says what is wrong and where; otherwise it is set to NULL. `error` itself may be NULL. */
MALPAN_API malpan_status malpan_read(const malpan_game *game, const char *bytes, size_t size,
                                     malpan_position **position, malpan_error **error);
/* Writes the position as text that malpan_read accepts. Release *text with malpan_text_free.
 * So does free(), except on Windows with a C library other than the Universal CRT.
 * No input describes a game under way, so after a move this gives MALPAN_BAD_ARGUMENT. */
MALPAN_API malpan_status malpan_write(const malpan_position *position, char **text);
MALPAN_API void malpan_text_free(char *text);

/* The same as malpan_read, from arrays. `cells` has the input's numbers, row after row. An error's
 * line is that of a judge's input: one for the sizes, one for each row, and one for each piece. */
MALPAN_API malpan_status malpan_position_new(const malpan_game *game, int rows, int columns,
                                             const int *cells, int piece_count,
                                             const malpan_piece *pieces, malpan_position **position,
                                             malpan_error **error);
MALPAN_API malpan_status malpan_position_copy(const malpan_position *position,
                                              malpan_position **copy);
MALPAN_API void malpan_position_free(malpan_position *position);

/* Is it within the contest's limits? If not, *faults has a line for each that is broken, to release
 * with malpan_text_free; otherwise it is set to NULL. `faults` itself may be NULL. */
MALPAN_API malpan_status malpan_validate(const malpan_position *position, bool *within,
                                         char **faults);

#define MALPAN_MAX_STACK 6

MALPAN_API const malpan_game *malpan_position_game(const malpan_position *position);
MALPAN_API void malpan_position_size(const malpan_position *position, int *rows, int *columns);
/* 0 white, 1 red or 2 blue; or 1 for a tile and 0 for none. Off the board it is -1. */
MALPAN_API int malpan_position_cell(const malpan_position *position, int row, int column);
MALPAN_API int malpan_position_piece_count(const malpan_position *position);
/* False if there is no piece of that number. */
MALPAN_API bool malpan_position_piece(const malpan_position *position, int number,
                                      malpan_piece *piece);
/* Lists the pieces on a cell from the bottom up, or A before B, and returns how many there are. */
MALPAN_API int malpan_position_stack(const malpan_position *position, int row, int column,
                                     int pieces[MALPAN_MAX_STACK]);
/* The piece whose move is next. */
MALPAN_API int malpan_position_mover(const malpan_position *position);

MALPAN_API const char *malpan_error_message(const malpan_error *error);
MALPAN_API int64_t malpan_error_line(const malpan_error *error);   /* from 1 */
MALPAN_API int64_t malpan_error_column(const malpan_error *error); /* from 1, in characters */
MALPAN_API void malpan_error_free(malpan_error *error);

/* ---- Options: wherever they are taken, NULL means the defaults ---- */

#define MALPAN_NO_TURN_LIMIT INT64_MAX

/* Called many times a second during a long search, on the thread that started it, with what is
 * proved so far. Return false to cancel. */
typedef bool (*malpan_progress)(const malpan_result *so_far, void *user);

MALPAN_API malpan_status malpan_options_new(malpan_options **options);
MALPAN_API void malpan_options_free(malpan_options *options);
/* The last turn that a newgame may play: 1000 by default. */
MALPAN_API malpan_status malpan_options_set_max_turns(malpan_options *options, int64_t turns);
/* From 1, the default, to 256; 0 means one for each core that the process may use. */
MALPAN_API malpan_status malpan_options_set_threads(malpan_options *options, int threads);
/* The most that a search's tables may hold, in MiB: 2048 by default. A small cap costs time and
 * nothing else. */
MALPAN_API malpan_status malpan_options_set_memory(malpan_options *options, size_t megabytes);
/* 0, the default, means no limit. */
MALPAN_API malpan_status malpan_options_set_time_limit(malpan_options *options, double seconds);
MALPAN_API malpan_status malpan_options_set_progress(malpan_options *options,
                                                     malpan_progress progress, void *user);

/* ---- Answers ---- */

/* *result is set on MALPAN_OK, and also on MALPAN_TIME_LIMIT and MALPAN_CANCELLED, when it holds
 * bounds in place of an answer. Otherwise it is set to NULL. */
MALPAN_API malpan_status malpan_solve(const malpan_position *position,
                                      const malpan_options *options, malpan_result **result);
MALPAN_API void malpan_result_free(malpan_result *result);

/* True, with the number that a judge expects in *answer, once that number is proved. */
MALPAN_API bool malpan_result_answer(const malpan_result *result, int64_t *answer);
/* 'A' or 'B'; 0 in a game without winners, or while the winner is unknown. */
MALPAN_API char malpan_result_winner(const malpan_result *result);
/* The game lasts from *least to *most moves. A newgame counts turns; *most is INT64_MAX while no
 * end is in sight, and so is *least once the game is known never to end. */
MALPAN_API void malpan_result_bounds(const malpan_result *result, int64_t *least, int64_t *most);
/* True if a newgame solved with MALPAN_NO_TURN_LIMIT never ends: the position after turn *start
 * (0 is the input) is the first to come back, and does so every *length turns. A search that is
 * stopped between proving the answer and measuring the cycle gives MALPAN_OK without the cycle. */
MALPAN_API bool malpan_result_cycle(const malpan_result *result, int64_t *start, int64_t *length);
/* The work done: positions searched, and seconds on the clock. */
MALPAN_API uint64_t malpan_result_positions(const malpan_result *result);
MALPAN_API double malpan_result_seconds(const malpan_result *result);

/* ---- Moves ---- */

/* `move` lasts until the call returns. Return false to stop with MALPAN_CANCELLED. */
typedef bool (*malpan_move_visitor)(const malpan_move *move, void *user);

/* Plays the game out, both players at their best, and visits each move in order. A newgame that
 * never ends stops at its first repeat, and a piece that is skipped or blocked moves to its own
 * cell. *result is set as by malpan_solve, though a replay may be stopped with its answer proved.
 * `result` itself may be NULL. */
MALPAN_API malpan_status malpan_replay(const malpan_position *position,
                                       const malpan_options *options, malpan_move_visitor visit,
                                       void *user, malpan_result **result);

/* From 1. In a two-player game each move is a turn of its own. */
MALPAN_API int64_t malpan_move_turn(const malpan_move *move);
MALPAN_API int malpan_move_piece(const malpan_move *move);
MALPAN_API void malpan_move_from(const malpan_move *move, int *row, int *column);
MALPAN_API void malpan_move_to(const malpan_move *move, int *row, int *column);

/* ---- Playing ---- */

#define MALPAN_MAX_MOVES 4

/* Where the mover may go, in the order up, down, left, right. *count is 0 once the game is over. A
 * newgame's piece has one move, perhaps to its own cell, and no limit on turns is kept. */
MALPAN_API malpan_status malpan_legal_moves(const malpan_position *position,
                                            malpan_cell moves[MALPAN_MAX_MOVES], int *count);
/* An illegal move gives MALPAN_BAD_ARGUMENT, and changes nothing. To take one back, keep a copy.
 *
 * A two-player game can then still be solved, replayed and analysed, and lengths and turns count
 * from there. A newgame only can from its start, and otherwise gives MALPAN_BAD_ARGUMENT. */
MALPAN_API malpan_status malpan_make_move(malpan_position *position, malpan_cell to);

/* Solves a two-player game, and each of its legal moves. *analysis is set as a result is by
 * malpan_solve. The results that it shows last as long as it does, and are not to be freed. */
MALPAN_API malpan_status malpan_analyze(const malpan_position *position,
                                        const malpan_options *options, malpan_analysis **analysis);
MALPAN_API void malpan_analysis_free(malpan_analysis *analysis);
MALPAN_API const malpan_result *malpan_analysis_result(const malpan_analysis *analysis);
MALPAN_API int malpan_analysis_count(const malpan_analysis *analysis);
/* The game that follows a move, which counts in its length; NULL if there is no such move. `index`
 * is from 0, in the order of malpan_legal_moves. *best says that no move is better. */
MALPAN_API const malpan_result *malpan_analysis_move(const malpan_analysis *analysis, int index,
                                                     malpan_cell *to, bool *best);

#ifdef __cplusplus
}
#endif

#endif
