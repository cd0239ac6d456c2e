/* A search that answers one kind of question: is this position worth at least so much? */
#ifndef MALPAN_GAMES_DUEL_SEARCH_SEARCH_H
#define MALPAN_GAMES_DUEL_SEARCH_SEARCH_H

#include "games/duel/rules.h"
#include "games/duel/search/table.h"

/* Parts of the search to do without. None changes an answer, and the tests hold them to that. */
enum {
    WITHOUT_SEALING = 1,
    WITHOUT_SEPARATION = 2,
    WITHOUT_SHAPE_BOUNDS = 4, /* paths are then bounded by their colours alone */
    WITHOUT_SYMMETRY = 8,
    WITHOUT_NARROW_BITS = 16,
    WITHOUT_MIDDLE_BITS = 32,
    WITHOUT_AVX2 = 64
};

/* Fewer than this take less time than it is worth starting threads for. */
enum { POSITIONS_BEFORE_THREADS = 8 * 1024 };

/* Lasts for one call of the library, so that each question gains from those before it. */
struct search {
    const malpan_options *options;
    unsigned without;
    malpan_result *report; /* what the progress callback is shown */
    malpan_status status;  /* why the search has stopped, or MALPAN_OK */
    double started;
    struct table table;
    uint64_t grow_at;  /* the count of stores at which the table is too small */
    uint64_t pause_at; /* the count of positions at which questions are left open, for now */
    _Atomic uint64_t positions, stores;
};

void search_open(struct search *search, const malpan_options *options, unsigned without,
                 malpan_result *report);
void search_close(struct search *search);

static inline bool search_goes_on(const struct search *search)
{
    return search->status == MALPAN_OK && search->positions < search->pause_at;
}

/* Proves a range that lies wholly at or above `target`, or wholly below it. Once the search has
 * stopped or paused, the range is still true but may be wider. The players must stand on two
 * different tiles, and every position of one search must be of one game and one size. */
struct range search_test(struct search *search, const malpan_position *position, int target);

/* Adds both players' strategies for a position of platforms that is worth `score`. They are whole
 * unless the search has stopped, or `out` has failed by growing beyond the options' memory. */
void search_prove(struct search *search, const malpan_position *position, int score,
                  struct text *out);

#endif
