#include "gen/statement.h"

#include <ctype.h>
#include <string.h>

/* A paragraph and an item need no closing tag. */
static const struct markup {
    const char *tex, *html;
    const char *closing; /* for the next brace */
} markups[] = {
    {"\\problemname{", "<h1>", "</h1>"},
    {"\n\n\\section*{", "\n<h2>", "</h2>"},
    {"\\textbf{", "<b>", "</b>"},
    {"\n\n\\begin{itemize}", "\n<ul>", NULL},
    {"\\end{itemize}", "</ul>", NULL},
    {"\\item ", "<li>", NULL},
    {"\\le", "≤", NULL},
    {"\\par\\endgroup\n", "", NULL},
    {"\n\n", "\n<p>", NULL},
    {"<", "&lt;", NULL},
    {"&", "&amp;", NULL},
};

static const struct markup *markup_at(const char *tex)
{
    for (size_t i = 0; i < COUNT_OF(markups); i++) {
        if (starts_with(tex, markups[i].tex)) {
            return &markups[i];
        }
    }
    return NULL;
}

void statement_to_html(const char *tex, struct text *out)
{
    const char *closing = "";
    bool in_formula = false;
    for (const char *at = strstr(tex, markups[0].tex); at && *at;) {
        const struct markup *markup = markup_at(at);
        if (markup) {
            text_add(out, markup->html);
            closing = markup->closing ? markup->closing : closing;
        } else if (*at == '$') {
            in_formula = !in_formula;
        } else if (*at == '}') {
            text_add(out, closing);
        } else {
            text_format(out, in_formula && isalpha((unsigned char)*at) ? "<var>%c</var>" : "%c",
                        *at);
        }
        at += markup ? strlen(markup->tex) : 1;
    }
}
