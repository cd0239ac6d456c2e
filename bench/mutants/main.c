/*
 * How much the designed suite and a written set catch. Each program in fixtures/ is right, and is
 * changed in every way that mutate.c knows. A mutant that passes is tried on many more inputs, to
 * tell whether it is really wrong.
 *
 * Usage: bench_mutants --long [SEED [GAME]]. It exits with 1 if a wrong mutant passes. With
 * MALPAN_SHOW=1 it also lists the mutants that no input showed to be wrong.
 */
#define _XOPEN_SOURCE 700

#include <dlfcn.h>
#include <string.h>
#include <sys/time.h>

#include "games/games.h"
#include "gen/test_set.h"
#include "mutants/mutate.h"
#include "os/files.h"
#include "process.h"
#include "teaching/design.h"
#include "teaching/edit.h"

#define PROGRAMS MALPAN_SOURCE "/bench/mutants/fixtures"

enum { MOST_NUMBERS = 200, SECONDS_A_CASE = 1, MOST_SOURCE_BYTES = 1 << 20 };

/* Inputs as a program is given them. */
struct inputs {
    struct input {
        int numbers[MOST_NUMBERS];
        int expected;
    } * list;
    size_t count, capacity;
};

static void add_input(struct inputs *inputs, const struct game_case *test)
{
    if (!inputs->list || inputs->count == inputs->capacity) {
        inputs->capacity = 2 * inputs->count + 1;
        struct input *list = realloc(inputs->list, inputs->capacity * sizeof *list);
        if (!list) {
            perror("bench_mutants");
            exit(1);
        }
        inputs->list = list;
    }
    struct input *input = &inputs->list[inputs->count++];
    *input = (struct input){.expected = (int)test->expected};
    const malpan_game *game = test->position->game;
    struct text text = {0};
    (game->teaching->write_plain ? game->teaching->write_plain : game->write)(test->position,
                                                                              &text);
    require(!text.failed, "memory");
    char *rest = text.data;
    for (int i = 0; i < MOST_NUMBERS; i++) {
        input->numbers[i] = (int)strtol(rest, &rest, 10);
    }
    text_free(&text);
}

static void take_suite(struct inputs *inputs, struct suite *suite)
{
    for (size_t i = 0; i < suite->count; i++) {
        add_input(inputs, &suite->cases[i]);
    }
    suite_free(suite);
}

/* Random inputs, the largest ones, and designed ones that are turned and changed a little: a
 * random game is hardly ever as long as those. */
static void draw_many(struct suite *many, const malpan_game *game, const struct suite *designed,
                      struct random *random)
{
    size_t count = game->two_player ? 5000 : 100000;
    require(suite_add_random(many, game, random, count) == MALPAN_OK, "memory");
    const malpan_position *largest = designed->cases[designed->count - 1].position;
    struct game_recipe recipe = {
        largest->rows, largest->columns, largest->piece_count, ANY, ANY, ANY};
    for (size_t i = 0; i < count / 5; i++) {
        int model = random_between(random, 0, (int)designed->count - 1);
        int symmetry = random_between(random, 0, SYMMETRY_COUNT - 1);
        malpan_position *position =
            i % 5 ? position_transform(designed->cases[model].position, symmetry)
                  : game->generator->draw(game, recipe, random);
        require(position != NULL, "memory");
        edit_at_random(position, false, random);
        require(suite_add(many, position, "large") == MALPAN_OK, "memory");
    }
}

/* ---- Building and running a mutant ---- */

static bool succeeded(pid_t child)
{
    int status = -1;
    require(child > 0 && waitpid(child, &status, 0) == child, "to start processes");
    return status == 0;
}

/* An index outside an array stops the program, as it would in Java. */
static bool build(const struct text *source, const char *library)
{
    FILE *file = tmpfile();
    require(file && fputs(text_string(source), file) >= 0 && fseek(file, 0, SEEK_SET) == 0,
            "temporary files");
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(file), STDIN_FILENO);
        if (freopen("/dev/null", "w", stderr)) {
            execlp("cc", "cc", "-O1", "-w", "-fwrapv", "-fsanitize=bounds",
                   "-fsanitize-undefined-trap-on-error", "-shared", "-fPIC", "-I", PROGRAMS, "-o",
                   library, "-xc", "-", (char *)NULL);
        }
        _exit(1);
    }
    bool built = succeeded(child);
    fclose(file);
    return built;
}

/* One process runs all the inputs, and a wrong answer, a crash or a long loop ends it. */
static bool passes(const char *library, struct inputs inputs)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        int (*solve)(const int *input);
        void *loaded = dlopen(library, RTLD_NOW);
        void *symbol = loaded ? dlsym(loaded, "solve_afresh") : NULL;
        memcpy(&solve, &symbol, sizeof solve);
        for (size_t i = 0; i < inputs.count; i++) {
            setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = SECONDS_A_CASE}, NULL);
            if (!solve || solve(inputs.list[i].numbers) != inputs.list[i].expected) {
                _exit(1);
            }
        }
        _exit(0);
    }
    return succeeded(child);
}

/* ---- Counting ---- */

struct experiment {
    const char *game, *library;
    struct text source;
    struct inputs designed, written, core, many;
    int mutants, caught, caught_by_written, caught_by_core, harmless, missed;
};

static void print_mutant(const char *verdict, const char *game, const char *mutant, size_t offset)
{
    int number = 1;
    const char *line = mutant;
    for (; next_line(line) <= mutant + offset; line = next_line(line)) {
        number++;
    }
    line += strspn(line, " ");
    printf("  %s: %s.c:%d: %.*s\n", verdict, game, number, (int)strcspn(line, "\n"), line);
}

static void try_mutation(struct mutation mutation, void *user)
{
    struct experiment *experiment = user;
    const char *source = text_string(&experiment->source);
    const char *library = experiment->library;
    struct text mutant = {0};
    text_format(&mutant, "%.*s%s%s", (int)mutation.offset, source, mutation.text,
                source + mutation.offset + mutation.size);
    if (build(&mutant, library)) {
        bool caught = !passes(library, experiment->designed);
        bool caught_by_written = !passes(library, experiment->written);
        experiment->mutants++;
        experiment->caught += caught;
        experiment->caught_by_written += caught_by_written;
        experiment->caught_by_core += caught_by_written && !passes(library, experiment->core);
        if (!caught && !caught_by_written && passes(library, experiment->many)) {
            experiment->harmless++;
            if (getenv("MALPAN_SHOW")) {
                print_mutant("still right", experiment->game, text_string(&mutant),
                             mutation.offset);
            }
        } else if (!caught || !caught_by_written) {
            experiment->missed++;
            print_mutant("wrong, and passes", experiment->game, text_string(&mutant),
                         mutation.offset);
        }
    }
    text_free(&mutant);
}

static void gather_inputs(struct experiment *experiment, const malpan_game *game, uint64_t seed)
{
    struct suite designed = {0};
    struct suite many = {0};
    struct test_set set;
    require(design_suite(&designed, game) == MALPAN_OK && test_set_plan(&set, game, 0) == MALPAN_OK,
            "memory");
    draw_many(&many, game, &designed, &(struct random){seed});
    take_suite(&experiment->designed, &designed);
    take_suite(&experiment->many, &many);
    for (size_t i = 0; i < test_set_count(&set); i++) {
        add_input(&experiment->written, test_set_case(&set, i));
    }
    take_suite(&experiment->core, &set.core);
    test_set_free(&set);
}

/* Returns how many wrong mutants pass. */
static int measure(const malpan_game *game, const char *library, uint64_t seed)
{
    struct experiment experiment = {.game = game->name, .library = library};
    struct text path = {0};
    text_format(&path, "%s/%s.c", PROGRAMS, game->name);
    require(os_read_file(text_string(&path), MOST_SOURCE_BYTES, &experiment.source),
            "a program for each game");
    gather_inputs(&experiment, game, seed);
    require(build(&experiment.source, library), "a C compiler called cc");
    require(passes(library, experiment.designed) && passes(library, experiment.written) &&
                passes(library, experiment.many),
            "the unchanged programs to be right");
    for_each_mutation(game->name, text_string(&experiment.source), try_mutation, &experiment);
    printf("%-10s %8d %9d %8d %9d %12d %7d\n", game->name, experiment.mutants, experiment.caught,
           experiment.caught_by_written, experiment.caught_by_core, experiment.harmless,
           experiment.missed);
    free(experiment.designed.list);
    free(experiment.written.list);
    free(experiment.core.list);
    free(experiment.many.list);
    text_free(&experiment.source);
    text_free(&path);
    return experiment.missed;
}

int main(int count, char **words)
{
    if (count < 2 || strcmp(words[1], "--long") != 0) {
        puts("Mutants of right programs take some minutes, and are tried only with --long.");
        return 0;
    }
    char folder[] = "/tmp/malpan-mutants-XXXXXX";
    char library[sizeof folder + sizeof "/mutant.so"];
    require(mkdtemp(folder) != NULL, "a temporary folder");
    snprintf(library, sizeof library, "%s/mutant.so", folder);
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Mutants of right programs      caught by:\n"
         "game        mutants  designed  written  its core  still right  missed");
    int missed = 0;
    for (const malpan_game *const *game = all_games; *game; game++) {
        if (count < 4 || strcmp(words[3], (*game)->name) == 0) {
            missed += measure(*game, library, count > 2 ? strtoull(words[2], NULL, 10) : 1);
        }
    }
    unlink(library);
    rmdir(folder);
    return missed > 0;
}
