#include "languages/c/sanitizer.h"

#include <string.h>

#include "languages/language.h"

enum { MOST_FRAMES = 6 };

static void add_line(const char *line, struct text *out)
{
    text_add_bytes(out, line, strcspn(line, "\n"));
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
        kind += find_in_line(kind, "attempting ") == kind ? strlen("attempting ") : 0;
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

void read_sanitizer(const char *errors, struct text *out)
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
