#include "cli/messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "os/terminal.h"

/* A message may quote a file's name, which must not be able to steer the terminal. */
static void disarm(struct text *message)
{
    for (size_t i = 0; i < message->size; i++) {
        unsigned char byte = (unsigned char)message->data[i];
        if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f) {
            message->data[i] = '?';
        }
    }
}

enum exit_status complain(const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    disarm(&message);
    progress_clear();
    flush_output(); /* so that the two streams stay in order on one screen */
    fprintf(stderr, "malpan: %s\n",
            message.failed ? _(malpan_status_text(MALPAN_NO_MEMORY)) : text_string(&message));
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
    return !output_failed && check_write(fwrite(bytes, 1, size, stdout) == size);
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
    return !output_failed && check_write(fflush(stdout) == 0 && !ferror(stdout));
}

bool wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return os_is_terminal(stream) && !is_dumb_terminal() && !(refusal && *refusal);
}

int prose_width(void)
{
    enum { NARROWEST = 40, WIDEST = 80 };
    int width = os_terminal_width(stdout);
    return width < NARROWEST || width > WIDEST ? WIDEST : width;
}
