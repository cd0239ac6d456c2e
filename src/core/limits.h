/* One line of a game's `validate`. */
#ifndef MALPAN_CORE_LIMITS_H
#define MALPAN_CORE_LIMITS_H

#include "base/text.h"
#include "base/words.h"

/* `fault` is a format for the value, the least and the most. `faults` may be NULL. */
static inline bool within_limits(int value, int least, int most, const char *fault,
                                 translator words, struct text *faults)
{
    bool within = value >= least && value <= most;
    if (!within && faults) {
        text_format(faults, say(words, fault), value, least, most);
        text_add(faults, "\n");
    }
    return within;
}

#endif
