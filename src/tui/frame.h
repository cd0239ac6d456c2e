/* What both screens share: a title, the board, notes beside or below it, the keys, and help. */
#ifndef MALPAN_TUI_FRAME_H
#define MALPAN_TUI_FRAME_H

#include "tui/grid.h"

/* A key's line in the help. Those with a `label` are also listed at the foot of the screen. */
struct key_use {
    const char *keys, *ascii_keys; /* the second is NULL if the first is ASCII already */
    const char *label, *help;      /* to be translated */
};

enum { MAX_NOTES = 64 };

/* Start from {0}. Before each drawing, call frame_begin and then say what there is to show. */
struct frame {
    struct grid grid;
    struct cell focus;
    struct text status;         /* for the right of the title */
    const struct key_use *keys; /* ends with an empty one */

    /* The most important first, since a small window leaves out the rest. */
    struct frame_note {
        enum text_style style;
        struct text text;
    } notes[MAX_NOTES];
    int note_count;

    /* What the user has done to the view. */
    struct cell corner;
    bool panned;
    bool shows_help;
    int help_row;
};

void frame_begin(struct frame *frame);
/* Starts a paragraph and returns its text. An empty one is a gap, where there is room for gaps. */
struct text *frame_note(struct frame *frame, enum text_style style);
void frame_draw(struct frame *frame);

/* Acts on the keys for help and for scrolling, and returns any other key, or PRESS_NOTHING. */
int frame_filter_key(struct frame *frame, int key);

void frame_free(struct frame *frame);

#endif
