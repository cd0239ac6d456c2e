#include "class/layouts.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

static struct sender read_moodle_name(const char *name)
{
    static const char mark[] = "_assignsubmission_";
    const char *found = strstr(name, mark);
    const char *id = found;
    while (id && id > name && isdigit((unsigned char)id[-1])) {
        id--;
    }
    if (id == found || id == name || id[-1] != '_') {
        return (struct sender){0};
    }
    const char *end = found + strlen(mark);
    end += strcspn(end, "_");
    return (struct sender){LAYOUT_MOODLE,
                           {name, (size_t)(id - 1 - name)},
                           {id, (size_t)(found - id)},
                           .prefix_size = (size_t)(end - name) + (*end == '_')};
}

/* The size of a number of Canvas's and the _ after it, or 0. */
static size_t number_size(const char *at)
{
    size_t size = strspn(at, digits);
    return size > 0 && *at != '0' && at[size] == '_' ? size + 1 : 0;
}

/* With anonymous marking there is no name, and the id is such as anon_3xK9a. */
static size_t id_size(const char *at, bool has_name)
{
    if (has_name || !starts_with(at, "anon_")) {
        return has_name ? number_size(at) : 0;
    }
    size_t size = strlen("anon_") + strcspn(at + strlen("anon_"), "_");
    return at[size] == '_' ? size + 1 : 0;
}

static struct sender read_canvas_name(const char *name)
{
    for (const char *at = name; *at; at += strcspn(at, "_"), at += *at == '_') {
        bool is_late = starts_with(at, "LATE_");
        const char *id = at + (is_late ? strlen("LATE_") : 0);
        size_t size = id_size(id, at > name);
        const char *rest = id + size;
        bool is_page = strcmp(rest, "text.html") == 0 || strcmp(rest, "link.html") == 0;
        if (size > 0 && (is_page || number_size(rest) > 0)) {
            struct slice own_id = {id, size - 1};
            return (struct sender){
                LAYOUT_CANVAS, at > name ? (struct slice){name, (size_t)(at - 1 - name)} : own_id,
                own_id, is_late, (size_t)(rest - name) + number_size(rest)};
        }
        if (size > 0) {
            break;
        }
    }
    return (struct sender){0};
}

struct sender sender_of(const struct upload *upload, bool in_canvas)
{
    struct sender sender = read_moodle_name(upload_name(upload));
    return sender.layout == LAYOUT_PLAIN && in_canvas && !upload->is_folder
               ? read_canvas_name(upload_name(upload))
               : sender;
}

static bool are_equal(struct slice one, struct slice other)
{
    return one.size == other.size && shared_start(one, other) == one.size;
}

/* It is empty for online text. */
static struct slice file_id_of(const struct upload *upload, struct sender sender)
{
    const char *start = sender.id.start + sender.id.size + 1;
    return (struct slice){start, (size_t)(upload_name(upload) + sender.prefix_size - start)};
}

/* Names such as hw_3_20240001_kim.py and kim_20240001_3_hw.py fit too. But no download has one id
 * for all of many files, or gives every file the same number. */
bool is_from_canvas(const struct upload *folder)
{
    enum { MANY = 4 };
    struct sender first = {0};
    struct slice first_file = {"", 0};
    size_t count = 0, of_first_sender = 0, of_first_file = 0;
    for (size_t i = 0; i < folder->count; i++) {
        struct sender sender = sender_of(&folder->items[i], true);
        if (sender.layout == LAYOUT_CANVAS) {
            struct slice file = file_id_of(&folder->items[i], sender);
            if (count++ == 0) {
                first = sender;
                first_file = file;
            }
            of_first_sender += are_equal(sender.id, first.id);
            of_first_file += file.size > 0 && are_equal(file, first_file);
        }
    }
    return 2 * count > folder->count && (count < MANY || of_first_sender < count) &&
           (count == 1 || of_first_file < count);
}

bool has_senders(const struct upload *folder)
{
    bool found = is_from_canvas(folder);
    for (size_t i = 0; i < folder->count && !found; i++) {
        found = sender_of(&folder->items[i], false).layout != LAYOUT_PLAIN ||
                has_senders(&folder->items[i]);
    }
    return found;
}

/* Both systems go by the numbers in a name, so its ending may be that of a page. */
void name_feedback(const struct upload *upload, struct sender sender, struct text *out)
{
    const char *name = upload_name(upload);
    if (sender.layout == LAYOUT_MOODLE && upload->is_folder) {
        text_format(out, "%s/feedback.html", name);
    } else if (sender.layout == LAYOUT_MOODLE) {
        text_format(out, "%.*sfeedback.html", (int)sender.prefix_size, name);
    } else {
        text_format(out, "%s%s", name, kind_of_file(name) == FILE_ONLINE_TEXT ? "" : ".html");
    }
}
