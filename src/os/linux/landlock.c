/* The kernel's numbers are spelt out, since the headers at hand may be older than the kernel. */
#define _GNU_SOURCE
#include "os/linux/landlock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };

enum right {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_DIR = 1 << 3,
    REMOVE_DIR = 1 << 4,
    REMOVE_FILE = 1 << 5,
    MAKE_DIR = 1 << 7,
    MAKE_REG = 1 << 8,
    REFER = 1 << 13,    /* from version 2 */
    TRUNCATE = 1 << 14, /* from version 3 */

    OF_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
    READING = EXECUTE | READ_FILE | READ_DIR,
    /* No links, pipes or devices can be made, so malpan may trust what it finds there. */
    WRITING =
        READING | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER | TRUNCATE
};

int landlock_version(void)
{
    enum { ASK_VERSION = 1 };
    long version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    return version > 0 ? (int)version : 0;
}

static uint64_t rights_in(int version)
{
    return (version == 1 ? REFER : version == 2 ? TRUNCATE : 2 * TRUNCATE) - 1;
}

struct ruleset ruleset_new(int version, const struct listing *hidden)
{
    enum { SCOPE_SIGNAL = 1 << 1 };
    const struct {
        uint64_t files, network, scopes;
    } handled = {rights_in(version), 0, version >= LANDLOCK_SCOPES_SIGNALS ? SCOPE_SIGNAL : 0};
    return (struct ruleset){(int)syscall(CREATE_RULESET, &handled, sizeof handled, 0), version,
                            hidden};
}

/* A rule on a link would be of no use, since it is the file behind it that counts. */
static void add_rule(const struct ruleset *ruleset, const char *path, uint64_t rights)
{
    enum { PATH_BENEATH = 1 };
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t place;
    } rule = {rights & rights_in(ruleset->version), open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC)};
    struct stat facts;
    if (rule.place >= 0 && fstat(rule.place, &facts) == 0 && !S_ISLNK(facts.st_mode)) {
        rule.rights &= S_ISDIR(facts.st_mode) ? WRITING : OF_FILES;
        syscall(ADD_RULE, ruleset->descriptor, PATH_BENEATH, &rule, 0);
    }
    close(rule.place);
}

/* The first hidden path that is not before this one, or "". */
static const char *hidden_from(const struct listing *hidden, const char *path)
{
    size_t low = 0;
    for (size_t high = hidden->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(hidden->names[middle], path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < hidden->count ? hidden->names[low] : "";
}

bool ruleset_hides(const struct ruleset *ruleset, const char *real_path)
{
    return strcmp(hidden_from(ruleset->hidden, real_path), real_path) == 0;
}

/* Landlock can only allow. So a folder with something to hide is allowed entry by entry. */
static void allow_round_hidden(const struct ruleset *ruleset, const char *path)
{
    struct text entry = {0};
    struct listing listing = {0};
    os_join_path(path, "", &entry);
    bool hides =
        starts_with(hidden_from(ruleset->hidden, text_string(&entry)), text_string(&entry));
    add_rule(ruleset, path, hides ? READ_DIR : READING);
    if (hides) {
        os_list_folder(path, &listing);
    }
    for (size_t i = 0; i < listing.count; i++) {
        os_join_path(path, listing.names[i], &entry);
        if (!entry.failed && !ruleset_hides(ruleset, entry.data)) {
            allow_round_hidden(ruleset, entry.data);
        }
    }
    listing_free(&listing);
    text_free(&entry);
}

void ruleset_allow_reading(const struct ruleset *ruleset, const char *path)
{
    char *real = realpath(path, NULL);
    if (real) {
        allow_round_hidden(ruleset, real);
    }
    free(real);
}

void ruleset_allow_writing(const struct ruleset *ruleset, const char *path)
{
    char *real = realpath(path, NULL);
    if (real) {
        add_rule(ruleset, real, WRITING);
    }
    free(real);
}

bool ruleset_enforce(const struct ruleset *ruleset)
{
    return syscall(RESTRICT_SELF, ruleset->descriptor, 0) == 0;
}
