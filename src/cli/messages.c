#include "cli/messages.h"

#include <errno.h>
#include <string.h>

#include "base/visible.h"
#include "cli/progress.h"
#include "os/machine.h"
#include "os/terminal.h"

enum exit_status complain(const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    struct text shown = {.failed = message.failed};
    add_visible(text_string(&message), message.size, &shown);
    progress_clear();
    flush_output(); /* so that the two streams stay in order on one screen */
    print_aside("malpan: %s\n",
                shown.failed ? _(malpan_status_text(MALPAN_NO_MEMORY)) : text_string(&shown));
    text_free(&shown);
    text_free(&message);
    return EXIT_TROUBLE;
}

enum exit_status complain_of(malpan_status status)
{
    if (status == MALPAN_OK) {
        return EXIT_DONE;
    }
    complain("%s", _(malpan_status_text(status)));
    return status == MALPAN_BAD_INPUT || status == MALPAN_BAD_ARGUMENT ? EXIT_TROUBLE : EXIT_LIMIT;
}

/* The first failure is reported, and nothing is written after it. */
static bool output_failed;

static bool check_write(bool written)
{
    if (!written && !output_failed) {
        output_failed = true;
        if (errno != EINTR) {
            complain(_("cannot write the output: %s"), _(strerror(errno)));
        }
    }
    return !output_failed;
}

bool print_bytes(const char *bytes, size_t size)
{
    return !output_failed && check_write(os_print(stdout, bytes, size));
}

bool print_text(struct text *text)
{
    if (text->failed) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
    }
    bool written = print_bytes(text_string(text), text->size);
    text_clear(text);
    return written;
}

enum exit_status print_and_free(struct text *text)
{
    bool printed = print_text(text);
    text_free(text);
    return printed ? EXIT_DONE : EXIT_TROUBLE;
}

bool flush_output(void)
{
    return !output_failed && check_write(os_flush(stdout));
}

bool wants_colour(FILE *stream)
{
    const char *refusal = os_variable("NO_COLOR");
    return os_is_terminal(stream) && !is_dumb_terminal() && !(refusal && *refusal);
}

int prose_width(void)
{
    enum { NARROWEST = 40, WIDEST = 80 };
    int width = os_terminal_width(stdout);
    return width < NARROWEST || width > WIDEST ? WIDEST : width;
}
