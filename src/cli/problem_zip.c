#include "cli/problem_zip.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "class/unpack.h"
#include "cli/messages.h"
#include "format/format.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/process.h"
#include "os/scratch.h"
#include "runner/pool.h"

enum { MOST_FILES = 20000, MOST_MEGABYTES = 1024 };

/* Each is false with a sentence in `trouble`. */

/* Nothing is written unless the whole list is sound. A file that outgrows its entry is damaged. */
static bool check_entries(struct zip *zip, const char *path, struct text *trouble)
{
    struct text name = {0};
    int64_t count = 0, size = 0;
    for (struct zip_entry entry; trouble->size == 0 && zip_next(zip, &entry);) {
        name_entry("", &entry, &name);
        if (entry.kind == ZIP_FOLDER) {
            continue;
        }
        if (entry.kind == ZIP_LINK || !is_inner_path(text_string(&name))) {
            text_format(trouble, _("%s cannot be the name of a file in a problem's folder"),
                        text_string(&name));
        } else if (entry.size < 0 || entry.size > MOST_CASE_MEGABYTES * MEGABYTE) {
            text_format(trouble,
                        _("%s is larger than the limit of %d MB for an input or an answer"),
                        text_string(&name), MOST_CASE_MEGABYTES);
        } else if (++count > MOST_FILES || (size += entry.size) > MOST_MEGABYTES * MEGABYTE) {
            text_format(
                trouble,
                _("%s is over the limit of %d files or %d MB for a problem's zip. Unpack it, and name the folder"),
                path, MOST_FILES, MOST_MEGABYTES);
        }
    }
    text_free(&name);
    return trouble->size == 0;
}

static bool write_entry(struct zip *zip, const struct zip_entry *entry, const char *folder,
                        struct text *trouble)
{
    struct text name = {0}, path = {0}, bytes = {0};
    name_entry("", entry, &name);
    os_join_path(folder, text_string(&name), &path);
    if (entry->is_encrypted || !zip_read(zip, (size_t)entry->size, &bytes)) {
        text_format(trouble, _("%s is damaged in the zip, or needs a password"), name.data);
    } else if (!workspace_write(folder, text_string(&name), "") ||
               !os_write_file(text_string(&path), text_string(&bytes), bytes.size, false)) {
        text_format(trouble, _("cannot write in %s: %s"), os_temporary_place(), _(strerror(errno)));
    }
    text_free(&name);
    text_free(&path);
    text_free(&bytes);
    return trouble->size == 0;
}

static bool unpack(const char *path, const char *folder, struct text *trouble)
{
    const struct intake intake = {.words = translate};
    struct zip *zip = open_zip(&intake, path, NULL, trouble);
    bool is_well = zip && check_entries(zip, path, trouble);
    zip_close(zip);
    zip = is_well ? open_zip(&intake, path, NULL, trouble) : NULL;
    is_well = zip != NULL;
    for (struct zip_entry entry; is_well && zip_next(zip, &entry);) {
        is_well = entry.kind != ZIP_FILE || write_entry(zip, &entry, folder, trouble);
    }
    if (is_well && !zip_has_ended(zip)) {
        text_format(trouble, _("%s is not a zip, or is damaged or cut short"), path);
    }
    zip_close(zip);
    return trouble->size == 0;
}

/* Zipping a folder puts all of it one level down. */
static void enter_lone_folder(struct text *folder)
{
    struct listing listing = {0};
    struct text inner = {0};
    size_t count = 0;
    os_list_folder(folder->data, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        if (*listing.names[i] != '.' && strcmp(listing.names[i], "__MACOSX") != 0) {
            os_join_path(folder->data, listing.names[i], &inner);
            count++;
        }
    }
    if (count == 1 && os_is_folder(text_string(&inner))) {
        text_clear(folder);
        text_add(folder, inner.data);
    }
    listing_free(&listing);
    text_free(&inner);
}

enum exit_status run_on_problem_zip(const struct call *call)
{
    const char *name = os_last_name(call->problem_zip);
    struct text stem = {0}, folder = {0}, trouble = {0};
    enum exit_status status = EXIT_TROUBLE;
    char *scratch = scratch_new();
    text_add_bytes(&stem, name, strlen(name) - strlen(".zip"));
    os_join_path(scratch ? scratch : "", is_inner_path(text_string(&stem)) ? stem.data : "problem",
                 &folder);
    text_free(&stem);
    if (!scratch || folder.failed || !os_make_folder(folder.data)) {
        explain_no_workspace(translate, &trouble);
    } else if (unpack(call->problem_zip, folder.data, &trouble)) {
        struct call unpacked = *call;
        enter_lone_folder(&folder);
        unpacked.folder = text_string(&folder);
        status = call->command->run(&unpacked);
    }
    if (trouble.size > 0) {
        complain("%s", trouble.data);
    }
    if (scratch) {
        scratch_remove(scratch);
    }
    free(scratch);
    text_free(&folder);
    text_free(&trouble);
    return status;
}
