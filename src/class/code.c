#include "class/code.h"

#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "base/utf8.h"
#include "check/request.h"
#include "class/notebook.h"
#include "class/online_text.h"
#include "core/encoding.h"
#include "os/files.h"

enum file_kind kind_of_file(const char *path)
{
    const char *name = os_last_name(path);
    return language_of(name)                                 ? FILE_PROGRAM
           : fits_any_pattern(name, "*.txt *.md *.markdown") ? FILE_TEXT
           : fits_any_pattern(name, "*.html *.htm")          ? FILE_ONLINE_TEXT
           : fits_any_pattern(name, "*.ipynb")               ? FILE_NOTEBOOK
           : fits_any_pattern(name, "*.zip")                 ? FILE_ZIP
                                                             : FILE_OTHER;
}

/* A long text is more likely data, and its tokens would take much memory. */
static const struct language *language_of_start(const struct text *source)
{
    enum { ENOUGH_BYTES = 65536 };
    struct slice code = trimmed(slice_of(source));
    struct text start = {0};
    text_add_bytes(&start, code.start, utf8_fit(code.start, code.size, ENOUGH_BYTES));
    const struct language *language = language_like(text_string(&start));
    text_free(&start);
    return language;
}

/* Takes the source over. With no language, the source itself must show one. */
static void add_code(struct contents *contents, const char *path, const struct language *language,
                     struct text *source, bool is_extracted)
{
    language = language ? language : language_of_start(source);
    struct code *items = array_grow(contents->items, contents->count, sizeof *items);
    contents->items = items ? items : contents->items;
    contents->out_of_memory |= !items || source->failed;
    if (!items || !language) {
        text_free(source);
        return;
    }
    struct code *added = &items[contents->count++];
    *added = (struct code){.language = language, .source = *source, .is_extracted = is_extracted};
    text_add(&added->path, path);
    contents->out_of_memory |= added->path.failed;
    contents->size += source->size;
    *source = (struct text){0};
}

/* From a word such as "python", "py" or "c++"; or NULL. */
static const struct language *language_called(const char *word, size_t size)
{
    struct text name = {0};
    text_format(&name, ".%.*s", (int)size, word);
    const struct language *found = language_of(text_string(&name));
    for (const struct language *const *each = all_languages; *each && name.size > 1; each++) {
        found = pattern_matches((*each)->name, name.data + 1, true) ? *each : found;
    }
    text_free(&name);
    return found;
}

/* As in Main.java.txt, which Notepad makes; or NULL. */
static const struct language *language_before_ending(const char *path)
{
    const char *name = os_last_name(path);
    const char *end = strrchr(name, '.');
    const char *start = end;
    while (start > name && start[-1] != '.') {
        start--;
    }
    return start > name ? language_called(start, (size_t)(end - start)) : NULL;
}

/* ---- Markdown's fences ---- */

/* How many marks the line's fence has, or 0 if it is none. */
static size_t fence_size(const char *line)
{
    line += strspn(line, " ");
    size_t size = strspn(line, *line == '~' ? "~" : "`");
    return size >= 3 ? size : 0;
}

static bool has_fence(const char *text)
{
    while (*text && fence_size(text) == 0) {
        text = next_line(text);
    }
    return *text != '\0';
}

/* Adds the lines after a fence, and returns the line that closes it. A fence within a longer one
 * is left out, as where Markdown was pasted into a <pre>. */
static const char *read_block(const char *fence, struct text *source)
{
    size_t indent = strspn(fence, " ");
    const char *line = next_line(fence);
    for (; *line && fence_size(line) < fence_size(fence); line = next_line(line)) {
        size_t blanks = strspn(line, " ");
        const char *start = line + (blanks < indent ? blanks : indent);
        text_add_bytes(source, start, fence_size(line) > 0 ? 0 : strcspn(start, "\n"));
        text_add(source, "\n");
    }
    return line;
}

/* Blank lines stand for what comes before a block, so its lines have the file's own numbers. */
static void add_blocks(struct contents *contents, const char *path, const char *text,
                       const struct language *language)
{
    enum { MOST_BLOCKS = 1000 };
    size_t most_size = contents->size + MOST_SOURCE_MEGABYTES * MEGABYTE;
    int number = 0, blocks = 0;
    const char *end = NULL;
    for (const char *line = text; *line && blocks < MOST_BLOCKS && contents->size <= most_size;
         line = next_line(line)) {
        number++;
        if ((!end || line > end) && fence_size(line) > 0) {
            const char *word = line + strspn(line, " `~");
            const struct language *named = language_called(word, strcspn(word, " \n"));
            struct text source = {0};
            text_repeat(&source, "\n", number);
            end = read_block(line, &source);
            add_code(contents, path, named ? named : language, &source, true);
            blocks++;
        }
    }
}

/* ---- Each kind of file. These take the text over. ---- */

static void add_text(struct contents *contents, const char *path, struct text *text)
{
    if (has_fence(text_string(text))) {
        add_blocks(contents, path, text_string(text), language_before_ending(path));
    } else {
        add_code(contents, path, language_before_ending(path), text, true);
    }
}

/* A fence further down may be within a string or a comment. */
static void add_program(struct contents *contents, const char *path, struct text *text)
{
    const char *start = text_string(text);
    if (fence_size(start + strspn(start, " \n")) > 0) {
        add_blocks(contents, path, start, language_of(path));
    } else {
        add_code(contents, path, language_of(path), text, false);
    }
}

bool find_code(const char *path, const struct text *bytes, struct contents *contents)
{
    struct text text = {0}, inner = {0}, language = {0};
    enum file_kind kind = kind_of_file(path);
    bool is_as_named = true;
    encoding_to_lines(text_string(bytes), bytes->size, &text);
    if (kind == FILE_PROGRAM) {
        add_program(contents, path, &text);
    } else if (kind == FILE_TEXT) {
        add_text(contents, path, &text);
    } else if (kind == FILE_ONLINE_TEXT) {
        read_online_text(text_string(&text), &inner);
        add_text(contents, path, &inner);
    } else if ((is_as_named = read_notebook(text_string(&text), &inner, &language))) {
        add_code(contents, path, language_called(text_string(&language), language.size), &inner,
                 true);
    }
    contents->out_of_memory |= text.failed;
    text_free(&text);
    text_free(&inner);
    text_free(&language);
    return is_as_named;
}

void contents_free(struct contents *contents)
{
    for (size_t i = 0; i < contents->count; i++) {
        text_free(&contents->items[i].path);
        text_free(&contents->items[i].source);
    }
    free(contents->items);
    text_free(&contents->refusals);
    *contents = (struct contents){0};
}
