/* The words and signs of a format, with what people type for a sign read as that sign. */
#ifndef MALPAN_FORMAT_TOKENS_H
#define MALPAN_FORMAT_TOKENS_H

#include "base/text.h"

enum { MOST_TOKENS = 2000, MOST_DEPTH = 40 };

/* No value is further from 0, so the difference of any two fits in 64 bits. */
#define MOST_VALUE INT64_C(4000000000000000000)

/* A string is the sign ", then texts and {holes}, then the sign again. */
enum token_kind { TOKEN_END, TOKEN_NEWLINE, TOKEN_NUMBER, TOKEN_NAME, TOKEN_SIGN, TOKEN_TEXT };

struct token {
    enum token_kind kind;
    const char *at;   /* in the source */
    const char *text; /* in its plain spelling */
    bool is_spaced;   /* a blank comes before it */
    int indent;       /* of its line */
    int64_t number;   /* 2.50 is 250, with 2 places */
    int places;
    int width; /* its digits, if it starts with a needless 0 */
};

/* The first thing found wrong with a format. The English may have a %s, for the token's text. */
struct flaw {
    const char *message;
    const struct token *token;
};

/* Returns false. */
static inline bool flaw_set(struct flaw *flaw, const struct token *token, const char *message)
{
    if (!flaw->message) {
        *flaw = (struct flaw){message, token};
    }
    return false;
}

struct tokens {
    struct token *items; /* the last is TOKEN_END */
    size_t count;
    char *texts;
};

/* False if there is a flaw, or if memory runs out. The source must outlast the tokens. */
bool tokens_read(struct tokens *tokens, const char *source, struct flaw *flaw);
void tokens_free(struct tokens *tokens);

#endif
