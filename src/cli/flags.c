#include "cli/flags.h"

#include <stdlib.h>
#include <string.h>

#include "cli/messages.h"
#include "os/machine.h"
#include "os/threads.h"

const struct flag lang_flag = {"lang", "en|ko", N_("the language; by default the locale's")};
const struct flag json_flag = {"json", NULL, N_("write JSON, which is never translated")};
const struct flag html_flag = {"html", "FILE", N_("write one self-contained page")};
const struct flag force_flag = {
    "force", NULL, N_("let an output replace a file of another kind, or one that has been edited")};
const struct flag seed_flag = {"seed", "N", N_("the same seed gives the same inputs everywhere")};
const struct flag max_turns_flag = {
    "max-turns", "N|none",
    N_("newgames: the last turn played, in place of 1000; with none, play until the game ends or "
       "is proved to repeat")};
const struct flag board_flag = {"board", "RxC",
                                N_("two-player games: a full board of R rows and C columns")};
const struct flag a_flag = {"a", "R,C", N_("where A starts on --board; by default 0,0")};
const struct flag b_flag = {"b", "R,C", N_("where B starts on --board; by default the far corner")};
const struct flag threads_flag = {"threads", "N", N_("how many threads; by default one a core")};
const struct flag memory_flag = {
    "memory", "MB",
    N_("the most memory for a search's tables; by default 2048, or half the memory "
       "available if that is less")};
const struct flag time_limit_flag = {
    "time-limit", "S", N_("stop after S seconds, and report what is proved (exit status 3)")};

const char *flag_text(const struct call *call, const struct flag *flag)
{
    const char *last = NULL;
    int place = 0;
    for (const char *value; (value = flag_next(call, flag, &place));) {
        last = value;
    }
    return last;
}

const char *flag_next(const struct call *call, const struct flag *flag, int *place)
{
    while (*place < call->flag_count && strcmp(call->flags[*place].name, flag->name) != 0) {
        ++*place;
    }
    return *place < call->flag_count ? call->flags[(*place)++].value : NULL;
}

const char *scan_number(const char *text, int64_t least, int64_t most, int64_t *number)
{
    bool negative = *text == '-';
    const char *digit = text + negative;
    int64_t value = 0;
    for (; *digit >= '0' && *digit <= '9'; digit++) {
        if (value > (INT64_MAX - (*digit - '0')) / 10) {
            return NULL;
        }
        value = 10 * value + (*digit - '0');
    }
    value = negative ? -value : value;
    if (digit == text + negative || value < least || value > most) {
        return NULL;
    }
    *number = value;
    return digit;
}

static bool is_number(const char *text, int64_t least, int64_t most, int64_t *number)
{
    const char *rest = scan_number(text, least, most, number);
    return rest && !*rest;
}

bool flag_number(const struct call *call, const struct flag *flag, int64_t least, int64_t most,
                 int64_t *number)
{
    const char *text = flag_text(call, flag);
    if (!text || is_number(text, least, most, number)) {
        return true;
    }
    complain(_("--%s takes a whole number from %lld to %lld, not '%s'"), flag->name,
             (long long)least, (long long)most, text);
    return false;
}

bool flag_seconds(const struct call *call, const struct flag *flag, double *seconds)
{
    const char *text = flag_text(call, flag);
    if (!text) {
        return true;
    }
    char *rest;
    double value = strtod(text, &rest);
    if (*rest || !(value > 0 && value <= 1e9)) {
        complain(_("--%s takes a number of seconds above 0, not '%s'"), flag->name, text);
        return false;
    }
    *seconds = value;
    return true;
}

static const char *after_separator(const char *text, const char *separators)
{
    if (strchr(separators, 'x') && strncmp(text, "×", strlen("×")) == 0) {
        return text + strlen("×");
    }
    return *text && strchr(separators, *text) ? text + 1 + strspn(text + 1, " ") : NULL;
}

bool flag_pair(const struct call *call, const struct flag *flag, const char *separators, int least,
               int most, int pair[2])
{
    const char *text = flag_text(call, flag);
    if (!text) {
        return true;
    }
    int64_t first = 0;
    int64_t second = 0;
    bool bracketed = *text == '['; /* as a cell is printed */
    const char *rest = scan_number(text + bracketed, least, most, &first);
    rest = rest ? after_separator(rest, separators) : NULL;
    rest = rest ? scan_number(rest, least, most, &second) : NULL;
    if (!rest || strcmp(rest, bracketed ? "]" : "") != 0) {
        complain(_("--%s takes %s, each number from %d to the limit of %d, not '%s'"), flag->name,
                 flag->value, least, most, text);
        return false;
    }
    pair[0] = (int)first;
    pair[1] = (int)second;
    return true;
}

bool flags_apart(const struct call *call, const struct flag *one, const struct flag *other)
{
    bool both = flag_text(call, one) && flag_text(call, other);
    if (both) {
        complain(_("--%s and --%s cannot be used together"), one->name, other->name);
    }
    return !both;
}

static bool read_max_turns(const struct call *call, int64_t *turns)
{
    const char *text = flag_text(call, &max_turns_flag);
    if (text && !call->game->has_turn_limit) {
        complain(_("--max-turns is for the newgames; a game of %s always ends"), call->game->name);
        return false;
    }
    if (text && strcmp(text, "none") == 0) {
        *turns = MALPAN_NO_TURN_LIMIT;
    } else if (text && !is_number(text, 1, MALPAN_NO_TURN_LIMIT, turns)) {
        complain(_("--max-turns takes a whole number above 0, or none, not '%s'"), text);
        return false;
    }
    return true;
}

/* The other half is for everything else, and for other programs. */
static int64_t default_megabytes(void)
{
    int64_t half = (os_memory() >> 20) / 2;
    return half < 1 ? 1 : half < DEFAULT_MEMORY_MB ? half : DEFAULT_MEMORY_MB;
}

bool flag_options(const struct call *call, malpan_options *options)
{
    enum { MAX_MEMORY_MB = 1 << 24 };
    int64_t threads = 0;
    int64_t megabytes = default_megabytes();
    *options = default_options;
    if (!read_max_turns(call, &options->max_turns) ||
        !flag_number(call, &threads_flag, 1, MAX_THREADS, &threads) ||
        !flag_number(call, &memory_flag, 1, MAX_MEMORY_MB, &megabytes) ||
        !flag_seconds(call, &time_limit_flag, &options->time_limit)) {
        return false;
    }
    malpan_options_set_threads(options, (int)threads);
    malpan_options_set_memory(options, (size_t)megabytes);
    return true;
}
