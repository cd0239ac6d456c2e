/* Writing on the screen. Colour only repeats what the characters already say. */
#ifndef MALPAN_TUI_DRAW_H
#define MALPAN_TUI_DRAW_H

#include <stdbool.h>

enum text_style {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WHITE,
    STYLE_RED,
    STYLE_BLUE,
    STYLE_TILE,
    STYLE_GOOD_TILE,
    STYLE_BAD_TILE,
    STYLE_PLAYER_A,
    STYLE_PLAYER_B,
    STYLE_MOVED,
    STYLE_COUNT
};

struct area {
    int top, left, height, width;
};

/* Called by terminal_open. Without `unicode`, only ASCII is shown. */
void draw_prepare(bool colour, bool unicode);

/* Wipes the screen for a new drawing, and returns all of it. Nothing shows until draw_show. */
struct area draw_begin(void);
void draw_show(void);

/* Writes as much of one line as fits in the area, at a row and column within it. Returns the
 * column after the whole string. */
int draw_text(struct area area, int row, int column, enum text_style style, const char *string);
int draw_repeated(struct area area, int row, int column, enum text_style style, const char *string,
                  int times);

/* Writes a paragraph from that row, which may lie above the area. Returns the row after it. */
int draw_paragraph(struct area area, int row, enum text_style style, const char *paragraph);

int text_width(const char *string);

/* The first, on a terminal that can show it. */
const char *symbol_or_ascii(const char *unicode, const char *ascii);

#endif
