#include "base/note.h"

#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"

struct note note_about(struct note note, int line, const char *quote)
{
    struct text visible = {0};
    quote += strspn(quote, " \t");
    add_visible(quote, strcspn(quote, "\n"), &visible);
    size_t size = utf8_fit(text_string(&visible), visible.size, sizeof note.quote - sizeof "...");
    memcpy(note.quote, text_string(&visible), size);
    memcpy(note.quote + size, size < visible.size ? "..." : "\0\0\0", sizeof "...");
    note.line = line;
    text_free(&visible);
    return note;
}

static int place_of(const struct notes *notes, const char *id)
{
    int place = 0;
    while (place < notes->count && strcmp(notes->items[place].id, id) != 0) {
        place++;
    }
    return place;
}

bool notes_have(const struct notes *notes, struct note note)
{
    return place_of(notes, note.id) < notes->count;
}

void notes_add(struct notes *notes, struct note note)
{
    if (!notes_have(notes, note) && notes->count < MAX_NOTES) {
        notes->items[notes->count++] = note;
    }
}

void notes_add_all(struct notes *notes, const struct notes *more)
{
    for (int i = 0; i < more->count; i++) {
        notes_add(notes, more->items[i]);
    }
}

void notes_remove(struct notes *notes, struct note note)
{
    int place = place_of(notes, note.id);
    for (notes->count -= place < notes->count; place < notes->count; place++) {
        notes->items[place] = notes->items[place + 1];
    }
}

struct notes notes_select(const struct notes *notes, bool tolerated)
{
    struct notes selected = {0};
    for (int i = 0; i < notes->count; i++) {
        if ((notes->items[i].tolerated != NOT_TOLERATED) == tolerated) {
            selected.items[selected.count++] = notes->items[i];
        }
    }
    return selected;
}

const struct note *notes_find(const struct notes *notes, enum tolerance tolerated)
{
    for (int i = 0; i < notes->count; i++) {
        if (notes->items[i].tolerated == tolerated) {
            return &notes->items[i];
        }
    }
    return NULL;
}
