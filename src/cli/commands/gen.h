/* The parts of `malpan gen`. Each complains of whatever goes wrong in it. */
#ifndef MALPAN_CLI_COMMANDS_GEN_H
#define MALPAN_CLI_COMMANDS_GEN_H

#include "cli/command.h"
#include "core/generator.h"
#include "gen/package.h"

extern const struct flag gen_size_flag, gen_board_flag, gen_pieces_flag, gen_red_flag,
    gen_blue_flag, gen_holes_flag;

/* Reads those flags. A recipe that comes back true leaves room for the pieces. */
bool gen_read_recipe(const struct call *call, struct game_recipe *recipe);

/* Searches for `count` inputs with the answer, within the options' time limit for all together. */
enum exit_status gen_answer(const malpan_game *game, struct game_recipe recipe, int64_t answer,
                            const malpan_options *options, int64_t count, struct random *random);

/* Writes a test set into the folder at `path`. */
enum exit_status gen_suite(const malpan_game *game, const char *path, bool force,
                           size_t random_count, struct random *random);

/* The same for a problem package. */
enum exit_status gen_package(const malpan_game *game, const char *path, bool force,
                             size_t random_count, struct random *random);

/* Puts the path into `folder`, without a last slash. False if the format forbids its name. */
bool name_package_folder(const char *path, const char *example, struct text *folder);
enum exit_status save_package(const struct package *package, const char *folder, bool force);

/* All of it for a problem that is a folder. Either path may be NULL. */
struct gen_request {
    int64_t seed, count;
    const char *suite, *package;
    bool force;
};
enum exit_status gen_problem(const struct call *call, struct gen_request request);

#endif
