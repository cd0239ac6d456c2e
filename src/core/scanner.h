/*
 * A cursor over clean text, which is fetched and decoded as the cursor needs it and no sooner.
 * It holds one input at a time, so a batch of any length is read in constant memory.
 *
 * The first failure is the one that counts. After it the scanner sees only the end of the text,
 * and further failures change nothing.
 */
#ifndef MALPAN_CORE_SCANNER_H
#define MALPAN_CORE_SCANNER_H

#include "base/words.h"
#include "core/decoder.h"
#include "core/error.h"

enum { INPUT_MAX_MIB = 16, SCANNER_END = -1 };

/* Puts up to `room` bytes in `bytes`, and returns how many: 0 only at the end. */
typedef size_t (*byte_source)(void *user, char *bytes, size_t room);

/* What the top row of a table has said of the rows under it. */
struct table_heading {
    bool seen;
    int order[3];    /* the enum parameter of each of the position's columns */
    bool has_result; /* in the column after the position's */
    bool has_more;   /* other columns follow */
};

struct scanner {
    struct text text;
    size_t at;                  /* the cursor. An offset stays good until the next input begins */
    size_t input_start;         /* where this input began */
    bool in_batch;              /* another input may follow this one */
    struct text_position start; /* of the first byte still in `text` */

    byte_source source;
    void *user;
    bool at_end;
    struct decoder decoder;
    char *raw; /* bytes fetched, of which `raw_size` are not yet decoded */
    size_t raw_size;

    translator words;
    malpan_status status;
    malpan_error error; /* if the status is MALPAN_BAD_INPUT */

    struct table_heading table;
    const char *warning; /* about this input, to be translated; or NULL */

    /* The answer that this input states for itself, as a row of an examples table does. */
    bool has_stated_answer;
    int64_t stated_answer;
};

/* Bytes in memory, as the `user` of read_memory. */
struct memory {
    const char *bytes;
    size_t size;
};
size_t read_memory(void *memory, char *bytes, size_t room);

void scanner_open(struct scanner *scanner, byte_source source, void *user, translator words);
void scanner_close(struct scanner *scanner);

/* Begins an input of a batch, and lets go of what lies behind the cursor. */
void scanner_begin_input(struct scanner *scanner);
/* Fails if the text from the input's start to `offset` is more than one input may be. */
bool scanner_within_limit(struct scanner *scanner, size_t offset);

/* Fetches text until `offset` is in it. False if there is not that much. */
bool scanner_reach(struct scanner *scanner, size_t offset);

/* The byte `distance` past the cursor, or SCANNER_END. */
static inline int peek_ahead(struct scanner *scanner, size_t distance)
{
    size_t offset = scanner->at + distance;
    bool there = offset < scanner->text.size || scanner_reach(scanner, offset);
    return there ? (unsigned char)scanner->text.data[offset] : SCANNER_END;
}

static inline int peek(struct scanner *scanner)
{
    return peek_ahead(scanner, 0);
}

#define DIGITS "0123456789"

static inline bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_blank(int byte)
{
    return byte == ' ' || byte == '\t';
}

static inline bool ends_line(int byte)
{
    return byte == '\n' || byte == SCANNER_END;
}

/* Each of these moves the cursor, and returns the byte that it stops at. */
static inline int skip_blanks(struct scanner *scanner)
{
    while (is_blank(peek(scanner))) {
        scanner->at++;
    }
    return peek(scanner);
}
int skip_blank_lines(struct scanner *scanner);
int skip_any_of(struct scanner *scanner, const char *set);
int skip_rest_of_line(struct scanner *scanner);

/* Steps over `word` if the text goes on with it. A small letter matches its capital too. */
bool take(struct scanner *scanner, const char *word);
/* The same for the first that it can of a list, which ends with NULL. */
bool take_one_of(struct scanner *scanner, const char *const *words);

/* Steps over a whole number, which may have a sign, and stays put if there is none. A number too
 * large to matter comes out as NUMBER_TOO_LARGE, so the caller's range refuses it. */
enum { NUMBER_TOO_LARGE = 1000000000 };
bool take_number(struct scanner *scanner, int *number);

/* These record a failure at `offset`, and return false. They translate `format` themselves, so
 * mark it with N_(). */
__attribute__((format(printf, 3, 4))) bool fail_at(struct scanner *scanner, size_t offset,
                                                   const char *format, ...);
/* "expected WHAT, but found 'x'" */
__attribute__((format(printf, 3, 4))) bool fail_expecting(struct scanner *scanner, size_t offset,
                                                          const char *format, ...);
bool fail_for_memory(struct scanner *scanner);

#endif
