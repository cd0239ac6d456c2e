#include "core/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "base/visible.h"

enum { FETCH_SIZE = 32768, QUOTE_MAX_BYTES = 24 };

size_t read_memory(void *memory, char *bytes, size_t room)
{
    struct memory *rest = memory;
    size_t size = rest->size < room ? rest->size : room;
    if (size > 0) {
        memcpy(bytes, rest->bytes, size);
        rest->bytes += size;
        rest->size -= size;
    }
    return size;
}

void scanner_open(struct scanner *scanner, byte_source source, void *user, translator words)
{
    *scanner = (struct scanner){
        .start = {1, 1}, .source = source, .user = user, .words = words, .raw = malloc(FETCH_SIZE)};
    if (!scanner->raw) {
        fail_for_memory(scanner);
    }
}

void scanner_close(struct scanner *scanner)
{
    free(scanner->raw);
    text_free(&scanner->text);
    error_clear(&scanner->error);
}

void scanner_begin_input(struct scanner *scanner)
{
    struct text *text = &scanner->text;
    if (scanner->at >= FETCH_SIZE) {
        scanner->start = place_after(scanner->start, text->data, scanner->at);
        text->size -= scanner->at;
        memmove(text->data, text->data + scanner->at, text->size);
        text->data[text->size] = '\0';
        scanner->at = 0;
    }
    scanner->input_start = scanner->at;
    scanner->in_batch = true;
    scanner->has_stated_answer = false;
    scanner->warning = NULL;
}

bool scanner_within_limit(struct scanner *scanner, size_t offset)
{
    size_t limit = scanner->input_start + ((size_t)INPUT_MAX_MIB << 20);
    if (offset <= limit) {
        return true;
    }
    while (continues_character(scanner->text.data[limit])) {
        limit--;
    }
    return fail_at(scanner, limit, N_("the input is longer than the limit of %d MiB"),
                   INPUT_MAX_MIB);
}

static void fetch(struct scanner *scanner)
{
    size_t fetched = scanner->source(scanner->user, scanner->raw + scanner->raw_size,
                                     FETCH_SIZE - scanner->raw_size);
    size_t size = scanner->raw_size + fetched;
    scanner->at_end = fetched == 0;
    size_t used = decode(&scanner->decoder, scanner->raw, size, scanner->at_end, &scanner->text);
    scanner->raw_size = size - used;
    memmove(scanner->raw, scanner->raw + used, scanner->raw_size);
    if (scanner->text.failed) {
        fail_for_memory(scanner);
    }
}

bool scanner_reach(struct scanner *scanner, size_t offset)
{
    while (offset >= scanner->text.size) {
        if (scanner->at_end || !scanner_within_limit(scanner, scanner->text.size)) {
            return false;
        }
        fetch(scanner);
    }
    return true;
}

int skip_blank_lines(struct scanner *scanner)
{
    while (skip_blanks(scanner) == '\n') {
        scanner->at++;
    }
    return peek(scanner);
}

int skip_any_of(struct scanner *scanner, const char *set)
{
    while (peek(scanner) != SCANNER_END && strchr(set, peek(scanner))) {
        scanner->at++;
    }
    return peek(scanner);
}

int skip_rest_of_line(struct scanner *scanner)
{
    while (!ends_line(peek(scanner))) {
        scanner->at++;
    }
    return peek(scanner);
}

bool take(struct scanner *scanner, const char *word)
{
    size_t size = 0;
    for (; word[size]; size++) {
        int byte = peek_ahead(scanner, size);
        if ((byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte) != (unsigned char)word[size]) {
            return false;
        }
    }
    scanner->at += size;
    return true;
}

bool take_one_of(struct scanner *scanner, const char *const *words)
{
    for (; *words; words++) {
        if (take(scanner, *words)) {
            return true;
        }
    }
    return false;
}

static bool ends_token(int byte)
{
    return byte == SCANNER_END || strchr(" \t\n,;:=|[]{}()`\"", byte);
}

bool take_number(struct scanner *scanner, int *number)
{
    bool negative = peek(scanner) == '-';
    size_t size = negative;
    int value = 0;
    int byte;
    for (; is_digit(byte = peek_ahead(scanner, size)); size++) {
        value = value < NUMBER_TOO_LARGE / 10 ? 10 * value + (byte - '0') : NUMBER_TOO_LARGE;
    }
    if (size == negative || !(byte == ' ' || byte == '\n' || ends_token(byte))) {
        return false;
    }
    scanner->at += size;
    *number = negative ? -value : value;
    return true;
}

/* Leaves no text to read, so that every loop over it ends. */
static bool stop(struct scanner *scanner, malpan_status status)
{
    scanner->status = status;
    scanner->at_end = true;
    scanner->text.size = 0;
    return false;
}

bool fail_for_memory(struct scanner *scanner)
{
    return scanner->status == MALPAN_OK && stop(scanner, MALPAN_NO_MEMORY);
}

bool fail_at(struct scanner *scanner, size_t offset, const char *format, ...)
{
    if (scanner->status != MALPAN_OK) {
        return false;
    }
    malpan_error *error = &scanner->error;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&error->message, say(scanner->words, format), arguments);
    va_end(arguments);
    error_locate(error, &scanner->text, scanner->start, offset);
    bool whole = !error->message.failed && !error->excerpt.failed;
    return stop(scanner, whole ? MALPAN_BAD_INPUT : MALPAN_NO_MEMORY);
}

/* The size of the word or mark at the cursor, or of as much as is worth quoting. */
static int quote_size(struct scanner *scanner)
{
    size_t size = 1;
    while (!ends_token(peek(scanner)) && !ends_token(peek_ahead(scanner, size)) &&
           (size < QUOTE_MAX_BYTES || continues_character((char)peek_ahead(scanner, size)))) {
        size++;
    }
    return (int)size;
}

/* Where something belongs that the text ends without: on the line after the last. But a list may
 * break its lines anywhere, so there it is just after the last thing. */
static size_t place_of_missing(const struct scanner *scanner)
{
    const char *text = text_string(&scanner->text);
    size_t end = scanner->text.size;
    while (end > 0 && strchr(" \t\n", text[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && text[start - 1] != '\n') {
        start--;
    }
    bool is_list = start + strcspn(text + start, "[]{}(),") < end;
    const char *newline = strchr(text + end, '\n');
    return end > 0 && newline && !is_list ? (size_t)(newline + 1 - text) : end;
}

bool fail_expecting(struct scanner *scanner, size_t offset, const char *format, ...)
{
    struct text what = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&what, say(scanner->words, format), arguments);
    va_end(arguments);

    scanner->at = offset;
    struct text found = {0};
    if (!ends_line(peek(scanner))) {
        int size = quote_size(scanner);
        add_visible(scanner->text.data + offset, (size_t)size, &found);
    }
    if (what.failed || found.failed) {
        fail_for_memory(scanner);
    } else if (found.size > 0) {
        fail_at(scanner, offset, N_("expected %s, but found '%s'"), what.data, found.data);
    } else if (peek(scanner) == '\n') {
        fail_at(scanner, offset, N_("expected %s, but the line ends here"), what.data);
    } else {
        fail_at(scanner, place_of_missing(scanner), N_("expected %s, but the input ends here"),
                what.data);
    }
    text_free(&what);
    text_free(&found);
    return false;
}
