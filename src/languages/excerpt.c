#include "languages/excerpt.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"
#include "languages/language.h"

enum { LONGEST_LINE = 300 };

static size_t line_size(const char *bytes, size_t size)
{
    const char *end = memchr(bytes, '\n', size);
    return end ? (size_t)(end - bytes) : size;
}

bool excerpt_lines(const char *bytes, size_t size, size_t first, size_t last, struct text *out)
{
    size_t count = 0;
    for (size_t at = 0; at < size; at += line_size(bytes + at, size - at) + 1) {
        count++;
    }
    bool spelt_out = false;
    for (size_t at = 0, index = 0; at < size; at += line_size(bytes + at, size - at) + 1, index++) {
        bool kept = index < first || index + last >= count;
        text_add(out, index > 0 && (kept || index == first) ? "\n" : "");
        if (kept) {
            size_t whole = line_size(bytes + at, size - at);
            whole -= whole > 0 && bytes[at + whole - 1] == '\r';
            size_t shown = utf8_fit(bytes + at, whole, LONGEST_LINE);
            spelt_out |= add_visible(bytes + at, shown, out);
            text_add(out, shown < whole ? "..." : "");
        } else if (index == first) {
            text_add(out, "...");
        }
    }
    return spelt_out;
}

static int as_slash(char byte)
{
    return byte == '\\' ? '/' : byte;
}

/* Steps over `prefix` if the text goes on with it. Tools on Windows write either kind of slash. */
static bool skip(const char **at, const char *prefix)
{
    size_t size = 0;
    while (prefix[size] && as_slash((*at)[size]) == as_slash(prefix[size])) {
        size++;
    }
    *at += prefix[size] ? 0 : size;
    return !prefix[size];
}

/* A cached build names the folder of an earlier check, which differs after its "malpan-". */
static void skip_folder(const char **at, const char *folder)
{
    const char *own = NULL;
    for (const char *found = folder; (found = strstr(found, "malpan-")); found++) {
        own = found + strlen("malpan-");
    }
    size_t shared = 0;
    while (folder[shared] && as_slash((*at)[shared]) == as_slash(folder[shared])) {
        shared++;
    }
    if (!own || folder + shared < own) {
        skip(at, folder);
        return;
    }
    *at += own - folder;
    *at += strcspn(*at, "/\\\n");
    if (skip(at, "/")) {
        *at += strspn(*at, "0123456789");
    }
}

/* Where the copy's name ends if it begins here, in any of the ways that tools write it. */
static const char *end_of_copy_name(const char *at, const char *folder)
{
    bool bracketed = skip(&at, "<");
    skip(&at, *folder == '/' ? "file://" : "file:///");
    skip_folder(&at, folder);
    skip(&at, "/");
    skip(&at, "./");
    if (!skip(&at, COPY_NAME ".")) {
        return NULL;
    }
    while (isalpha((unsigned char)*at)) {
        at++;
    }
    return !bracketed || skip(&at, ">") ? at : NULL;
}

void excerpt_rename(struct text *text, const char *folder, const char *name)
{
    struct text renamed = {.failed = text->failed};
    for (const char *at = text_string(text); *at;) {
        const char *end = end_of_copy_name(at, folder);
        if (end) {
            add_visible(name, strlen(name), &renamed);
            at = end;
        } else {
            text_add_bytes(&renamed, at++, 1);
        }
    }
    text_free(text);
    *text = renamed;
}

void excerpt_find_lines(const char *detail, int *lines, int most)
{
    int errors = 0;
    for (const char *at = detail; (at = strstr(at, COPY_NAME ".")) && errors < most;) {
        /* "In file included from FILE:1" leads to an error within a library, and is not its cause.
         */
        bool is_include = at - detail >= 5 && starts_with(at - 5, "from ");
        is_include |= at - detail >= 7 && starts_with(at - 7, "from ./");
        at = end_of_copy_name(at, "");
        at += strspn(at, ">\"");
        /* A traceback in this form has the innermost call last, and any other has it first. */
        bool outermost_first = skip(&at, ", line ");
        char *rest = NULL;
        int line = outermost_first || skip(&at, ":") ? (int)strtol(at, &rest, 10) : 0;
        if (line <= 0 || is_include) {
            continue;
        }
        at = rest + strspn(rest, ":0123456789 ");
        if (skip(&at, "error") || skip(&at, "fatal error")) {
            errors -= errors > 0 && lines[errors - 1] == line;
            lines[errors++] = line;
        } else if (errors == 0 && (outermost_first || lines[0] == 0)) {
            lines[0] = line;
        }
    }
}
