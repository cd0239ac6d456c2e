#include "languages/declaration.h"

#include <string.h>

/* Adds the pattern up to its end or its $P, and returns what follows. */
static const char *fill(const char *pattern, const char *type, const char *name, struct text *out)
{
    for (; *pattern && !starts_with(pattern, "$P"); pattern++) {
        if (*pattern == '$') {
            text_add(out, *++pattern == 'T' ? type : name);
        } else {
            text_add_bytes(out, pattern, 1);
        }
    }
    return *pattern ? pattern + strlen("$P") : pattern;
}

static const char *scalar_name(const struct declaration_form *form, enum scalar scalar)
{
    bool is_named = scalar >= SCALAR_INT && scalar <= SCALAR_STRING;
    const char *name = form->scalars[is_named ? scalar : SCALAR_INT];
    return name ? name : "";
}

static void add_type(const struct declaration_form *form, struct type type, struct text *out)
{
    const char *special = form->special ? form->special(type, false) : NULL;
    if (special || type.depth == 0 || !form->list) {
        fill(special ? special : "$T", scalar_name(form, type.scalar), "", out);
        return;
    }
    struct text items = {0};
    type.depth--;
    add_type(form, type, &items);
    fill(form->list, text_string(&items), "", out);
    text_free(&items);
}

static void add_parameter(const struct declaration_form *form, struct type type, const char *name,
                          struct text *out)
{
    const char *special = form->special ? form->special(type, true) : NULL;
    if (special && strstr(special, "$N")) {
        fill(special, scalar_name(form, type.scalar), name, out);
        return;
    }
    struct text spelt = {0};
    add_type(form, type, &spelt);
    fill(form->parameter, text_string(&spelt), name, out);
    text_free(&spelt);
}

static size_t last_line_size(const struct text *text)
{
    const char *line_end = strrchr(text_string(text), '\n');
    return strlen(line_end ? line_end + 1 : text_string(text));
}

void write_declaration(const struct declaration_form *form, const struct signature *signature,
                       const char *names, struct text *out)
{
    enum { WIDEST_LINE = 88 };
    struct text result = {0};
    int count = signature->count > 0 ? signature->count : count_names(names);
    bool has_names = count == count_names(names);
    add_type(form, signature->result, &result);
    const char *rest = fill(form->function, text_string(&result), "", out);
    size_t indent = last_line_size(out);
    for (int i = 0; i < count && i < MOST_PARAMETERS; i++) {
        struct text name = {0};
        struct text parameter = {0};
        if (has_names) {
            add_next_name(&names, &name);
        } else {
            text_format(&name, "%c", 'a' + i);
        }
        add_parameter(form, signature->parameters[i], text_string(&name), &parameter);
        bool wraps = i > 0 && last_line_size(out) + strlen(", ") + parameter.size > WIDEST_LINE;
        text_add(out, wraps ? ",\n" : i > 0 ? ", " : "");
        text_repeat(out, " ", wraps ? (int)indent : 0);
        text_add(out, text_string(&parameter));
        text_free(&name);
        text_free(&parameter);
    }
    text_add(out, count == 0 ? "..." : "");
    fill(rest, text_string(&result), "", out);
    text_free(&result);
}
