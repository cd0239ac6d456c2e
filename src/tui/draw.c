/* The palette, and text clipped and wrapped by the columns that it takes. */
#include "tui/draw.h"

#include <curses.h>
#include <string.h>

#include "base/columns.h"
#include "base/utf8.h"

enum { OWN = -1 }; /* the terminal's own colour, light or dark */

struct colours {
    short text, background;
};

static const struct {
    struct colours of_256, of_8;
    attr_t with_colour, without_colour;
} palette[STYLE_COUNT] = {
    [STYLE_PLAIN] = {{OWN, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [STYLE_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, A_BOLD},
    [STYLE_FAINT] = {{244, OWN}, {OWN, OWN}, A_NORMAL, A_DIM},
    [STYLE_TITLE] = {{231, 24}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [STYLE_KEY] = {{32, OWN}, {COLOR_CYAN, OWN}, A_BOLD, A_BOLD},
    [STYLE_GOOD] = {{34, OWN}, {COLOR_GREEN, OWN}, A_BOLD, A_BOLD},
    [STYLE_BAD] = {{167, OWN}, {COLOR_RED, OWN}, A_BOLD, A_BOLD},
    [STYLE_WHITE] = {{16, 254}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_NORMAL},
    [STYLE_RED] = {{16, 210}, {COLOR_WHITE, COLOR_RED}, A_NORMAL, A_NORMAL},
    [STYLE_BLUE] = {{16, 111}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_NORMAL},
    [STYLE_TILE] = {{16, 187}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_NORMAL},
    [STYLE_GOOD_TILE] = {{16, 114}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_BOLD},
    [STYLE_BAD_TILE] = {{16, 217}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_NORMAL},
    [STYLE_PLAYER_A] = {{231, 25}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE | A_BOLD},
    [STYLE_PLAYER_B] = {{231, 130}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_REVERSE | A_BOLD},
    [STYLE_MOVED] = {{226, 16}, {COLOR_YELLOW, COLOR_BLACK}, A_BOLD, A_REVERSE | A_BOLD},
};

static attr_t attributes[STYLE_COUNT];
static bool has_unicode;

void draw_prepare(bool colour, bool unicode)
{
    has_unicode = unicode;
    colour = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int style = 0; style < STYLE_COUNT; style++) {
        attributes[style] = palette[style].without_colour;
        if (colour) {
            struct colours pair = COLORS == 256 ? palette[style].of_256 : palette[style].of_8;
            init_pair((short)(style + 1), pair.text, pair.background);
            attributes[style] = palette[style].with_colour | COLOR_PAIR(style + 1);
        }
    }
}

struct area draw_begin(void)
{
    erase();
    return (struct area){0, 0, LINES, COLS};
}

void draw_show(void)
{
    refresh();
}

/* A newline ends the string too. */
int draw_text(struct area area, int row, int column, enum text_style style, const char *string)
{
    attrset(attributes[style]);
    while (*string && *string != '\n') {
        size_t size = utf8_read(string, strlen(string)).size;
        int width = columns_width(string, size);
        if (row >= 0 && row < area.height && column >= 0 && column + width <= area.width) {
            bool showable = size == 1 || has_unicode;
            mvaddnstr(area.top + row, area.left + column, showable ? string : "??",
                      showable ? (int)size : width);
        }
        string += size;
        column += width;
    }
    return column;
}

int draw_repeated(struct area area, int row, int column, enum text_style style, const char *string,
                  int times)
{
    for (int i = 0; i < times; i++) {
        column = draw_text(area, row, column, style, string);
    }
    return column;
}

int draw_paragraph(struct area area, int row, enum text_style style, const char *paragraph)
{
    struct text wrapped = {0};
    columns_wrap(paragraph, 0, area.width, &wrapped);
    for (const char *line = text_string(&wrapped); *line; row++) {
        draw_text(area, row, 0, style, line);
        line = next_line(line);
    }
    text_free(&wrapped);
    return row;
}

int text_width(const char *string)
{
    return columns_width(string, strlen(string));
}

const char *symbol_or_ascii(const char *unicode, const char *ascii)
{
    return has_unicode ? unicode : ascii;
}
