#include "cli/shell.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"
#include "os/machine.h"

/* Double quotes suit both cmd and PowerShell. What the latter would still run or take for a quote
 * is escaped for it, and in cmd is then at worst another name. */
static void add_quoted_for_windows(const char *string, struct text *out)
{
    enum { FIRST_CURLY_QUOTE = 0x201c, LAST_CURLY_QUOTE = 0x201e };
    struct text shown = {0};
    add_visible(string, strlen(string), &shown);
    text_add(out, "\"");
    for (size_t at = 0; at < shown.size;) {
        struct character next = utf8_read(shown.data + at, shown.size - at);
        bool is_curly = next.code >= FIRST_CURLY_QUOTE && next.code <= LAST_CURLY_QUOTE;
        text_add(out, next.code == '"' ? "\"" : "");
        text_add(out, next.code == '$' || next.code == '`' || is_curly ? "`" : "");
        text_add_bytes(out, shown.data + at, next.size);
        at += next.size;
    }
    text_add(out, "\"");
    out->failed |= shown.failed;
    text_free(&shown);
}

static bool needs_no_quotes(char byte)
{
    if (os_is_windows) { /* PowerShell takes some punctuation of E2 80 for quotes and dashes */
        return (byte & 0x80 && byte != '\xe2') || strchr("_-+./:\\", byte);
    }
    return byte & 0x80 || strchr("_-+.,/:@%", byte);
}

void shell_add_word(const char *string, struct text *out)
{
    bool plain = *string != '\0';
    for (const char *at = string; *at; at++) {
        plain &= isalnum((unsigned char)*at) || needs_no_quotes(*at);
    }
    struct text shown = {0};
    bool printable = !add_visible(string, strlen(string), &shown) && !strpbrk(string, "\r\n");
    text_free(&shown);
    if (plain && printable) {
        text_add(out, string);
        return;
    }
    if (os_is_windows) {
        add_quoted_for_windows(string, out);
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
            at += *at == '\\' && !os_is_windows && quote != '\'' && at[1];
            text_add_bytes(word, at, 1);
        }
    }
    return at;
}
