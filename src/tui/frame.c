/* Shares out the window, afresh at every drawing, so that a resize needs no care of its own. */
#include "tui/frame.h"

#include "base/catalogue.h"
#include "tui/terminal.h"

enum {
    LEAST_HEIGHT = 7,
    LEAST_WIDTH = 20,
    NOTES_LEAST_WIDTH = 32,
    NOTES_MOST_WIDTH = 64,
    NOTES_LEAST_HEIGHT = 5,
    NOTES_GAP = 3,
    HELP_MOST_WIDTH = 90,
    HELP_KEYS_WIDTH = 14,
    NARROW_WIDTH = 50,
    HELP_PAGE = 10,
    PAN_STEP = 4
};

static const struct key_use common_keys[] = {
    {"Shift ←↑↓→", "Shift arrows", NULL, N_("Scroll a board that is larger than the window")},
    {"?", NULL, N_("help"), N_("Show or hide this help")},
    {"q", NULL, N_("quit"), N_("Leave the game")},
    {0},
};

static const struct key_use pan_keys[] = {
    {"Shift ←↑↓→", "Shift arrows", N_("scroll"), NULL},
    {0},
};

static const struct key_use help_keys[] = {
    {"↑↓", "Up/Down", N_("scroll"), NULL},
    {0},
};

void frame_begin(struct frame *frame)
{
    frame->note_count = 0;
    text_clear(&frame->status);
}

struct text *frame_note(struct frame *frame, enum text_style style)
{
    frame->note_count += frame->note_count < MAX_NOTES;
    struct frame_note *note = &frame->notes[frame->note_count - 1];
    note->style = style;
    text_clear(&note->text);
    return &note->text;
}

void frame_free(struct frame *frame)
{
    text_free(&frame->status);
    for (int i = 0; i < MAX_NOTES; i++) {
        text_free(&frame->notes[i].text);
    }
}

/* ---- The title and the foot ---- */

/* The status matters more than the name, and is written over it in a narrow window. */
static void draw_title(const struct frame *frame, struct area window)
{
    const malpan_game *game = frame->grid.position->game;
    const char *status = text_string(&frame->status);
    int status_column = window.width - text_width(status) - 1;
    draw_repeated(window, 0, 0, STYLE_TITLE, " ", window.width);
    if (1 + text_width(_(game->title)) < status_column) {
        draw_text(window, 0, 1, STYLE_TITLE, _(game->title));
    }
    if (status_column >= 0) {
        draw_text(window, 0, status_column, STYLE_TITLE, status);
    } else {
        draw_paragraph((struct area){0, 0, 1, window.width}, 0, STYLE_TITLE, status);
    }
}

static const char *keys_of(const struct key_use *use)
{
    return use->ascii_keys ? symbol_or_ascii(use->keys, use->ascii_keys) : use->keys;
}

/* Lists as many keys as fit in the area, and returns the columns that they take. */
static int list_keys(const struct key_use *use, struct area area, int room)
{
    int column = 0;
    for (; use->keys; use++) {
        if (use->label &&
            column + text_width(keys_of(use)) + 1 + text_width(_(use->label)) <= room) {
            column = draw_text(area, 0, column, STYLE_KEY, keys_of(use)) + 1;
            column = draw_text(area, 0, column, STYLE_PLAIN, _(use->label)) + 2;
        }
    }
    return column;
}

/* Help and the way out are always there. */
static void draw_foot(const struct frame *frame, struct area window, bool board_is_cut)
{
    int room = window.width - 1;
    int pan_room = board_is_cut && window.width > NARROW_WIDTH ? room : 0;
    int reserved = list_keys(common_keys, (struct area){0}, room) +
                   list_keys(pan_keys, (struct area){0}, pan_room);
    struct area foot = {window.height - 1, 1, 1, room};
    foot.left += list_keys(frame->shows_help ? help_keys : frame->keys, foot, room - reserved);
    foot.left += list_keys(pan_keys, foot, pan_room);
    list_keys(common_keys, foot, room);
}

/* ---- Help ---- */

static int explain_keys(const struct key_use *use, struct area area, int row)
{
    bool below = area.width < NARROW_WIDTH;
    int indent = below ? 2 : HELP_KEYS_WIDTH;
    struct area right = {area.top, area.left + indent, area.height, area.width - indent};
    for (; use->keys; use++) {
        if (use->help) {
            draw_text(area, row, 0, STYLE_KEY, keys_of(use));
            row = draw_paragraph(right, row + below, STYLE_PLAIN, _(use->help));
        }
    }
    return row;
}

/* Returns the row after the last. */
static int write_help(const struct frame *frame, struct area area, int row)
{
    row = explain_keys(frame->keys, area, row);
    row = explain_keys(common_keys, area, row);
    for (const char *const *rule = frame->grid.position->game->rules; *rule; rule++) {
        row = draw_paragraph(area, row + 1, STYLE_PLAIN, _(*rule));
    }
    return row;
}

static void draw_help(struct frame *frame, struct area body)
{
    body.width = body.width < HELP_MOST_WIDTH ? body.width : HELP_MOST_WIDTH;
    int last_row = write_help(frame, (struct area){.width = body.width}, 0) - body.height;
    frame->help_row = frame->help_row > last_row ? last_row : frame->help_row;
    frame->help_row = frame->help_row < 0 ? 0 : frame->help_row;
    write_help(frame, body, -frame->help_row);
}

/* ---- The board and the notes ---- */

static void draw_notes(const struct frame *frame, struct area area)
{
    bool roomy = area.height > 2 * NOTES_LEAST_HEIGHT;
    for (int i = 0, row = 0; i < frame->note_count; i++) {
        const struct frame_note *note = &frame->notes[i];
        const char *paragraph = text_string(&note->text);
        if (!*paragraph) {
            row += roomy && row > 0;
            continue;
        }
        /* Half an old sentence is worse than none. */
        int end = draw_paragraph((struct area){.width = area.width}, row, note->style, paragraph);
        if (note->style == STYLE_FAINT && end > area.height) {
            return;
        }
        row = draw_paragraph(area, row, note->style, paragraph);
    }
}

/* Returns whether the whole board is in sight. */
static bool draw_game(struct frame *frame, struct area body)
{
    struct area left = body, upper = body;
    left.width -= NOTES_LEAST_WIDTH + NOTES_GAP;
    upper.height -= body.height > 2 * NOTES_LEAST_HEIGHT ? NOTES_LEAST_HEIGHT : body.height / 2;

    struct cell_shape shape;
    bool beside = grid_fit(&frame->grid, left, &shape);
    if (!beside && !grid_fit(&frame->grid, upper, &shape)) {
        /* A board that is only too tall gains rows by having the notes beside it. */
        shape = grid_fit_partly(&frame->grid, upper);
        beside = grid_extent(&frame->grid, shape, upper).width <= left.width;
    }
    struct area board = grid_extent(&frame->grid, shape, beside ? left : upper);
    bool whole =
        grid_draw(&frame->grid, shape, board, &frame->corner, frame->panned ? NULL : &frame->focus);

    struct area notes = body;
    if (beside) {
        notes.top++;
        notes.height--;
        notes.left += board.width + NOTES_GAP;
        notes.width -= board.width + NOTES_GAP;
        notes.width = notes.width < NOTES_MOST_WIDTH ? notes.width : NOTES_MOST_WIDTH;
    } else {
        int taken = board.height + (body.height - board.height >= NOTES_LEAST_HEIGHT);
        notes.top += taken;
        notes.height -= taken;
    }
    draw_notes(frame, notes);
    return whole;
}

void frame_draw(struct frame *frame)
{
    struct area window = draw_begin();
    if (window.height < LEAST_HEIGHT || window.width < LEAST_WIDTH) {
        draw_paragraph(window, 0, STYLE_PLAIN, _("Window too small. q quits."));
    } else {
        struct area body = {1, 1, window.height - 2, window.width - 2};
        bool board_is_cut = false;
        if (frame->shows_help) {
            draw_help(frame, body);
        } else {
            board_is_cut = !draw_game(frame, body);
        }
        draw_title(frame, window);
        draw_foot(frame, window, board_is_cut);
    }
    draw_show();
}

/* ---- Keys ---- */

static void scroll_or_leave_help(struct frame *frame, int key)
{
    int rows = (key == PRESS_DOWN) - (key == PRESS_UP) +
               HELP_PAGE * ((key == PRESS_PAGE_DOWN) - (key == PRESS_PAGE_UP));
    frame->help_row += rows;
    frame->shows_help = rows != 0;
}

int frame_filter_key(struct frame *frame, int key)
{
    int down = (key == PRESS_SHIFT_DOWN) - (key == PRESS_SHIFT_UP);
    int right = (key == PRESS_SHIFT_RIGHT) - (key == PRESS_SHIFT_LEFT);
    if (key == PRESS_NOTHING || key == PRESS_QUIT) {
        return key;
    }
    if (frame->shows_help) {
        scroll_or_leave_help(frame, key);
    } else if (key == '?') {
        frame->shows_help = true;
        frame->help_row = 0;
    } else if (down || right) {
        frame->corner =
            cell_at(frame->corner.row + PAN_STEP * down, frame->corner.column + PAN_STEP * right);
        frame->panned = true;
    } else {
        frame->panned = false;
        return key;
    }
    return PRESS_NOTHING;
}
