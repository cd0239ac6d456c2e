#include "cli/commands/gen_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/messages.h"
#include "cli/outputs.h"
#include "gen/record.h"

enum { MOST_BYTES_READ = 1 << 24 };

static const char *path_of(struct set_folder *folder, const char *name)
{
    folder->path.size = folder->path_size;
    text_add(&folder->path, name);
    return folder->path.failed ? "" : text_string(&folder->path);
}

static int by_name(const void *name, const void *listed)
{
    return strcmp(name, *(char *const *)listed);
}

/* NULL if the folder has no such file. */
static enum standing *standing_of(const struct set_folder *folder, const char *name)
{
    char **names = folder->listing.names;
    char **found =
        names ? bsearch(name, names, folder->listing.count, sizeof *names, by_name) : NULL;
    return found ? &folder->standings[found - names] : NULL;
}

/* Only an ordinary file is opened, since a pipe would never end. */
static bool read_from(struct set_folder *folder, const char *name, struct text *contents)
{
    struct file_identity identity = {0};
    os_identify(path_of(folder, name), &identity);
    text_clear(contents);
    return identity.is_file && os_read_file(path_of(folder, name), MOST_BYTES_READ, contents);
}

static void find_older_set(struct set_folder *folder)
{
    struct text record = {0}, name = {0}, contents = {0}, fresh = {0};
    folder->has_record = read_from(folder, RECORD_NAME, &record) &&
                         strncmp(text_string(&record), RECORD_HEADING, strlen(RECORD_HEADING)) == 0;
    for (const char *line = text_string(&record); folder->has_record && *line;
         line = next_line(line)) {
        size_t size = strcspn(line, "\n");
        size_t skipped = size > RECORD_SUM_SIZE ? RECORD_SUM_SIZE + 1 : size;
        text_clear(&name);
        text_add_bytes(&name, line + skipped, size - skipped);
        enum standing *standing = standing_of(folder, text_string(&name));
        if (standing) {
            bool was_read = read_from(folder, text_string(&name), &contents);
            text_clear(&fresh);
            record_add(&fresh, text_string(&name), &contents);
            bool same = was_read && strncmp(text_string(&fresh), line, RECORD_SUM_SIZE) == 0;
            *standing = same ? OF_OLDER_SET : EDITED;
        }
    }
    text_free(&record);
    text_free(&name);
    text_free(&contents);
    text_free(&fresh);
}

static bool look_into(struct set_folder *folder, const char *path)
{
    if (!os_make_folder(path)) {
        complain(_("cannot make the folder %s: %s"), path, _(strerror(errno)));
        return false;
    }
    if (!os_list_folder(path, &folder->listing)) {
        complain(_("cannot read %s: %s"), path, _(strerror(errno)));
        return false;
    }
    text_format(&folder->path, "%s%s", path, *os_last_name(path) ? "/" : "");
    folder->path_size = folder->path.size;
    folder->standings = calloc(folder->listing.count + 1, sizeof *folder->standings);
    if (!folder->standings || folder->path.failed) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
    }
    find_older_set(folder);
    return true;
}

/* The record is the file after the set's last. */
static const char *name_of(const struct set_files *set, size_t file, struct text *name)
{
    text_clear(name);
    if (file == set->count) {
        return RECORD_NAME;
    }
    set->name(set->set, file, name);
    return text_string(name);
}

/* ---- Refusals ---- */

static bool may_write_all(struct set_folder *folder, const struct set_files *set, bool force)
{
    struct file_uses uses = {0};
    struct text buffer = {0};
    bool may = true;
    for (size_t file = 0; may && file <= set->count; file++) {
        const char *name = name_of(set, file, &buffer);
        enum standing *standing = standing_of(folder, name);
        const char *path = path_of(folder, name);
        may = force || !os_exists(path) || (folder->has_record && strcmp(name, RECORD_NAME) == 0);
        if (!may) {
            complain(_("%s exists already, so nothing was written; --force replaces it"), path);
        } else if (standing) {
            *standing = REPLACED;
        }
    }
    for (size_t file = 0; may && file <= set->count; file++) {
        will_write(&uses, path_of(folder, name_of(set, file, &buffer)));
    }
    text_free(&buffer);
    return may && outputs_are_safe(&uses);
}

static bool leaves_no_other_set(struct set_folder *folder, const struct set_files *set, bool force)
{
    for (size_t i = 0; i < folder->listing.count; i++) {
        const char *name = folder->listing.names[i];
        enum standing standing = folder->standings[i];
        if (standing == OF_OLDER_SET && !force) {
            complain(_("%s is part of an older set, so nothing was written; --force removes that "
                       "set"),
                     path_of(folder, name));
        } else if (standing == EDITED) {
            complain(_("%s is part of an older set but has been changed, so nothing was written; "
                       "rename it or remove it"),
                     path_of(folder, name));
        } else if (standing == UNRELATED && set->could_name(set->set, name)) {
            complain(_("%s looks like part of another set, so nothing was written; remove that "
                       "set or choose another folder"),
                     path_of(folder, name));
        } else {
            continue;
        }
        return false;
    }
    return true;
}

bool set_folder_open(struct set_folder *folder, const char *path, const struct set_files *set,
                     bool force)
{
    return look_into(folder, path) && may_write_all(folder, set, force) &&
           leaves_no_other_set(folder, set, force);
}

/* ---- Writing ---- */

bool set_folder_save(struct set_folder *folder, const struct set_files *set)
{
    size_t files = set->count;
    size_t most = files + 1 + folder->listing.count;
    struct file_change *changes = calloc(most, sizeof *changes);
    struct set_file {
        struct text path, contents;
    } *texts = calloc(most, sizeof *texts);
    bool failed = !changes || !texts;
    struct text buffer = {0};
    size_t count = 0;
    for (; !failed && count <= files; count++) {
        const char *name = name_of(set, count, &buffer);
        text_add(&texts[count].path, path_of(folder, name));
        if (count == 0) {
            text_add(&texts[files].contents, RECORD_HEADING);
        }
        if (count < files) {
            text_add(&texts[count].contents, ""); /* an empty file is a file */
            set->write(set->set, count, &texts[count].contents);
            record_add(&texts[files].contents, name, &texts[count].contents);
        }
    }
    for (size_t i = 0; !failed && i < folder->listing.count; i++) {
        if (folder->standings[i] == OF_OLDER_SET) {
            text_add(&texts[count++].path, path_of(folder, folder->listing.names[i]));
        }
    }
    for (size_t i = 0; i < count; i++) {
        const struct text *contents = &texts[i].contents; /* without data, it removes the file */
        changes[i] = (struct file_change){texts[i].path.data, contents->data, contents->size};
        failed |= texts[i].path.failed || contents->failed || buffer.failed || folder->path.failed;
    }
    bool saved = failed ? complain_of(MALPAN_NO_MEMORY) == EXIT_DONE : save_set(changes, count);
    for (size_t i = 0; i < count; i++) {
        text_free(&texts[i].path);
        text_free(&texts[i].contents);
    }
    text_free(&buffer);
    free(texts);
    free(changes);
    return saved;
}

void set_folder_free(struct set_folder *folder)
{
    text_free(&folder->path);
    listing_free(&folder->listing);
    free(folder->standings);
}
