#include "base/run.h"

#include <string.h>

enum { KEPT_AT_EACH_END = 32768, MOST_BLANKS = 1024 };

/* What lies before `from` has been through this already. */
static void shorten_blanks(struct text *text, size_t from)
{
    char *data = text->data;
    size_t blanks = 0;
    while (blanks < from && is_white_space(data[from - blanks - 1])) {
        blanks++;
    }
    size_t kept = from;
    for (size_t at = from; at < text->size; at++) {
        blanks = is_white_space(data[at]) ? blanks + 1 : 0;
        if (blanks <= MOST_BLANKS) {
            data[kept++] = data[at];
        } else if (data[at] == '\n') {
            data[kept - 1] = '\n';
        }
    }
    data[text->size = kept] = '\0';
}

static void drop_middle(struct text *text)
{
    static const char gap[] = "\n...\n";
    size_t kept = 2 * (size_t)KEPT_AT_EACH_END + strlen(gap);
    if (text->size > kept) {
        memmove(text->data + kept - KEPT_AT_EACH_END, text->data + text->size - KEPT_AT_EACH_END,
                KEPT_AT_EACH_END + 1);
        memcpy(text->data + KEPT_AT_EACH_END, gap, sizeof gap - 1);
        text->size = kept;
    }
}

void run_capture(struct text *channel, const char *bytes, size_t size)
{
    size_t from = channel->size;
    text_add_bytes(channel, bytes, size);
    if (channel->size > from) {
        shorten_blanks(channel, from);
        drop_middle(channel);
    }
}

void run_clear(struct run *run)
{
    struct run empty = {0};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_clear(&run->channels[i]);
        empty.channels[i] = run->channels[i];
    }
    *run = empty;
}

void run_free(struct run *run)
{
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_free(&run->channels[i]);
    }
}
