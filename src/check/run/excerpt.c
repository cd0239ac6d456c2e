#include "check/run/excerpt.h"

#include <ctype.h>
#include <string.h>

#include "check/build/program.h"
#include "core/decoder.h"

enum { LONGEST_LINE = 300, MOST_FRAMES = 6 };

void excerpt_clean(const char *bytes, size_t size, struct text *out)
{
    decode(&(struct decoder){.encoding = ENCODING_UTF8, .begun = true}, bytes, size, true, out);
}

static void add_line(const char *line, struct text *out)
{
    size_t size = strcspn(line, "\n");
    size_t kept = size < LONGEST_LINE ? size : LONGEST_LINE;
    while (continues_character(line[kept])) {
        kept--;
    }
    text_add_bytes(out, line, kept);
    text_add(out, kept < size ? "..." : "");
}

void excerpt_lines(const char *bytes, size_t size, size_t first, size_t last, struct text *out)
{
    struct text clean = {0};
    excerpt_clean(bytes, size, &clean);
    size_t count = 0;
    for (const char *line = text_string(&clean); *line; line = next_line(line)) {
        count++;
    }
    size_t index = 0;
    for (const char *line = text_string(&clean); *line; line = next_line(line), index++) {
        bool kept = index < first || index + last >= count;
        if (kept || index == first) {
            text_add(out, index > 0 ? "\n" : "");
            add_line(kept ? line : "...", out);
        }
    }
    out->failed |= clean.failed;
    text_free(&clean);
}

/* Steps over `prefix` if the text goes on with it. */
static bool skip(const char **at, const char *prefix)
{
    bool there = strncmp(*at, prefix, strlen(prefix)) == 0;
    *at += there ? strlen(prefix) : 0;
    return there;
}

/* Where the copy's name ends if it begins here, in any of the ways that tools write it. */
static const char *end_of_copy_name(const char *at, const char *folder)
{
    bool bracketed = skip(&at, "<");
    skip(&at, "file://");
    skip(&at, folder);
    skip(&at, "/");
    skip(&at, "./");
    if (!skip(&at, COPY_NAME ".")) {
        return NULL;
    }
    while (isalpha((unsigned char)*at)) {
        at++;
    }
    return !bracketed || skip(&at, ">") ? at : NULL;
}

void excerpt_rename(struct text *text, const char *folder, const char *name)
{
    struct text renamed = {.failed = text->failed};
    for (const char *at = text_string(text); *at;) {
        const char *end = end_of_copy_name(at, folder);
        if (end) {
            excerpt_clean(name, strlen(name), &renamed);
            at = end;
        } else if (skip(&at, "malpan_main")) {
            text_add(&renamed, "main");
        } else {
            text_add_bytes(&renamed, at++, 1);
        }
    }
    text_free(text);
    *text = renamed;
}

/* Where the line has these words, or NULL. */
static const char *find_in_line(const char *line, const char *words)
{
    const char *found = strstr(line, words);
    return found && found < line + strcspn(line, "\n") ? found : NULL;
}

/* "==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x..." keeps its middle. */
static bool add_finding(const char *line, struct text *out)
{
    static const char address_error[] = "ERROR: AddressSanitizer: ";
    const char *kind = find_in_line(line, address_error);
    const char *assertion = find_in_line(line, "Assertion ");
    if (kind) {
        kind += strlen(address_error);
        skip(&kind, "attempting ");
        text_format(out, "AddressSanitizer: %.*s", (int)strcspn(kind, " :\n"), kind);
    } else if (find_in_line(line, "runtime error: ")) {
        add_line(find_in_line(line, COPY_NAME) ? line : strstr(line, "runtime error: "), out);
    } else if (assertion || find_in_line(line, "terminate called") ||
               find_in_line(line, "terminating")) {
        add_line(assertion ? assertion : line, out);
        if (find_in_line(next_line(line), "what():")) {
            text_add(out, "\n");
            add_line(next_line(line), out);
        }
    } else {
        return false;
    }
    return true;
}

void excerpt_sanitizer(const char *errors, struct text *out)
{
    const char *line = errors;
    while (*line && !add_finding(line, out)) {
        line = next_line(line);
    }
    /* Only the first stack: any others say where the memory came from. */
    int frames = 0;
    const char *last_place = "";
    for (bool in_stack = false; *line; line = next_line(line)) {
        bool is_frame = line[strspn(line, " ")] == '#';
        if (in_stack && !is_frame) {
            break;
        }
        in_stack = is_frame;
        const char *function = find_in_line(line, " in ");
        const char *place = find_in_line(line, COPY_NAME);
        /* A recursion's frames are all alike. */
        bool is_new = place && strncmp(place, last_place, strcspn(place, "\n") + 1) != 0;
        if (is_frame && function && is_new && frames++ < MOST_FRAMES) {
            last_place = place;
            function += strlen(" in ");
            text_format(out, "\n  at %.*s (%.*s)", (int)strcspn(function, "( "), function,
                        (int)strcspn(place, "\n"), place);
        }
    }
}
