/* Finds a folder's format and its programs, by their names. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/file_names.h"
#include "os/files.h"
#include "problem/folder.h"
#include "problem/folder_files.h"
#include "problem/folder_settings.h"

struct finder {
    struct materials *materials;
    const struct folder_choices *choices;
    size_t root; /* how many bytes of a path are the problem's folder */
    translator words;
    struct text *trouble;
};

/* A name that ends in a slash is a package's folder, whose entries are the programs. */
static const struct place_of_role {
    const char *name;
    enum role role;
} places[] = {{"reference", ROLE_REFERENCE},
              {"correct", ROLE_REFERENCE},
              {"submissions/accepted/", ROLE_REFERENCE},
              {"generator", ROLE_GENERATOR},
              {"singlegen", ROLE_GENERATOR},
              {"validator", ROLE_VALIDATOR},
              {"input_validators/", ROLE_VALIDATOR},
              {"input_format_validators/", ROLE_VALIDATOR},
              {"checker", ROLE_CHECKER},
              {"output_validators/", ROLE_CHECKER},
              {"output_validator/", ROLE_CHECKER}};

static bool lacks_memory(const struct finder *finder, const char *path)
{
    text_format(finder->trouble, say(finder->words, "cannot read %s: %s"), path,
                say(finder->words, strerror(ENOMEM)));
    return false;
}

/* ---- Headers ---- */

static bool is_file(const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    return identity.is_file;
}

/* One beside the program. testlib.h is in no package, so a collection keeps it in a folder above.
 */
static bool find_header(const char *program, const char *name, struct text *path)
{
    enum { MOST_LEVELS = 10 };
    static const char *const shelves[] = {"", "third_party/testlib/", "testlib/"};
    size_t tries = strcmp(name, "testlib.h") == 0 ? MOST_LEVELS * COUNT_OF(shelves) : 1;
    bool found = false;
    for (size_t i = 0; i < tries && !found; i++) {
        text_clear(path);
        text_add_bytes(path, program, (size_t)(os_last_name(program) - program));
        text_repeat(path, "../", (int)(i / COUNT_OF(shelves)));
        text_format(path, "%s%s", shelves[i % COUNT_OF(shelves)], name);
        found = is_file(text_string(path));
    }
    return found;
}

/* Puts the header that the line includes into `name`, if it has a plain one that ends in .h or
 * .hpp.
 */
static bool read_include(const char *line, struct text *name)
{
    line += strspn(line, " \t");
    line += *line == '#' ? 1 + strspn(line + 1, " \t") : 0;
    if (!starts_with(line, "include")) {
        return false;
    }
    line += strcspn(line, "\"<\n");
    size_t size = *line == '"' || *line == '<' ? strcspn(++line, "\">/\\:\n") : 0;
    text_clear(name);
    text_add_bytes(name, line, size);
    const char *ending = strrchr(text_string(name), '.');
    return ending && (line[size] == '"' || line[size] == '>') &&
           (strcmp(ending, ".h") == 0 || strcmp(ending, ".hpp") == 0);
}

static bool add_headers(const struct finder *finder, struct material *material, const char *source)
{
    struct text name = {0};
    struct text path = {0};
    bool added = true;
    for (const char *line = source; *line && added; line = next_line(line)) {
        struct embedded_file *header = material->headers;
        if (!read_include(line, &name)) {
            continue;
        }
        while (header->path && strcmp(header->path, name.data) != 0) {
            header++;
        }
        struct text text = {0};
        if (!header->path && header < material->headers + MOST_HEADERS &&
            find_header(text_string(&material->path), name.data, &path)) {
            added = read_own_file(path.data, finder->words, &text, finder->trouble);
        }
        if (text.data) {
            *header = (struct embedded_file){name.data, text.data};
            name = (struct text){0};
            added = added && add_headers(finder, material, text.data);
        }
    }
    text_free(&name);
    text_free(&path);
    return added;
}

/* ---- Programs ---- */

/* Its name is the path from that offset on. */
static bool add_program(const struct finder *finder, struct material material, const char *path,
                        size_t offset)
{
    struct materials *materials = finder->materials;
    if (materials->count == MOST_MATERIALS) {
        text_format(
            finder->trouble,
            say(finder->words, "with %s, the problem has more programs than the limit of %d"), path,
            MOST_MATERIALS);
        return false;
    }
    struct material *programs =
        array_grow(materials->programs, (size_t)materials->count, sizeof *programs);
    if (!programs) {
        return lacks_memory(finder, path);
    }
    materials->programs = programs;
    struct material *added = &programs[materials->count++];
    *added = material;
    text_add(&added->path, path);
    add_file_name(path + offset, &added->name);
    return read_own_file(path, finder->words, &added->source, finder->trouble) &&
           add_headers(finder, added, text_string(&added->source));
}

/* A program in another language is worth a word, and a program's notes or its build are not. */
static void leave_out(const struct finder *finder, const char *path)
{
    const char *ending = strrchr(os_last_name(path), '.');
    struct text *names = &finder->materials->left_out;
    char spaced[16];
    snprintf(spaced, sizeof spaced, " %s ", ending ? ending : "");
    if (strstr(" .rs .rb .hs .ml .php .pl .swift .scala .pas .sh .ts .lua .ctd .viva ", spaced)) {
        text_add(names, names->size > 0 ? ", " : "");
        add_file_name(path + finder->root, names);
    }
}

/* Adds the programs in the folder whose names begin so. A package's may each be a folder with one.
 */
static void list_programs(const struct finder *finder, const char *folder, const char *beginning,
                          int depth, struct listing *found)
{
    struct listing listing = {0};
    struct text path = {0};
    size_t first = found->count;
    os_list_folder(folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        os_join_path(folder, listing.names[i], &path);
        if (!starts_with(listing.names[i], beginning) || *listing.names[i] == '.' || path.failed) {
            continue;
        }
        if (os_is_folder(path.data) && !*beginning && depth == 0) {
            list_programs(finder, path.data, "", 1, found);
        } else if (is_file(path.data) && finder->choices->rank(path.data) > 0) {
            listing_add(found, path.data);
        } else {
            leave_out(finder, path.data);
        }
    }
    /* A program of several files cannot be built. */
    if (depth > 0 && found->count > first + 1) {
        while (found->count > first) {
            free(found->names[--found->count]);
        }
        text_add(&finder->materials->left_out, finder->materials->left_out.size > 0 ? ", " : "");
        add_file_name(folder + finder->root, &finder->materials->left_out);
    }
    listing_free(&listing);
    text_free(&path);
}

/* Keeps the order of equals. */
static void put_fastest_first(const struct finder *finder, struct listing *found)
{
    int (*rank)(const char *path) = finder->choices->rank;
    for (size_t i = 1; i < found->count; i++) {
        for (char **at = &found->names[i]; at > found->names && rank(at[0]) > rank(at[-1]); at--) {
            char *slower = at[-1];
            at[-1] = at[0];
            at[0] = slower;
        }
    }
}

static int count_programs(const struct materials *materials, enum role role)
{
    int count = 0;
    for (int i = 0; i < materials->count; i++) {
        count += materials->programs[i].role == role;
    }
    return count;
}

static bool add_place(const struct finder *finder, const char *folder, struct place_of_role place)
{
    bool is_folder = strchr(place.name, '/') != NULL;
    const struct material kind = {place.role, .takes_no_seed = strcmp(place.name, "singlegen") == 0,
                                  .is_of_package = is_folder};
    struct listing found = {0};
    struct text path = {0};
    os_join_path(folder, is_folder ? place.name : "", &path);
    size_t left_out = finder->materials->left_out.size;
    list_programs(finder, text_string(&path), is_folder ? "" : place.name, 0, &found);
    finder->materials->lacks_reference |=
        place.role == ROLE_REFERENCE && finder->materials->left_out.size > left_out;
    put_fastest_first(finder, &found);
    int most = place.role == ROLE_REFERENCE ? MOST_REFERENCES
               : place.role == ROLE_CHECKER ? 1
                                            : MOST_MATERIALS;
    bool added = true;
    for (size_t i = 0;
         i < found.count && added && count_programs(finder->materials, place.role) < most; i++) {
        added = add_program(finder, kind, found.names[i], finder->root);
    }
    listing_free(&found);
    text_free(&path);
    return added;
}

static bool add_chosen(const struct finder *finder, enum role role, const char *path)
{
    if (finder->choices->rank(path) == 0) {
        text_format(
            finder->trouble,
            say(finder->words, "by its name, %s is in none of the languages that malpan runs"),
            path);
        return false;
    }
    const struct material kind = {role, .is_of_package = strstr(path, "put_validator") != NULL ||
                                                         strstr(path, "format_validators") != NULL};
    return add_program(finder, kind, path, 0);
}

/* ---- All of it ---- */

static bool add_format(const struct finder *finder, const char *folder)
{
    struct materials *materials = finder->materials;
    const char *chosen = finder->choices->format;
    struct text *path = &materials->format_path;
    os_join_path(chosen ? "" : folder, chosen ? chosen : "input.format", path);
    /* Notepad adds its own ending, and Explorer then hides it. */
    if (!chosen && !os_exists(text_string(path))) {
        text_add(path, ".txt");
    }
    if (!chosen && !os_exists(text_string(path))) {
        text_clear(path);
        return true;
    }
    struct text *text = &materials->format_text;
    add_file_name(chosen ? chosen : os_last_name(text_string(path)), &materials->format_name);
    if (read_own_file(text_string(path), finder->words, text, finder->trouble)) {
        materials->format =
            format_read(text_string(text), path->data, finder->words, finder->trouble);
    }
    return materials->format != NULL;
}

bool folder_read_materials(struct problem *problem, const char *path,
                           const struct folder_choices *choices, translator words,
                           struct text *trouble)
{
    struct materials *materials = &problem->materials;
    struct text folder = {0};
    os_join_path(path, "", &folder);
    const struct finder finder = {materials, choices, folder.size, words, trouble};
    materials_free(materials);
    bool is_read = add_format(&finder, text_string(&folder));
    for (enum role role = ROLE_REFERENCE; role < ROLE_COUNT && is_read; role++) {
        is_read = !choices->programs[role] || add_chosen(&finder, role, choices->programs[role]);
    }
    for (size_t i = 0; i < COUNT_OF(places) && is_read; i++) {
        bool is_replaced = choices->programs[places[i].role] ||
                           (places[i].role == ROLE_GENERATOR && choices->format);
        is_read = is_replaced || add_place(&finder, text_string(&folder), places[i]);
    }
    is_read = is_read && folder_read_settings(problem, path, words, trouble);
    if (choices->tolerance > 0) {
        problem->leeway.absolute = problem->leeway.relative = choices->tolerance;
    }
    problem->parameters = materials->format ? format_parameters(materials->format) : NULL;
    problem->takes_function = problem->parameters != NULL;
    text_free(&folder);
    return is_read;
}
