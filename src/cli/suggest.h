/* Finding the name that a mistyped word was meant to be. */
#ifndef MALPAN_CLI_SUGGEST_H
#define MALPAN_CLI_SUGGEST_H

/* Start from {typed}, and offer it every name. `best` stays NULL unless one is near. */
struct suggestion {
    const char *typed;
    const char *best;
    int distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);

#endif
