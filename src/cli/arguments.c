/*
 * Options may come before the command's name, so getopt_long is given those of every command, and
 * each is then held against the one command that was named.
 */
#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

#include "base/utf8.h"
#include "class/code.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/suggest.h"
#include "games/games.h"
#include "os/files.h"
#include "os/locale.h"

const struct flag help_flag = {"help", NULL, N_("show this help")};
const struct flag version_flag = {"version", NULL, N_("show the version")};

static const struct flag *const common_flags[] = {&help_flag, &lang_flag, &version_flag, NULL};

enum { MAX_WORDS_OF_GAME = 3 };
enum { MAX_OPTIONS = 128, MAX_NAME = 64, FIRST_OPTION = 256, PLAIN_WORD = 1 };

/* A fault waits here, because a --lang that comes after it decides how it is worded. */
struct line {
    int word_count;
    /* The command, the game and the operands. They gather at the front of the program's own
     * arguments, in the places that getopt_long has finished with. */
    char **words;
    enum { NO_FAULT, UNKNOWN, VALUE_MISSING, VALUE_UNWANTED, TOO_MANY } fault;
    char option[MAX_NAME];
};

static void add_options(const struct flag *const *flags, struct option *options)
{
    for (; *flags; flags++) {
        int i = 0;
        while (options[i].name && strcmp(options[i].name, (*flags)->name) != 0) {
            i++;
        }
        options[i] =
            (struct option){(*flags)->name, (*flags)->value ? required_argument : no_argument, NULL,
                            FIRST_OPTION + i};
    }
}

static void add_word(struct line *line, char *word)
{
    line->words[line->word_count++] = word;
}

static void drop_words(struct line *line, int count)
{
    line->words += count;
    line->word_count -= count;
}

static void note_fault(struct line *line, int fault, const char *word)
{
    if (line->fault == NO_FAULT) {
        line->fault = fault;
        size_t size = utf8_fit(word, strcspn(word, "="), sizeof line->option - 1);
        snprintf(line->option, sizeof line->option, "%.*s", (int)size, word);
    }
}

static void add_flag(struct line *line, struct call *call, const char *name, const char *value)
{
    if (call->flag_count == MAX_FLAGS) {
        note_fault(line, TOO_MANY, "");
        return;
    }
    call->flags[call->flag_count].name = name;
    call->flags[call->flag_count++].value = value ? value : "";
}

/* getopt_long takes any unique beginning of a name. A script that relied on one would break when
 * a new option came to share it. */
static bool is_spelt_out(const char *word, const char *name)
{
    return strcspn(word, "=") == strlen("--") + strlen(name);
}

static void split(int count, char **words, struct line *line, struct call *call)
{
    struct option options[MAX_OPTIONS] = {{0}};
    add_options(common_flags, options);
    for (const struct command *const *command = all_commands; *command; command++) {
        add_options((*command)->flags, options);
    }
    opterr = 0;
    for (;;) {
        const char *word = optind < count ? words[optind] : "";
        int found = getopt_long(count, words, "-:h", options, NULL);
        int option = (found == '?' || found == ':' ? optopt : found) - FIRST_OPTION;
        const char *name = option < 0 ? NULL : options[option].name;
        if (found == -1) {
            break;
        }
        if (found == PLAIN_WORD) {
            add_word(line, optarg);
        } else if (found == 'h') {
            add_flag(line, call, help_flag.name, NULL);
        } else if (!name || !is_spelt_out(word, name)) {
            note_fault(line, UNKNOWN, word);
        } else if (found == ':' || found == '?') {
            note_fault(line, options[option].has_arg ? VALUE_MISSING : VALUE_UNWANTED, word);
        } else if (optarg && optarg == words[optind - 1] && strncmp(optarg, "--", 2) == 0) {
            note_fault(line, VALUE_MISSING, word); /* it would swallow the next option */
        } else {
            add_flag(line, call, name, optarg);
        }
    }
    while (optind < count) { /* what follows -- */
        add_word(line, words[optind++]);
    }
    line->words[line->word_count] = NULL;
}

static bool choose_language(const struct call *call)
{
    const char *language = flag_text(call, &lang_flag);
    bool known = !language || strcmp(language, "en") == 0 || strcmp(language, "ko") == 0;
    language_choose(language && known ? language : os_preferred_language(language_codes));
    if (!known) {
        complain(_("--lang takes en or ko, not '%s'"), language);
    }
    return known;
}

static bool find_command(const char *word, struct call *call)
{
    struct suggestion suggestion = {.typed = word};
    for (const struct command *const *command = all_commands; *command; command++) {
        if (strcmp(word, (*command)->name) == 0) {
            call->command = *command;
            return true;
        }
        suggestion_offer(&suggestion, (*command)->name);
    }
    if (malpan_game_find(word)) {
        complain(_("a command comes before the game, as in: malpan solve %s"), word);
    } else if (suggestion.best) {
        complain(_("there is no command '%s'; did you mean '%s'?"), word, suggestion.best);
    } else {
        complain(_("there is no command '%s'; see malpan --help"), word);
    }
    return false;
}

static void complain_of_game(const char *word, const struct call *call)
{
    struct suggestion suggestion = {.typed = word ? word : ""};
    struct text names = {0};
    for (const malpan_game *const *game = all_games; *game; game++) {
        text_format(&names, game == all_games ? "%s" : ", %s", (*game)->name);
        suggestion_offer(&suggestion, (*game)->name);
        if ((*game)->number) {
            text_format(&names, " (%s)", (*game)->number);
            suggestion_offer(&suggestion, (*game)->number);
        }
    }
    if (word && call->command->takes_folder && !suggestion.best) {
        complain(
            _("there is no game or folder '%s'. Name a folder of cases, or one of the games: %s"),
            word, text_string(&names));
    } else if (!word) {
        complain(_("%s needs a game: %s"), call->command->name, text_string(&names));
    } else if (suggestion.best) {
        complain(_("there is no game '%s'; did you mean '%s'? The games are %s"), word,
                 suggestion.best, text_string(&names));
    } else {
        complain(_("there is no game '%s'. The games are %s"), word, text_string(&names));
    }
    text_free(&names);
}

/* A name such as 새로운 게임 2 needs no quotes. The longest that names a game is taken, and its
 * words are dropped. */
static bool find_game(struct line *line, struct call *call)
{
    struct text name = {0};
    int taken = 0;
    for (int count = 1; count <= MAX_WORDS_OF_GAME && count <= line->word_count; count++) {
        text_format(&name, count == 1 ? "%s" : " %s", line->words[count - 1]);
        const malpan_game *game = malpan_game_find(text_string(&name));
        if (game && game != call->game) {
            call->game = game;
            taken = count;
        }
    }
    text_free(&name);
    drop_words(line, taken);
    return taken > 0;
}

/* A game's name is the game, so a folder of that name has to be written as a path. */
static bool find_folder(struct line *line, struct call *call, bool only_as_path)
{
    const char *word = line->words[0];
    if (!word || !call->command->takes_folder || (only_as_path && !strpbrk(word, os_separators))) {
        return false;
    }
    if (os_is_folder(word)) {
        call->folder = word;
    } else if (kind_of_file(word) == FILE_ZIP && os_exists(word)) {
        call->problem_zip = word;
    } else {
        return false;
    }
    drop_words(line, 1);
    return true;
}

static bool lists(const struct flag *const *flags, const char *name, struct suggestion *suggestion)
{
    for (; *flags; flags++) {
        if (strcmp((*flags)->name, name) == 0) {
            return true;
        }
        suggestion_offer(suggestion, (*flags)->name);
    }
    return false;
}

/* `dashes` and `name` together are the option as it was typed. */
static bool check_option(const struct command *command, const char *dashes, const char *name)
{
    struct suggestion suggestion = {.typed = name};
    bool listed = lists(common_flags, name, &suggestion) ||
                  (command && lists(command->flags, name, &suggestion));
    if (listed && strcmp(dashes, "--") == 0) {
        return true;
    }
    const char *owner = command ? command->name : "malpan";
    if (listed || suggestion.best) {
        complain(_("%s has no option %s%s; did you mean --%s?"), owner, dashes, name,
                 listed ? name : suggestion.best);
    } else {
        complain(_("%s has no option %s%s; --help lists those that it has"), owner, dashes, name);
    }
    return false;
}

static bool check_options(const struct line *line, const struct call *call)
{
    if (line->fault == UNKNOWN) {
        const char *dashes = line->option[1] == '-' ? "--" : "-";
        check_option(call->command, dashes, line->option + strlen(dashes));
    } else if (line->fault == VALUE_MISSING) {
        complain(_("%s needs a value"), line->option);
    } else if (line->fault == VALUE_UNWANTED) {
        complain(_("%s takes no value"), line->option);
    } else if (line->fault == TOO_MANY) {
        complain(_("there are more options than the limit of %d"), MAX_FLAGS);
    }
    bool valid = line->fault == NO_FAULT;
    for (int i = 0; valid && call->command && i < call->flag_count; i++) {
        valid = check_option(call->command, "--", call->flags[i].name);
    }
    return valid;
}

bool read_arguments(int count, char **words, struct call *call)
{
    struct line line = {.words = words};
    *call = (struct call){0};
    split(count, words, &line, call);
    if (line.word_count > 0 && strcmp(line.words[0], "help") == 0) {
        add_flag(&line, call, help_flag.name, NULL);
        drop_words(&line, 1);
    }
    if (!choose_language(call) || (line.words[0] && !find_command(line.words[0], call)) ||
        !check_options(&line, call)) {
        return false;
    }
    if (!call->command || flag_text(call, &help_flag) || flag_text(call, &version_flag)) {
        return true;
    }
    drop_words(&line, 1);
    if (!call->command->takes_no_game && !find_folder(&line, call, true) &&
        !find_game(&line, call) && !find_folder(&line, call, false)) {
        complain_of_game(line.words[0], call);
        return false;
    }
    int most = call->command->takes_many ? line.word_count : call->command->operand != NULL;
    const char *extra = line.word_count > most ? line.words[most] : NULL;
    if (extra) {
        complain(_("'%s' is one argument too many; see malpan %s --help"), extra,
                 call->command->name);
    }
    call->operand = line.words[0];
    call->operands = (const char *const *)line.words;
    return !extra;
}
