/* Writing on the screen. Colour only repeats what the characters already say. */
#ifndef MALPAN_TUI_INK_H
#define MALPAN_TUI_INK_H

#include <stdbool.h>

enum ink {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_BAD,
    INK_WHITE,
    INK_RED,
    INK_BLUE,
    INK_TILE,
    INK_GOOD_TILE,
    INK_BAD_TILE,
    INK_PLAYER_A,
    INK_PLAYER_B,
    INK_MOVED,
    INK_COUNT
};

struct area {
    int top, left, height, width;
};

/* Called by terminal_open. Without `unicode`, only ASCII is shown. */
void ink_prepare(bool colour, bool unicode);

/* Wipes the screen for a new drawing, and returns all of it. Nothing shows until ink_show. */
struct area ink_begin(void);
void ink_show(void);

/* Writes as much of one line as fits in the area, at a row and column within it. Returns the
 * column after the whole string. */
int ink_write(struct area area, int row, int column, enum ink ink, const char *string);
int ink_repeat(struct area area, int row, int column, enum ink ink, const char *string, int times);

/* Writes a paragraph from that row, which may lie above the area. Returns the row after it. */
int ink_paragraph(struct area area, int row, enum ink ink, const char *paragraph);

int ink_width(const char *string);

/* The first, on a terminal that can show it. */
const char *ink_symbol(const char *unicode, const char *ascii);

#endif
