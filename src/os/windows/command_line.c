#include "os/windows/command_line.h"

#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "os/windows/win32.h"

/* What follows it is cmd's command, which cmd wants between two quotes and otherwise untouched. */
static const char before_command[] = "/s/c";

/* A backslash is doubled only where a quote follows. */
static void add_argument(const char *argument, struct text *out)
{
    if (*argument && !strpbrk(argument, " \t\"&^|<>()")) {
        text_add(out, argument);
        return;
    }
    text_add(out, "\"");
    for (const char *at = argument; *at; at++) {
        char after = at[strspn(at, "\\")];
        bool escaped = *at == '"' || (*at == '\\' && (after == '"' || after == '\0'));
        text_format(out, "%s%c", escaped ? "\\" : "", *at);
    }
    text_add(out, "\"");
}

void add_command_line(const char *const *arguments, struct text *out)
{
    for (size_t i = 0; arguments[i]; i++) {
        text_add(out, i ? " " : "");
        if (i > 0 && arguments[i - 1] == before_command) {
            text_format(out, "\"%s\"", arguments[i]);
        } else {
            add_argument(arguments[i], out);
        }
    }
}

/* The operand reaches cmd as a variable, between quotes. No file's name has a quote in it. */
void os_prepare_shell(struct shell_call *call, const char *command, const char *operand)
{
    struct text strings = {0};
    bool quoted = false;
    for (const char *at = command; *at; at++) {
        quoted ^= *at == '"';
        if (at[0] == '$' && at[1] == '1') {
            text_add(&strings, quoted ? "%MALPAN_OPERAND%" : "\"%MALPAN_OPERAND%\"");
            at++;
        } else {
            text_add_bytes(&strings, at, 1);
        }
    }
    /* Left to itself, cmd exits with 1 for a command that it cannot find, though the error level is
     * 9009. The caret puts off the variable's expansion until `call`, when the command has run. */
    text_add(&strings, "& call exit %^errorlevel%");
    size_t setting = strings.size + 1;
    bool is_name = operand && !strchr(operand, '"');
    text_format(&strings, "%cMALPAN_OPERAND=%s", '\0', is_name ? operand : "");
    const char *shell = getenv("ComSpec");
    *call = (struct shell_call){
        {shell ? shell : "cmd.exe", "/d", before_command, strings.failed ? "" : strings.data},
        {strings.failed ? NULL : strings.data + setting},
        strings};
}

/* cmd passes on a crash's status as it is. */
void os_read_shell_status(struct run *run)
{
    enum { NO_SUCH_COMMAND = 9009 };
    if (run->ending == ENDED_BY_EXIT && run->code == NO_SUCH_COMMAND) {
        run->ending = NEVER_STARTED;
        run->code = 0;
    }
}

void add_environment(struct text *block)
{
    wchar_t *all = GetEnvironmentStringsW();
    for (const wchar_t *setting = all; setting && *setting; setting += wcslen(setting) + 1) {
        add_narrowed(CP_ACP, setting, (int)wcslen(setting) + 1, block);
    }
    FreeEnvironmentStringsW(all);
}

void change_environment(struct text *block, const char *change)
{
    const char *equals = strchr(change, '=');
    size_t prefix = equals ? (size_t)(equals + 1 - change) : strlen(change);
    size_t kept = 0;
    for (size_t at = 0, size; at < block->size; at += size) {
        size = strlen(block->data + at) + 1;
        if (_strnicmp(block->data + at, change, prefix) != 0) {
            memmove(block->data + kept, block->data + at, size);
            kept += size;
        }
    }
    block->size = kept;
    text_add_bytes(block, change, equals ? strlen(change) + 1 : 0);
}
