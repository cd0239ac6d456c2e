/* A source as tokens, with its brackets paired. It takes any text, in any of the languages. */
#ifndef MALPAN_CHECK_EDITS_TOKENS_H
#define MALPAN_CHECK_EDITS_TOKENS_H

#include "check/source.h"

/* In an edited text it stands for a line break that was not there, so that lines keep their
 * numbers until the text is written out. */
#define NEW_LINE "\x01"

enum token_kind { TOKEN_NONE, TOKEN_NAME, TOKEN_KEYWORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL };

struct token {
    enum token_kind kind;
    size_t start, end; /* of a string, only its first quote */
    int line;
    bool starts_line;
    bool is_in_type; /* it is among the angle brackets of a type, as in vector<int> */
    int partner;     /* of a bracket, the other; of any other token, itself */
    int parent;      /* the innermost bracket that is open here, or -1 */
};

/* A token is known by its place in the list. */
struct tokens {
    struct source source;
    struct token *items;
    int count;
};

/* False if memory runs out, if the brackets do not pair, or if it is too long to be a solution.
 * Call tokens_free whatever is returned. */
bool tokens_read(struct tokens *tokens, const struct syntax *syntax, const char *text);
void tokens_free(struct tokens *tokens);

/* These take any place. Outside the list there is an empty token. */
struct token token_at(const struct tokens *tokens, int at);
/* Is it one of the words, which have a space between them? */
bool token_is(const struct tokens *tokens, int at, const char *words);
bool tokens_alike(const struct tokens *tokens, int one, int other);
/* A name, a literal or a closing bracket. */
bool token_ends_operand(const struct tokens *tokens, int at);

/* The tokens from `first` to `last`, both included. It is empty if `last` comes before `first`. */
struct run_of_tokens {
    int first, last;
};

static inline struct run_of_tokens run_from(int first, int last)
{
    return (struct run_of_tokens){first, last};
}

bool runs_alike(const struct tokens *tokens, struct run_of_tokens one, struct run_of_tokens other);
struct span span_of(const struct tokens *tokens, struct run_of_tokens run);

/* The first of these words in the run that is outside its brackets, or else run.last + 1. */
int find_outside_brackets(const struct tokens *tokens, struct run_of_tokens run, const char *words);

/* The whole of a[i].b(c) from its last token, or from its first. */
struct run_of_tokens operand_ending_at(const struct tokens *tokens, int last);
struct run_of_tokens operand_starting_at(const struct tokens *tokens, int first);

/* For printf's "%.*s": the text of a run. */
#define TEXT_OF(tokens, run)                                                                       \
    (int)(span_of(tokens, run).end - span_of(tokens, run).start),                                  \
        (tokens)->source.text.data + span_of(tokens, run).start

#endif
