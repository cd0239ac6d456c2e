#include "cli/progress.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/columns.h"
#include "os/terminal.h"
#include "os/threads.h"

/* Work that is over sooner than the first of these shows no progress at all. */
#define SECONDS_BEFORE_SHOWING 0.4
#define SECONDS_BETWEEN_REDRAWS 0.2

static double next_redraw; /* 0 while no work is being watched */
static bool line_shown;

bool is_dumb_terminal(void)
{
    return strcmp(os_terminal_kind(), "dumb") == 0;
}

void print_aside(const char *format, ...)
{
    struct text aside = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&aside, format, arguments);
    va_end(arguments);
    const char *shown = aside.failed ? "malpan: out of memory\n" : text_string(&aside);
    os_print(stderr, shown, strlen(shown));
    os_flush(stderr);
    text_free(&aside);
}

static bool redraw_is_due(void)
{
    double now = os_clock();
    if (next_redraw == 0) {
        next_redraw = now + SECONDS_BEFORE_SHOWING;
    }
    return now >= next_redraw;
}

void progress_show(const char *format, ...)
{
    if (!redraw_is_due()) {
        return;
    }
    next_redraw = os_clock() + SECONDS_BETWEEN_REDRAWS;
    if (!os_is_terminal(stderr) || is_dumb_terminal()) {
        return;
    }
    struct text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&line, format, arguments);
    va_end(arguments);
    /* A line that wrapped could not be drawn over. */
    int width = os_terminal_width(stderr);
    size_t size = width > 0 ? columns_fit(text_string(&line), width - 1) : line.size;
    print_aside("\r%.*s\033[K", (int)size, text_string(&line));
    line_shown = true;
    text_free(&line);
}

void progress_clear(void)
{
    if (line_shown) {
        print_aside("\r\033[K");
    }
    line_shown = false;
    next_redraw = 0;
}

void progress_catch_interrupts(void)
{
    os_catch_interrupts();
}

bool progress_interrupted(void)
{
    return os_interrupted();
}

void progress_show_search(const char *prefix, const malpan_game *game, const malpan_result *so_far)
{
    if (!redraw_is_due() || so_far->seconds <= 0) {
        return;
    }
    struct text proved = {0};
    game->narrator->describe_result(game, so_far, translate, &proved);
    /* TRANSLATORS: which search this is, or nothing; its time and speed; what is proved so far */
    progress_show(_("%s%.1f s, %.1fM positions a second: %s"), prefix, so_far->seconds,
                  (double)so_far->positions / so_far->seconds / 1e6, text_string(&proved));
    text_free(&proved);
}

static bool watch_search(const malpan_result *so_far, void *game)
{
    progress_show_search("", game, so_far);
    return !progress_interrupted();
}

void progress_watch(const malpan_game *game, malpan_options *options)
{
    progress_catch_interrupts();
    options->progress = watch_search;
    options->user = (void *)game;
}
