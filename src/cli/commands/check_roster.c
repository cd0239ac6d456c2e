#include "cli/commands/check_roster.h"

#include <string.h>

#include "cli/flags.h"
#include "cli/messages.h"

void name_marks(const struct call *call, struct text *path)
{
    const char *roster = flag_text(call, &roster_flag);
    if (flag_text(call, &marks_flag)) {
        text_add(path, flag_text(call, &marks_flag));
    } else if (roster) {
        const char *ending = strrchr(os_last_name(roster), '.');
        text_add_bytes(path, roster, ending ? (size_t)(ending - roster) : strlen(roster));
        text_format(path, "-marked%s", ending ? ending : ".csv");
    }
}

static bool has_match(const struct students *students)
{
    bool found = false;
    for (size_t i = 0; i < students->count; i++) {
        found |= students->items[i].entry && !students->items[i].is_absent;
    }
    return found;
}

bool take_roster(const struct call *call, const char *marks, struct roster *roster,
                 struct students *students, struct file_uses *uses)
{
    const char *path = flag_text(call, &roster_flag);
    struct text trouble = {0};
    if (!path) {
        return true;
    }
    will_read(uses, path);
    will_write(uses, marks);
    bool is_read = roster_read(roster, path, flag_text(call, &column_flag), &trouble);
    if (is_read && !match_roster(roster, students)) {
        text_add(&trouble, _(malpan_status_text(MALPAN_NO_MEMORY)));
    } else if (is_read && !has_match(students)) {
        text_format(
            &trouble,
            _("nobody who handed work in is in %s. Download the sheet of this very assignment, from the same system"),
            path);
    }
    students_sort(students);
    bool is_well = is_read && trouble.size == 0;
    if (!is_well) {
        complain("%s", text_string(&trouble));
    }
    text_free(&trouble);
    return is_well;
}

/* The copy has no room for a checksum, so the cache remembers which ones are malpan's own. */
static struct digest digest_of_copy(const struct text *bytes)
{
    struct digest digest = {0};
    digest_add_string(&digest, "a roster's copy");
    digest_add(&digest, text_string(bytes), bytes->size);
    return digest;
}

static bool may_replace_marks(const char *path, const struct roster *roster,
                              const struct text *copy, const struct cache *cache)
{
    struct file_identity identity = {0};
    struct text earlier = {0}, entry = {0};
    os_identify(path, &identity);
    bool may = !identity.is_file || (os_read_file(path, 2 * copy->size + MEGABYTE, &earlier) &&
                                     (cache_find(cache, digest_of_copy(&earlier), &entry) ||
                                      !would_lose_a_cell(roster, &earlier, copy)));
    text_free(&earlier);
    text_free(&entry);
    return may;
}

bool save_marks(const struct call *call, const char *path, const struct roster *roster,
                const struct text *copy, const struct cache *cache)
{
    if (!flag_text(call, &force_flag) && !may_replace_marks(path, roster, copy, cache)) {
        complain(
            _("%s has marks or edits that would be lost; choose another name with --marks FILE, or add --force to replace it"),
            path);
        return false;
    }
    struct text entry = {0};
    entry_add(&entry, "", 0);
    cache_keep(cache, digest_of_copy(copy), &entry);
    text_free(&entry);
    return save_text(path, copy);
}
