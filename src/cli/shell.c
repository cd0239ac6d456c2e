#include "cli/shell.h"

#include <ctype.h>
#include <string.h>

#include "base/visible.h"

void shell_add_word(const char *string, struct text *out)
{
    bool plain = *string != '\0';
    for (const char *at = string; *at; at++) {
        plain &= (*at & 0x80) || isalnum((unsigned char)*at) || strchr("_-+.,/:@%", *at);
    }
    struct text shown = {0};
    bool printable = !add_visible(string, strlen(string), &shown) && !strpbrk(string, "\r\n");
    text_free(&shown);
    if (plain && printable) {
        text_add(out, string);
        return;
    }
    text_add(out, printable ? "'" : "$'");
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        if (printable && *at == '\'') {
            text_add(out, "'\\''");
        } else if (printable || (*at >= ' ' && *at < 0x7f && !strchr("'\\", *at))) {
            text_add_bytes(out, (const char *)at, 1);
        } else {
            text_format(out, "\\%03o", *at);
        }
    }
    text_add(out, "'");
}

const char *shell_next_word(const char *command, struct text *word)
{
    static const char separators[] = " \t\n;|&<>()`=";
    text_clear(word);
    const char *at = command + strspn(command, separators);
    if (*at == '\0') {
        return NULL;
    }
    for (char quote = '\0'; *at && (quote || !strchr(separators, *at)); at++) {
        if (*at == quote || (!quote && (*at == '\'' || *at == '"'))) {
            quote = (char)(quote ? '\0' : *at);
        } else {
            at += *at == '\\' && quote != '\'' && at[1];
            text_add_bytes(word, at, 1);
        }
    }
    return at;
}
