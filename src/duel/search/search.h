/* A search that answers one kind of question: is this position worth at least so much? */
#ifndef MALPAN_DUEL_SEARCH_SEARCH_H
#define MALPAN_DUEL_SEARCH_SEARCH_H

#include "duel/rules.h"
#include "duel/search/score.h"

/* Lasts for one call of the library, so that each question gains from those before it. */
struct search {
    const malpan_options *options;
    malpan_result *report; /* what the progress callback is shown */
    malpan_status status;  /* why the search has stopped, or MALPAN_OK */
    double started;
    struct entry *entries;
    size_t entry_count, stores;
};

void search_open(struct search *search, const malpan_options *options, malpan_result *report);
void search_close(struct search *search);

/* Proves a range that lies wholly at or above `target`, or wholly below it. Once the search has
 * stopped, the result is ANY_SCORE. The players must stand on two different tiles. */
struct range search_test(struct search *search, const malpan_position *position, int target);

#endif
