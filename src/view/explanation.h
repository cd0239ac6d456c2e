/* An explanation as lines of text. */
#ifndef MALPAN_VIEW_EXPLANATION_H
#define MALPAN_VIEW_EXPLANATION_H

#include "teaching/explanation.h"

/* Adds the mistake, the rule and the move where the two games part. With no mistake named, it adds
 * the right game, cut to a readable length. A two-player game's tree follows. */
void explanation_write(const struct explanation *explanation, translator words, bool colour,
                       struct text *out);

#endif
