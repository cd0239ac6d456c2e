/*
 * A learning system's names say whose each file is. Without them, nothing says which folders hold
 * one student's work and which several's, and yet no student may drop out of the table unseen. So
 * every program is a student's, however deep it lies, unless the names or the code show that it
 * goes with another. And whatever else is found is one too, unless its name shows that it goes with
 * a program.
 */
#include "class/owners.h"

#include <stdlib.h>
#include <string.h>

#include "class/by_products.h"
#include "class/selection.h"
#include "class/versions.h"

struct search {
    struct intake *intake;
    bool takes_function;
    struct claims *claims;
};

/* What the programs of a folder say of its other items. */
struct group {
    struct upload *folder;
    bool is_class; /* it is known not to be one student's */
    bool in_canvas;
    bool *holds;                     /* for each item: it is a program, or has some, or a sender */
    size_t holders, senders;         /* the first count includes the second */
    const struct language *language; /* of one of the programs */
};

static void add_claim(struct search *search, struct claim claim)
{
    struct claims *claims = search->claims;
    struct claim *items = array_grow(claims->items, claims->count, sizeof *items);
    search->intake->out_of_memory |= !items;
    if (items) {
        claims->items = items;
        items[claims->count++] = claim;
    }
}

/* What was refused unread may be one too. */
static const struct upload *find_program(const struct upload *upload)
{
    bool is_one = upload->is_refused || (!upload->is_folder && language_of(upload_name(upload)));
    const struct upload *found = is_one ? upload : NULL;
    for (size_t i = 0; i < upload->count && !found; i++) {
        const struct upload *item = &upload->items[i];
        found = is_hidden_or_generated(upload_name(item)) ? NULL : find_program(item);
    }
    return found;
}

static void find_holders(struct group *group)
{
    for (size_t i = 0; i < group->folder->count; i++) {
        const struct upload *item = &group->folder->items[i];
        bool is_sent =
            sender_of(item, group->in_canvas).layout != LAYOUT_PLAIN || has_senders(item);
        const struct upload *program = group->is_class || !is_hidden_or_generated(upload_name(item))
                                           ? find_program(item)
                                           : NULL;
        group->holds[i] = is_sent || program;
        group->holders += group->holds[i];
        group->senders += is_sent;
        if (program && !group->language) {
            group->language = language_of(upload_name(program));
        }
    }
}

/* ---- Is a folder one student's? ---- */

/* As Main.java, src and main_v2.py are, or hw.py and hw_final.py. */
static bool are_named_as_one_work(const struct group *group)
{
    struct text first = {0}, rest = {0};
    bool are_impersonal = true, are_alike = true, has_version = false;
    for (size_t i = 0; i < group->folder->count; i++) {
        const char *name = upload_name(&group->folder->items[i]);
        if (!group->holds[i]) {
            continue;
        }
        text_clear(&rest);
        bool is_version = add_without_version(name, &rest);
        has_version |= is_version;
        are_impersonal &= is_impersonal(name, upload_name(group->folder)) ||
                          (is_version && is_impersonal(text_string(&rest), ""));
        text_add(&first, first.size == 0 ? text_string(&rest) : "");
        are_alike &= strcmp(text_string(&first), text_string(&rest)) == 0;
    }
    text_free(&first);
    text_free(&rest);
    return are_impersonal || (are_alike && has_version && group->holders > 1);
}

static bool make_one_program(struct search *search, const struct group *group)
{
    enum { MOST_FILES = 20 };
    struct offer offers[MOST_FILES];
    size_t count = 0;
    if (!group->language || !group->language->joining.join || group->holders > MOST_FILES) {
        return false;
    }
    for (size_t i = 0; i < group->folder->count; i++) {
        struct upload *item = &group->folder->items[i];
        if (group->holds[i]) {
            upload_read(search->intake, item);
        }
        if (group->holds[i] && item->contents.count == 1) {
            offers[count++] = (struct offer){item->contents.items, upload_name(item)};
        }
    }
    struct selection selection = {0};
    select_program(offers, count, search->takes_function, NULL, &selection);
    selection_free(&selection);
    return selection.joined > 1 && selection.joined == group->holders;
}

static bool is_one_students(struct search *search, const struct group *group)
{
    return !group->is_class && group->senders == 0 &&
           (group->holders == 0 || are_named_as_one_work(group) || make_one_program(search, group));
}

/* ---- The items of a folder that is not ---- */

static bool goes_with_program(const struct group *group, const struct upload *item)
{
    bool found = !group->is_class && group->holders == 1 &&
                 is_by_product(upload_name(item), group->language);
    for (size_t i = 0; i < group->folder->count && !found && !item->is_folder; i++) {
        const struct upload *other = &group->folder->items[i];
        found = group->holds[i] && is_named_after(text_string(&item->path),
                                                  text_string(&other->path), other->is_folder);
    }
    return found;
}

static void search_folder(struct search *search, struct upload *folder, bool is_class);

/* A class that was unzipped lies one folder down, with nothing beside that. */
static void search_items(struct search *search, const struct group *group)
{
    struct upload *folder = group->folder;
    for (size_t i = 0; i < folder->count; i++) {
        struct upload *item = &folder->items[i];
        struct sender sender = sender_of(item, group->in_canvas);
        bool is_the_program = group->holds[i] && group->holders == 1 && !group->is_class;
        if (!group->holds[i] && goes_with_program(group, item)) {
            continue;
        }
        if (sender.layout == LAYOUT_PLAIN && item->count > 0) {
            search_folder(search, item, group->is_class && folder->count == 1);
        } else {
            add_claim(search, (struct claim){item, sender, is_the_program ? folder : NULL});
        }
    }
}

static void search_folder(struct search *search, struct upload *folder, bool is_class)
{
    struct group group = {folder, is_class, is_from_canvas(folder),
                          .holds = calloc(folder->count + 1, sizeof(bool))};
    if (!group.holds) {
        search->intake->out_of_memory = true;
        return;
    }
    find_holders(&group);
    if (is_one_students(search, &group)) {
        add_claim(search, (struct claim){.upload = folder});
    } else {
        search_items(search, &group);
    }
    free(group.holds);
}

void find_owners(struct intake *intake, struct upload *folder, bool takes_function,
                 struct claims *claims)
{
    search_folder(&(struct search){intake, takes_function, claims}, folder, true);
}
