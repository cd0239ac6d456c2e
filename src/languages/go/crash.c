/*
 * A frame is two lines, and becomes one:
 *
 *     malpan/learner.turn({0xc00006a000, 0x1, 0x1}, 0x0)
 *             /tmp/folder/learner/malpan_solution.go:12 +0x1d
 *
 *             at turn(malpan_solution.go:12)
 */
#include "languages/go/crash.h"

#include <string.h>

#include "languages/language.h"

static const char *find_on_line(const char *line, const char *words)
{
    const char *found = strstr(line, words);
    return found && found < next_line(line) ? found : NULL;
}

static bool add_frame(const char *call, struct text *out)
{
    const char *name = find_on_line(call, "learner.");
    const char *place = find_on_line(next_line(call), COPY_NAME ".go:");
    if (!name || !place) {
        return false;
    }
    name += strlen("learner.");
    /* The name of a method may have brackets too, as in (*game).move(...). */
    size_t size = strcspn(name, " \r\n");
    size_t receiver = *name == '(' ? strcspn(name, ")\n") : 0;
    size_t before_arguments = receiver + strcspn(name + receiver, "(\n");
    text_format(out, "\tat %.*s(%.*s)\n", (int)(before_arguments < size ? before_arguments : size),
                name, (int)strcspn(place, " \r\n"), place);
    return true;
}

void read_go_crash(const char *errors, struct text *out)
{
    enum { MOST_FRAMES = 12 };
    const char *frames = strstr(errors, "\ngoroutine ");
    const char *fatal = strstr(errors, "fatal error: ");
    const char *cause = fatal ? fatal : strstr(errors, "panic: ");
    if (!frames || !cause) {
        return;
    }
    /* What the program printed before it comes too. */
    const char *overflow = strstr(errors, "runtime: goroutine stack exceeds");
    text_add_bytes(out, errors,
                   (size_t)((overflow && overflow < cause ? overflow : cause) - errors));
    text_format(out, "%.*s\n", (int)strcspn(cause, "\r\n"), cause);
    /* A stack overflows at the head of whichever function is called last, and that says nothing. */
    struct text ignored = {0};
    for (int count = overflow ? -1 : 0; *frames && count < MOST_FRAMES;
         frames = next_line(frames)) {
        count += add_frame(frames, count < 0 ? &ignored : out);
    }
    text_free(&ignored);
}
