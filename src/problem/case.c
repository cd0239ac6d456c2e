#include "problem/case.h"

#include <stdlib.h>
#include <string.h>

static void read_text(bool (*load)(const char *path, struct text *out), const char *text_or_path,
                      struct text *out)
{
    if (load) {
        out->failed |= !load(text_or_path, out);
    } else {
        text_add(out, text_or_path);
    }
}

void case_read_input(const struct test_case *test, bool is_plain, struct text *out)
{
    read_text(test->load, is_plain && test->plain ? test->plain : test->input, out);
}

void case_read_answer(const struct test_case *test, struct text *out)
{
    read_text(test->has_made_answer ? NULL : test->load, test->answer, out);
}

bool same_case(const struct test_case *one, const struct test_case *other)
{
    return one->size == other->size && strcmp(one->input, other->input) == 0;
}

/* A case and its strings are one block. */
bool case_list_add(struct case_list *list, struct test_case test)
{
    const char **strings[] = {&test.name, &test.input, &test.answer, &test.plain, &test.request};
    size_t size = sizeof test;
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        size += *strings[i] ? strlen(*strings[i]) + 1 : 0;
    }
    struct test_case **items = array_grow(list->items, list->count, sizeof(struct test_case *));
    struct test_case *added = items ? malloc(size) : NULL;
    list->items = items ? items : list->items;
    if (!added) {
        return false;
    }
    char *room = (char *)(added + 1);
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        size = *strings[i] ? strlen(*strings[i]) + 1 : 0;
        *strings[i] = size > 0 ? memcpy(room, *strings[i], size) : NULL;
        room += size;
    }
    *added = test;
    list->items[list->count++] = added;
    return true;
}

void case_list_cut(struct case_list *list, size_t count)
{
    while (list->count > count) {
        free(list->items[--list->count]);
    }
    if (count == 0) {
        free(list->items);
        list->items = NULL;
    }
}
