#include "format/choices.h"

#include <stdlib.h>

void choices_add(struct choices *choices, struct choice choice)
{
    if (choices->count < MOST_CHOICES && !choices->failed) {
        struct choice *items = array_grow(choices->items, choices->count, sizeof *items);
        choices->failed = !items;
        if (items) {
            choices->items = items;
            choices->items[choices->count++] = choice;
        }
    }
}

void choices_add_part(struct choices *choices, const struct choices *other, size_t first,
                      size_t end)
{
    for (; first < end && first < other->count; first++) {
        choices_add(choices, other->items[first]);
    }
}

void choices_free(struct choices *choices)
{
    free(choices->items);
    *choices = (struct choices){0};
}
