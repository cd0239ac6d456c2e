/* The palette, and text clipped and wrapped by the columns that it takes. */
#include "tui/ink.h"

#include <curses.h>
#include <string.h>

#include "base/columns.h"
#include "core/decoder.h"

enum { OWN = -1 }; /* the terminal's own colour, light or dark */

struct colours {
    short text, background;
};

static const struct {
    struct colours of_256, of_8;
    attr_t with_colour, without_colour;
} palette[INK_COUNT] = {
    [INK_PLAIN] = {{OWN, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [INK_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, A_BOLD},
    [INK_FAINT] = {{244, OWN}, {OWN, OWN}, A_NORMAL, A_DIM},
    [INK_TITLE] = {{231, 24}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [INK_KEY] = {{32, OWN}, {COLOR_CYAN, OWN}, A_BOLD, A_BOLD},
    [INK_GOOD] = {{34, OWN}, {COLOR_GREEN, OWN}, A_BOLD, A_BOLD},
    [INK_BAD] = {{167, OWN}, {COLOR_RED, OWN}, A_BOLD, A_BOLD},
    [INK_WHITE] = {{16, 254}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_NORMAL},
    [INK_RED] = {{16, 210}, {COLOR_WHITE, COLOR_RED}, A_NORMAL, A_NORMAL},
    [INK_BLUE] = {{16, 111}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_NORMAL},
    [INK_TILE] = {{16, 187}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_NORMAL},
    [INK_GOOD_TILE] = {{16, 114}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_BOLD},
    [INK_BAD_TILE] = {{16, 217}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_NORMAL},
    [INK_PLAYER_A] = {{231, 25}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE | A_BOLD},
    [INK_PLAYER_B] = {{231, 130}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_REVERSE | A_BOLD},
    [INK_MOVED] = {{226, 16}, {COLOR_YELLOW, COLOR_BLACK}, A_BOLD, A_REVERSE | A_BOLD},
};

static attr_t attributes[INK_COUNT];
static bool has_unicode;

void ink_prepare(bool colour, bool unicode)
{
    has_unicode = unicode;
    colour = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        attributes[ink] = palette[ink].without_colour;
        if (colour) {
            struct colours pair = COLORS == 256 ? palette[ink].of_256 : palette[ink].of_8;
            init_pair((short)(ink + 1), pair.text, pair.background);
            attributes[ink] = palette[ink].with_colour | COLOR_PAIR(ink + 1);
        }
    }
}

struct area ink_begin(void)
{
    erase();
    return (struct area){0, 0, LINES, COLS};
}

void ink_show(void)
{
    refresh();
}

static size_t character_size(const char *string)
{
    size_t size = 1;
    while (continues_character(string[size])) {
        size++;
    }
    return size;
}

/* A newline ends the string too. */
int ink_write(struct area area, int row, int column, enum ink ink, const char *string)
{
    attrset(attributes[ink]);
    while (*string && *string != '\n') {
        size_t size = character_size(string);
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

int ink_repeat(struct area area, int row, int column, enum ink ink, const char *string, int times)
{
    for (int i = 0; i < times; i++) {
        column = ink_write(area, row, column, ink, string);
    }
    return column;
}

int ink_paragraph(struct area area, int row, enum ink ink, const char *paragraph)
{
    struct text wrapped = {0};
    columns_wrap(paragraph, 0, area.width, &wrapped);
    for (const char *line = text_string(&wrapped); *line; row++) {
        ink_write(area, row, 0, ink, line);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    text_free(&wrapped);
    return row;
}

int ink_width(const char *string)
{
    return columns_width(string, strlen(string));
}

const char *ink_symbol(const char *unicode, const char *ascii)
{
    return has_unicode ? unicode : ascii;
}
