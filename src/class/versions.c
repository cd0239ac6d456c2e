#include "class/versions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "os/files.h"

enum stage { DISCARDED = -1, FIRST, REVISED, FINAL };

static const struct {
    enum stage stage;
    const char *words;
    const char *korean[6]; /* which may be written with no space before them */
} stages[] = {
    {DISCARDED, "old backup bak draft", {"이전", "백업", "초안", "구버전"}},
    {REVISED, "fixed revised updated resubmit resubmission", {"수정본", "수정", "재제출"}},
    {FINAL, "final latest", {"최종본", "최종"}}};

struct version {
    enum stage stage;
    long number;
    bool is_told;
};

/* Words part where the kind of character changes, and before the capital in MainFinal. */
static int kind_of(char byte)
{
    return byte & 0x80                    ? 3
           : isdigit((unsigned char)byte) ? 2
           : isalpha((unsigned char)byte) ? 1
                                          : 0;
}

static size_t word_size(const char *at, const char *end)
{
    size_t size = 1;
    while (at + size < end && kind_of(at[size]) == kind_of(*at) &&
           !(islower((unsigned char)at[size - 1]) && isupper((unsigned char)at[size]))) {
        size++;
    }
    return size;
}

/* Takes any word for a stage out of this one. True if there was one. */
static bool take_stage(struct text *word, struct version *version)
{
    size_t size = word->size;
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        size_t before = word->size;
        if (fits_any_pattern(text_string(word), stages[i].words)) {
            text_clear(word);
        }
        for (const char *const *korean = stages[i].korean; *korean; korean++) {
            text_replace_all(word, *korean, "");
        }
        if (word->size < before && version->stage != DISCARDED) {
            version->stage = stages[i].stage;
        }
    }
    return word->size < size;
}

static struct version read_version(const char *path, struct text *rest)
{
    struct version version = {0};
    struct text word = {0};
    const char *ending = strrchr(os_last_name(path), '.');
    const char *end = ending ? ending : path + strlen(path);
    bool expects_number = false;
    bool is_copy = false; /* a browser calls the second file of one name "hw (1)" */
    for (size_t size; path < end; path += size) {
        size = word_size(path, end);
        text_clear(&word);
        for (size_t i = 0; i < size; i++) {
            text_format(&word, "%c", tolower((unsigned char)path[i]));
        }
        bool numbers = fits_any_pattern(text_string(&word), "v ver version 버전") &&
                       isdigit((unsigned char)path[size + (path[size] == '_')]);
        if (kind_of(*path) == 0) {
            is_copy = path[size - 1] == '(';
            expects_number |= is_copy;
        } else if (expects_number && isdigit((unsigned char)*path)) {
            version.number = strtol(path, NULL, 10) % INT32_MAX + is_copy;
            version.is_told = true;
            expects_number = false;
        } else {
            is_copy = false;
            expects_number = numbers || take_stage(&word, &version);
            version.is_told |= expects_number;
            text_add(rest, numbers ? "" : text_string(&word));
        }
    }
    text_free(&word);
    return version;
}

bool add_without_version(const char *path, struct text *out)
{
    return read_version(path, out).is_told;
}

/* Of hw_final and hw_v3, either may be the later. And so may hw itself, beside hw_v1. */
bool is_later_version(const char *path, const char *other)
{
    struct text names[2] = {{0}};
    struct version one = read_version(path, &names[0]), two = read_version(other, &names[1]);
    bool is_same_work =
        names[0].size == 0 || names[1].size == 0 || strcmp(names[0].data, names[1].data) == 0;
    bool is_higher = one.number > two.number && one.number > 1;
    text_free(&names[0]);
    text_free(&names[1]);
    if (one.stage == DISCARDED || two.stage == DISCARDED) {
        return one.stage != DISCARDED;
    }
    return is_same_work && one.stage >= two.stage && one.number >= two.number &&
           (one.stage > two.stage || is_higher);
}
