#include "problem/folder.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/run.h"
#include "os/file_names.h"
#include "os/files.h"
#include "problem/examples.h"
#include "problem/folder_files.h"

enum { MOST_FILES = 200000 };

struct reader {
    struct text *paths; /* of every file, in the natural order */
    size_t count;
    size_t root; /* how many bytes of each are the folder that was named */
    translator words;
    struct text *trouble;
    struct text *no_example; /* why the paste gave no case; it matters if nothing else does */
};

static bool cannot_read(const struct reader *reader, const char *path, int error)
{
    text_format(reader->trouble, say(reader->words, "cannot read %s: %s"), path,
                say(reader->words, strerror(error)));
    return false;
}

/* ---- The files ---- */

/* Takes the text over. */
static bool add_path(struct reader *reader, const char *folder, struct text *path)
{
    if (reader->count == MOST_FILES) {
        text_format(
            reader->trouble,
            say(reader->words,
                "%.*s has more files than the limit of %d. Name the folder that has the cases"),
            (int)reader->root, path->data, MOST_FILES);
        return false;
    }
    struct text *paths =
        path->failed ? NULL : array_grow(reader->paths, reader->count, sizeof *paths);
    if (!paths) {
        return cannot_read(reader, folder, ENOMEM);
    }
    reader->paths = paths;
    reader->paths[reader->count++] = *path;
    *path = (struct text){0};
    return true;
}

static bool list_files(struct reader *reader, const struct folder_trail *folder, bool descends)
{
    struct listing listing;
    bool listed = os_list_folder(*folder->path ? folder->path : ".", &listing) ||
                  cannot_read(reader, folder->path, errno);
    struct text path = {0};
    for (size_t i = 0; listed && i < listing.count; i++) {
        const char *name = listing.names[i];
        os_join_path(folder->path, name, &path);
        /* These are an editor's, a system's or an archive's own. */
        if (*name == '.' || strcmp(name, "__MACOSX") == 0) {
            continue;
        }
        if (!os_is_folder(text_string(&path))) {
            listed = add_path(reader, folder->path, &path);
        } else if (descends && !os_leads_back(path.data, folder)) {
            listed = list_files(reader, &(struct folder_trail){path.data, folder}, true);
        }
    }
    text_free(&path);
    listing_free(&listing);
    return listed;
}

static int naturally(const void *one, const void *other)
{
    const char *left = text_string(one), *right = text_string(other);
    int order = compare_naturally(left, right);
    return order ? order : strcmp(left, right);
}

static bool same_but_for_case(const char *one, const char *other, size_t size)
{
    size_t at = 0;
    while (at < size && one[at] &&
           tolower((unsigned char)one[at]) == tolower((unsigned char)other[at])) {
        at++;
    }
    return at == size || (!one[at] && !other[at]);
}

/* The file so named, or else one whose name differs only in case; or NULL. */
static const char *find_file(const struct reader *reader, const char *path)
{
    size_t low = 0;
    for (size_t high = reader->count; low < high;) {
        size_t middle = (low + high) / 2;
        bool is_before = compare_naturally(reader->paths[middle].data, path) < 0;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    const char *found = NULL;
    for (; low < reader->count && compare_naturally(reader->paths[low].data, path) == 0; low++) {
        const char *each = reader->paths[low].data;
        found = strcmp(each, path) == 0 || (!found && same_but_for_case(each, path, SIZE_MAX))
                    ? each
                    : found;
    }
    return found;
}

/* ---- Pairing ---- */

static bool has_ending(const char *path, const char *ending)
{
    size_t size = strlen(path);
    return size > strlen(ending) &&
           same_but_for_case(path + size - strlen(ending), ending, SIZE_MAX);
}

/* Puts the path into `out`, with `new` for the word `old` wherever that stands between other than
 * letters, from an offset on. False if it is nowhere. */
static bool reword(const char *path, size_t from, const char *old, const char *new,
                   struct text *out)
{
    size_t size = strlen(old);
    bool found = false;
    text_clear(out);
    for (size_t at = 0; path[at];) {
        bool is_word = at >= from && (at == 0 || !isalpha((unsigned char)path[at - 1])) &&
                       same_but_for_case(path + at, old, size) &&
                       !isalpha((unsigned char)path[at + size]);
        text_add_bytes(out, is_word ? new : path + at, is_word ? strlen(new) : 1);
        at += is_word ? size : 1;
        found |= is_word;
    }
    return found;
}

/* The answer to an input, or NULL. Adds to `sought` the first two names that it might have had.
 * Where there are both, NAME.out is often what some program printed, so NAME.ans comes first. */
static const char *find_answer(const struct reader *reader, const char *path, struct text *sought)
{
    static const char *const pairs[][2] = {{"in", "ans"},
                                           {"in", "out"},
                                           {"input", "answer"},
                                           {"input", "output"},
                                           {"input", "expected"}};
    size_t name = (size_t)(os_last_name(path) - path);
    /* In its ending alone, in its name, and then in its folders too. */
    const size_t froms[] = {has_ending(path, ".in") ? strlen(path) - 2 : name, name, reader->root};
    struct text other = {0};
    const char *found = NULL;
    for (size_t i = 0, tried = 0; i < COUNT_OF(froms) * COUNT_OF(pairs) && !found; i++) {
        const char *const *pair = pairs[i % COUNT_OF(pairs)];
        if (reword(path, froms[i / COUNT_OF(pairs)], pair[0], pair[1], &other) && !other.failed) {
            found = find_file(reader, other.data);
            if (tried++ < 2) {
                text_format(sought, "%s%s", sought->size ? ", " : "", other.data + reader->root);
            }
        }
    }
    text_free(&other);
    return found;
}

/* ---- The cases ---- */

static bool load(const char *path, struct text *out)
{
    return read_lines(path, MOST_CASE_MEGABYTES, out);
}

/* Negative after a sentence on why it cannot be used. */
static int64_t measure(const struct reader *reader, const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    int file = identity.is_file || !os_file_stamp(path) ? os_open(path) : 0;
    if (file < 0) {
        cannot_read(reader, path, errno);
    } else if (!identity.is_file) {
        text_format(reader->trouble, say(reader->words, "%s is not an ordinary file"), path);
    } else if (identity.size > MOST_CASE_MEGABYTES * MEGABYTE) {
        text_format(
            reader->trouble,
            say(reader->words, "%s is larger than the limit of %d MB for an input or an answer"),
            path, MOST_CASE_MEGABYTES);
    }
    if (file > 0) {
        os_close(file);
    }
    return reader->trouble->size > 0 ? -1 : identity.size;
}

/* The answer may be NULL. */
static bool add_case(const struct reader *reader, const char *input, const char *answer,
                     struct problem *problem)
{
    int64_t size = measure(reader, input);
    int64_t answer_size = size < 0 ? -1 : answer ? measure(reader, answer) : 0;
    struct case_list *cases = answer ? &problem->cases[FROM_USER] : &problem->materials.unanswered;
    /* An output may have blanks that its answer lacks. */
    while (problem->output_limit < 2 * answer_size) {
        problem->output_limit += MOST_CASE_MEGABYTES * MEGABYTE;
    }
    struct text name = {0};
    add_file_name(input + reader->root, &name);
    bool added = answer_size >= 0 &&
                 (case_list_add(cases, (struct test_case){text_string(&name), input, answer, load,
                                                          .size = (size_t)size,
                                                          .answer_size = (size_t)answer_size}) ||
                  cannot_read(reader, input, ENOMEM));
    text_free(&name);
    return added;
}

static bool add_examples(const struct reader *reader, const char *path, struct problem *problem)
{
    struct materials *materials = &problem->materials;
    struct examples examples = {0};
    struct text text = {0}, trouble = {0};
    bool added = read_own_file(path, reader->words, &text, &trouble) &&
                 (examples_read(&examples, text_string(&text), path, reader->words, &trouble) ||
                  examples.has_none);
    text_add(added ? reader->no_example : reader->trouble, text_string(&trouble));
    reader->trouble->failed |= trouble.failed;
    text_free(&trouble);
    for (size_t i = 0; added && i < examples.cases.count; i++) {
        added = case_list_add(&problem->cases[FROM_USER], *examples.cases.items[i]) ||
                cannot_read(reader, path, ENOMEM);
    }
    if (added && examples.parameters.size > 0) {
        text_clear(&materials->parameters);
        text_add(&materials->parameters, examples.parameters.data);
        problem->parameters = text_string(&materials->parameters);
        problem->takes_function = true;
    }
    text_add(&materials->cut_short, examples.has_none ? "" : text_string(&examples.left_out));
    text_clear(&materials->examples_path);
    text_add(&materials->examples_path, path);
    examples_free(&examples);
    text_free(&text);
    return added;
}

/* A lone input.txt is more likely something that a program reads, so it needs no answer. */
static bool add_if_input(const struct reader *reader, const char *path, bool is_named,
                         struct problem *problem)
{
    const char *name = os_last_name(path);
    if (name == path + reader->root && same_but_for_case(name, "examples.txt", SIZE_MAX)) {
        return add_examples(reader, path, problem);
    }
    bool is_text = has_ending(name, ".txt") || !strchr(name, '.');
    bool is_sure = is_named || has_ending(name, ".in");
    struct text sought = {0};
    const char *answer = is_sure || is_text ? find_answer(reader, path, &sought) : NULL;
    bool is_input = answer || is_sure || (sought.size > 0 && strpbrk(name, "0123456789"));
    bool can_answer =
        find_material(&problem->materials, ROLE_REFERENCE) || problem->materials.lacks_reference;
    is_input |= can_answer && is_text && starts_with(name, "testcase") && !strstr(name, "out") &&
                !strstr(name, "ans");
    if (is_input && !answer && !can_answer) {
        text_format(
            reader->trouble,
            say(reader->words,
                "the case %s has no answer. malpan looked for %s. Add the answer, or take the input away"),
            path, sought.size > 0 ? sought.data : "NAME.ans, NAME.out");
    }
    text_free(&sought);
    return !is_input || ((answer || can_answer) && add_case(reader, path, answer, problem));
}

/* A package's other folders may hold inputs that are meant to be illegal. */
static bool list_cases(struct reader *reader, const char *folder)
{
    static const char *const groups[] = {"data/sample", "data/secret"};
    if (!is_package(folder)) {
        return list_files(reader, &(struct folder_trail){folder, NULL}, true);
    }
    struct text path = {0};
    bool listed = true;
    for (size_t i = 0; i < COUNT_OF(groups) && listed; i++) {
        os_join_path(folder, groups[i], &path);
        listed = !os_is_folder(text_string(&path)) ||
                 list_files(reader, &(struct folder_trail){path.data, NULL}, true);
    }
    text_free(&path);
    return listed;
}

static size_t count_inputs(const struct problem *problem)
{
    return problem->cases[FROM_USER].count + problem->materials.unanswered.count;
}

bool folder_add_cases(struct problem *problem, const char *path, bool needed, translator words,
                      struct text *trouble)
{
    bool is_folder = os_is_folder(path);
    struct text folder = {0}, no_example = {0};
    if (is_folder) {
        os_join_path(path, "", &folder);
    } else {
        text_add_bytes(&folder, path, (size_t)(os_last_name(path) - path));
    }
    struct reader reader = {
        .root = folder.size, .words = words, .trouble = trouble, .no_example = &no_example};
    size_t before = count_inputs(problem);
    bool added =
        is_folder
            ? list_cases(&reader, text_string(&folder))
            : measure(&reader, path) >= 0 &&
                  list_files(&reader, &(struct folder_trail){text_string(&folder), NULL}, false);
    if (reader.count > 0) {
        qsort(reader.paths, reader.count, sizeof *reader.paths, naturally);
    }
    for (size_t i = 0; added && is_folder && i < reader.count; i++) {
        added = add_if_input(&reader, reader.paths[i].data, false, problem);
    }
    added = added && (is_folder || add_if_input(&reader, path, true, problem));
    if (added && no_example.size > 0 && count_inputs(problem) == before) {
        text_add(trouble, no_example.data);
        added = false;
    }
    if (added && needed && count_inputs(problem) == before) {
        text_format(
            trouble,
            say(words,
                "%s has no cases. malpan looked for examples.txt, and at every depth for NAME.in with NAME.out or NAME.ans, and for pairs such as input1.txt with output1.txt"),
            path);
        added = false;
    }
    while (reader.count > 0) {
        text_free(&reader.paths[--reader.count]);
    }
    free(reader.paths);
    text_free(&no_example);
    text_free(&folder);
    return added;
}

/* ---- The problem ---- */

/* A path such as "." does not say it, so then it is looked for in the folder above. */
static void add_folder_name(const char *path, struct text *out)
{
    struct text other = {0};
    text_add(&other, path);
    while (other.size > 1 && os_is_separator(other.data[other.size - 1])) {
        other.data[--other.size] = '\0';
    }
    const char *name = os_last_name(text_string(&other));
    struct listing above = {0};
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        name = path;
        os_join_path(path, "..", &other);
        os_list_folder(text_string(&other), &above);
    }
    for (size_t i = 0; i < above.count && name == path; i++) {
        text_clear(&other);
        text_format(&other, "%s/../%s", path, above.names[i]);
        name = os_is_same_folder(text_string(&other), path) ? above.names[i] : name;
    }
    add_file_name(name, out);
    listing_free(&above);
    text_free(&other);
}

struct problem problem_of_folder(const char *path, struct text *name)
{
    static const struct extras none = {0};
    add_folder_name(path, name);
    return (struct problem){
        .name = text_string(name), .output_limit = MOST_CASE_MEGABYTES * MEGABYTE, .extras = &none};
}
