/* What a command is, and what it is given. Each has a file in commands/ and a line in command.c. */
#ifndef MALPAN_CLI_COMMAND_H
#define MALPAN_CLI_COMMAND_H

#include "core/game.h"

enum exit_status {
    EXIT_DONE = 0,
    EXIT_FAULT = 1,   /* check or validate found a fault in what it was given */
    EXIT_TROUBLE = 2, /* wrong usage, unreadable input, a missing compiler, a failed write */
    EXIT_LIMIT = 3    /* time or memory ran out before the answer was proved */
};

/* An option. Two commands may each define one name, but must agree on whether it takes a value. */
struct flag {
    const char *name;  /* without the dashes */
    const char *value; /* "N", as help shows it, or NULL for a switch */
    const char *help;  /* to be translated */
};

/* A command line, taken apart. Every flag in it is one that the command lists. */
enum { MAX_FLAGS = 64 };
struct call {
    const struct command *command;
    const malpan_game *game;
    const char *folder;          /* in place of a game, or NULL */
    const char *problem_zip;     /* that the folder is unpacked from, or NULL */
    const char *operand;         /* FILE or SOLUTION, or NULL */
    const char *const *operands; /* that one and any others, then NULL */
    int flag_count;
    struct {
        const char *name, *value;
    } flags[MAX_FLAGS];
};

struct command {
    const char *name;
    const char *operand;             /* "[FILE]", or NULL if nothing may follow GAME */
    bool takes_many;                 /* operands */
    bool takes_folder;               /* in place of a game */
    bool takes_no_game;              /* its operand comes straight after its name */
    const char *summary;             /* one line, to be translated */
    const char *details;             /* a paragraph for --help, to be translated, or NULL */
    const char *examples;            /* command lines, each ending in a newline */
    const struct flag *const *flags; /* ends with NULL; --help and --lang go without saying */
    enum exit_status (*run)(const struct call *call);
};

extern const struct command solve_command, replay_command, validate_command, rules_command,
    analyze_command, play_command, gen_command, check_command, draft_command, mistakes_command,
    open_command;

/* Every command, then NULL. */
extern const struct command *const all_commands[];

#endif
