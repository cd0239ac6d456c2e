#include "problem/arguments.h"

#include <ctype.h>
#include <string.h>

#include "problem/value.h"

static struct slice without_name(struct slice text)
{
    size_t at = 0;
    while (at < text.size && (isalnum((unsigned char)text.start[at]) || text.start[at] == '_' ||
                              text.start[at] == ' ' || (unsigned char)text.start[at] >= 0x80)) {
        at++;
    }
    bool is_named = at < text.size && text.start[at] == '=';
    return is_named ? (struct slice){text.start + at + 1, text.size - at - 1} : text;
}

/* Adds a canonical line for each, and returns how many there are; or -1. */
static int read_arguments(struct slice input, struct text *lines)
{
    int count = 0;
    for (input = trimmed(input); input.size > 0; count++) {
        size_t start = lines->size;
        struct type type = {0};
        input = without_name(input);
        if (count == MOST_PARAMETERS || !value_take(&input, lines)) {
            return -1;
        }
        widen_type(&type, (struct slice){lines->data + start, lines->size - start});
        if (type.scalar == SCALAR_NONE) {
            return -1;
        }
        text_add(lines, "\n");
        input = trimmed(input);
        if (input.size > 0 && *input.start == ',') {
            input = trimmed((struct slice){input.start + 1, input.size - 1});
        }
    }
    return count;
}

bool arguments_write_lines(struct slice input, const char *names, struct text *out)
{
    struct text lines = {0};
    int count = read_arguments(input, &lines);
    struct slice rest = count < 0 ? input : slice_of(&lines);
    if (count > 0 && count_names(names) == count) {
        for (struct slice line; take_line(&rest, &line);) {
            add_next_name(&names, out);
            text_add(out, " = ");
            text_add_bytes(out, line.start, line.size);
            text_add(out, "\n");
        }
    }
    text_add_bytes(out, rest.start, rest.size);
    out->failed |= lines.failed;
    text_free(&lines);
    return count >= 0;
}

/* ---- For a harness ---- */

static void add_hexadecimal(struct slice string, struct text *out)
{
    static const char digits[] = "0123456789abcdef";
    struct text bytes = {0};
    add_string_bytes(string, &bytes);
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        text_add_bytes(out, (const char[]){digits[byte >> 4], digits[byte & 0xf]}, 2);
    }
    out->failed |= bytes.failed;
    text_free(&bytes);
}

static void add_tokens(struct slice value, struct text *out)
{
    if (is_list(value)) {
        text_add(out, " [");
        text_add_number(out, (long long)length_of(value));
        for (struct slice items = items_of(value), item; take_item(&items, &item);) {
            add_tokens(item, out);
        }
    } else if (scalar_of(value) == SCALAR_STRING) {
        text_add(out, " \"");
        add_hexadecimal(value, out);
    } else {
        text_add(out, " ");
        text_add_bytes(out, value.start, value.size);
    }
}

static void add_lengths(struct slice value, struct text *out)
{
    if (is_list(value)) {
        text_add(out, " ");
        text_add_number(out, (long long)length_of(value));
        for (struct slice items = items_of(value), item; take_item(&items, &item);) {
            add_lengths(item, out);
        }
    }
}

void arguments_write_tokens(struct slice input, struct slice answer, struct text *out)
{
    struct text lines = {0};
    int count = read_arguments(input, &lines);
    text_format(out, "[%d", count < 0 ? 0 : count);
    for (struct slice rest = slice_of(&lines), line; count > 0 && take_line(&rest, &line);) {
        add_tokens(line, out);
    }
    text_clear(&lines);
    if (value_read(answer, &lines)) {
        add_lengths(slice_of(&lines), out);
    }
    text_add(out, "\n");
    out->failed |= lines.failed;
    text_free(&lines);
}

/* ---- Their types ---- */

/* False unless the case is all values. */
static bool widen(struct signature *signature, const struct test_case *test)
{
    struct text input = {0};
    struct text answer = {0};
    struct text lines = {0};
    case_read_input(test, false, &input);
    int count = read_arguments(slice_of(&input), &lines);
    signature->count = signature->count == 0 && count > 0 ? count : signature->count;
    struct slice rest = slice_of(&lines);
    struct slice line;
    for (int i = 0; i < count && take_line(&rest, &line); i++) {
        widen_type(&signature->parameters[i], line);
    }
    text_clear(&lines);
    if (test->answer) {
        case_read_answer(test, &answer);
    }
    struct type result = {0};
    bool has_result = value_read(slice_of(&answer), &lines);
    if (has_result) {
        widen_type(&result, slice_of(&lines));
        widen_type(&signature->result, slice_of(&lines));
    }
    text_free(&input);
    text_free(&answer);
    text_free(&lines);
    return count > 0 && has_result && result.scalar != SCALAR_NONE;
}

void widen_signature(struct signature *signature, const struct test_case *test)
{
    widen(signature, test);
}

bool is_function_case(const struct test_case *test)
{
    return widen(&(struct signature){0}, test);
}

/* A folder may hold any number of large cases, and a megabyte of them shows enough. */
struct signature signature_of(const struct problem *problem)
{
    enum { MOST_BYTES = 1 << 20 };
    if (problem->signature) {
        return *problem->signature;
    }
    struct signature signature = {0};
    const struct case_list *given = &problem->cases[FROM_USER];
    for (size_t i = 0, bytes = 0; i < given->count && bytes < MOST_BYTES; i++) {
        widen_signature(&signature, given->items[i]);
        bytes += given->items[i]->size + given->items[i]->answer_size;
    }
    return signature;
}
