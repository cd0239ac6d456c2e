#include "class/uploads.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "class/by_products.h"
#include "os/files.h"

/* NULL when memory runs out. */
static struct upload *add_item(struct intake *intake, struct upload *folder, const char *path,
                               size_t size)
{
    struct upload *items = array_grow(folder->items, folder->count, sizeof *items);
    if (!items) {
        intake->out_of_memory = true;
        return NULL;
    }
    folder->items = items;
    struct upload *added = &items[folder->count++];
    *added = (struct upload){.is_in_zip = folder->is_in_zip};
    text_add_bytes(&added->path, path, size);
    intake->out_of_memory |= added->path.failed;
    return added;
}

/* ---- On disk ---- */

static void refuse_as_unreadable(const struct intake *intake, struct upload *upload, int error)
{
    upload->is_refused = upload->is_read = true;
    refuse(&upload->contents, say(intake->words, "cannot read %s: %s"), text_string(&upload->path),
           say(intake->words, strerror(error)));
}

static void add_below(struct intake *intake, struct upload *folder, const char *path,
                      const struct folder_trail *trail);

/* False if all that is in it is the check's own, as in a folder of feedback. */
static bool list_folder(struct intake *intake, struct upload *folder,
                        const struct folder_trail *parent)
{
    const struct folder_trail trail = {text_string(&folder->path), parent};
    struct listing listing;
    if (os_leads_back(trail.path, parent)) {
        refuse(&folder->contents, say(intake->words, "%s leads back to a folder that it is in"),
               trail.path);
        return true;
    }
    if (!os_list_folder(trail.path, &listing)) {
        refuse_as_unreadable(intake, folder, errno);
        return true;
    }
    struct text path = {0};
    bool has_any = listing.count == 0;
    for (size_t i = 0; i < listing.count; i++) {
        os_join_path(trail.path, listing.names[i], &path);
        if (intake->admits(intake->user, text_string(&path), trail.path)) {
            add_below(intake, folder, text_string(&path), &trail);
            has_any |= is_tool_file(listing.names[i]);
        }
    }
    intake->out_of_memory |= path.failed;
    text_free(&path);
    listing_free(&listing);
    return has_any || folder->count > 0;
}

static void add_below(struct intake *intake, struct upload *folder, const char *path,
                      const struct folder_trail *trail)
{
    bool is_missing = !os_exists(path);
    struct upload *added = is_missing || !is_tool_file(os_last_name(path))
                               ? add_item(intake, folder, path, strlen(path))
                               : NULL;
    if (added && is_missing) {
        refuse_as_unreadable(intake, added, ENOENT);
    } else if (added && os_is_folder(path)) {
        added->is_folder = true;
        if (!list_folder(intake, added, trail)) {
            upload_free(&folder->items[--folder->count]);
        }
    }
}

void upload_add(struct intake *intake, struct upload *folder, const char *path)
{
    add_below(intake, folder, path, NULL);
}

void upload_read(struct intake *intake, struct upload *upload)
{
    if (!upload->is_read && !upload->is_folder) {
        read_from_disk(intake, text_string(&upload->path), &upload->contents);
    }
    upload->is_read = true;
}

/* ---- In a zip, which has only a list of paths ---- */

enum { MOST_ENTRIES = 50000, LONGEST_NAME = 1000 };

/* It unpacks nothing, so a zip that is past the limit is refused at once. */
static bool can_be_listed(const struct intake *intake, const char *path, struct text *trouble)
{
    struct zip *zip = open_zip(intake, path, NULL, trouble);
    int count = 0;
    size_t longest = 0;
    for (struct zip_entry entry; zip && count <= MOST_ENTRIES && zip_next(zip, &entry); count++) {
        longest = strlen(entry.name) > longest ? strlen(entry.name) : longest;
    }
    if (count > MOST_ENTRIES || longest > LONGEST_NAME) {
        text_format(
            trouble,
            say(intake->words, "%s is past the limit of %d entries, or of %d bytes in a name"),
            path, MOST_ENTRIES, LONGEST_NAME);
    } else if (zip && !zip_has_ended(zip)) {
        text_format(trouble, say(intake->words, "%s is not a zip, or is damaged or cut short"),
                    path);
    }
    zip_close(zip);
    return trouble->size == 0;
}

static void read_entries(struct intake *intake, struct zip *zip, const char *root,
                         struct upload *list)
{
    struct text path = {0};
    for (struct zip_entry entry; zip_next(zip, &entry) && !intake->out_of_memory;) {
        name_entry(root, &entry, &path);
        const char *name = path.failed ? "" : path.data + strlen(root);
        bool leads_out = leads_outside(name);
        bool is_skipped = leads_out ? entry.kind == ZIP_FOLDER : has_part(name, is_tool_file);
        struct upload *added =
            *name && !is_skipped ? add_item(intake, list, path.data, path.size) : NULL;
        if (added && entry.kind != ZIP_FOLDER) {
            added->is_refused = leads_out || entry.kind == ZIP_LINK;
            added->is_read = true;
            read_from_zip(intake, zip, &entry, path.data, &added->contents);
        }
    }
    intake->out_of_memory |= path.failed;
    text_free(&path);
}

static int by_path(const void *one, const void *other)
{
    const struct upload *left = one, *right = other;
    return strcmp(text_string(&left->path), text_string(&right->path));
}

/* The paths come in order, so a file's folder is the last in its parent, if it is there yet. One
 * that leads outside stays in the folder that it leaves from. */
static void place_in_tree(struct intake *intake, struct upload *folder, size_t root_size,
                          struct upload *file)
{
    const char *path = text_string(&file->path);
    const char *way_out = path + root_size + size_inside_zip(path + root_size);
    const char *slash = strchr(path + root_size, '/');
    for (; folder && slash && slash < way_out; slash = strchr(slash + 1, '/')) {
        size_t size = (size_t)(slash - path);
        struct upload *last = folder->count > 0 ? &folder->items[folder->count - 1] : NULL;
        bool is_there = last && last->is_folder && last->path.size == size &&
                        memcmp(last->path.data, path, size) == 0;
        folder = is_there ? last : add_item(intake, folder, path, size);
        if (folder) {
            folder->is_folder = true;
        }
    }
    struct upload *added = folder && file->is_read ? add_item(intake, folder, "", 0) : NULL;
    if (added) {
        upload_free(added);
        *added = *file;
        *file = (struct upload){0};
    }
}

bool upload_open_zip(struct intake *intake, struct upload *upload, const char *root,
                     struct text *trouble)
{
    const char *path = text_string(&upload->path);
    struct zip *zip =
        can_be_listed(intake, path, trouble) ? open_zip(intake, path, NULL, trouble) : NULL;
    if (!zip) {
        return false;
    }
    struct upload list = {.is_in_zip = true};
    read_entries(intake, zip, root, &list);
    zip_close(zip);
    if (list.count > 1) {
        qsort(list.items, list.count, sizeof *list.items, by_path);
    }
    upload->is_folder = upload->is_in_zip = true;
    for (size_t i = 0; i < list.count && !intake->out_of_memory; i++) {
        place_in_tree(intake, upload, strlen(root), &list.items[i]);
    }
    upload_free(&list);
    return true;
}

const char *upload_name(const struct upload *upload)
{
    return os_last_name(text_string(&upload->path));
}

void upload_free(struct upload *upload)
{
    for (size_t i = 0; i < upload->count; i++) {
        upload_free(&upload->items[i]);
    }
    free(upload->items);
    text_free(&upload->path);
    contents_free(&upload->contents);
    *upload = (struct upload){0};
}
