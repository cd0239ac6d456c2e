#include "teaching/design.h"

#include <stdio.h>
#include <string.h>

#include "teaching/mistakes.h"

enum { MOST_DRAWS = 4000, CASES_PER_VARIANT = 2 };

void design_add(struct design *design, const malpan_position *position, int symmetry,
                const char *name, ...)
{
    if (design->status != MALPAN_OK) {
        return;
    }
    malpan_position *image = position_transform(position, symmetry);
    if (image && suite_has(design->suite, image)) {
        malpan_position_free(image);
        return;
    }
    char whole_name[CASE_NAME_SIZE];
    va_list arguments;
    va_start(arguments, name);
    vsnprintf(whole_name, sizeof whole_name, name, arguments);
    va_end(arguments);
    design->status = suite_add(design->suite, image, whole_name);
}

malpan_position *design_draw(struct design *design, struct game_recipe recipe)
{
    if (design->status != MALPAN_OK) {
        return NULL;
    }
    malpan_position *position =
        design->game->generator->draw(design->game, recipe, &design->random);
    design->status = position ? MALPAN_OK : MALPAN_NO_MEMORY;
    return position;
}

malpan_position *design_read(struct design *design, const char *input)
{
    malpan_position *position = NULL;
    if (design->status == MALPAN_OK) {
        design->status = malpan_read(design->game, input, strlen(input), &position, NULL);
    }
    return position;
}

int64_t design_solve(struct design *design, const malpan_position *position)
{
    malpan_result result = {0};
    if (design->status == MALPAN_OK) {
        design->status = design->game->solve(position, &default_options, &result);
    }
    return design->status == MALPAN_OK ? result.answer : -1;
}

void design_add_answer(struct design *design, struct game_recipe recipe, int64_t least,
                       int64_t most, const char *name)
{
    size_t before = design->suite->count;
    for (int i = 0; i < MOST_DRAWS && design->suite->count == before; i++) {
        malpan_position *position = design_draw(design, recipe);
        int64_t answer = design_solve(design, position);
        if (answer >= least && answer <= most) {
            design_add(design, position, 0, "%s", name);
        }
        malpan_position_free(position);
    }
}

static void add_folder(struct design *design, const struct embedded_file *files, bool rare)
{
    char folder[CASE_NAME_SIZE];
    snprintf(folder, sizeof folder, "%s/%s", design->game->name, rare ? "rare/" : "");
    size_t size = strlen(folder);
    size_t before = design->suite->count;
    for (const struct embedded_file *file = files; file->path; file++) {
        if (strncmp(file->path, folder, size) == 0 && !strchr(file->path + size, '/')) {
            const char *name = file->path + size;
            malpan_position *position = design_read(design, next_line(file->text));
            design_add(design, position, 0, "%.*s", (int)strcspn(name, "."), name);
            malpan_position_free(position);
        }
    }
    for (size_t i = before; i < design->suite->count; i++) {
        design->suite->cases[i].is_rare = rare;
    }
}

void design_add_stored(struct design *design, const struct embedded_file *files)
{
    add_folder(design, files, false);
}

void design_add_rare(struct design *design, const struct embedded_file *files)
{
    add_folder(design, files, true);
}

static void add_for_variant(struct design *design, struct variant variant)
{
    const struct suite *suite = design->suite;
    int found = 0;
    for (size_t i = 0; i < suite->count && found < CASES_PER_VARIANT; i++) {
        found += variant_shows(suite->cases[i].position, variant, suite->cases[i].expected);
    }
    for (int i = 0; i < MOST_DRAWS && found < CASES_PER_VARIANT && design->status == MALPAN_OK;
         i++) {
        struct game_recipe recipe = design->game->teaching->eventful_recipe(false, &design->random);
        malpan_position *position = design_draw(design, recipe);
        int64_t answer = design_solve(design, position);
        if (position && answer != -1 && variant_shows(position, variant, answer)) {
            design_add(design, position, 0, "%s", variant.mistake->id);
            found++;
        }
        malpan_position_free(position);
    }
}

void design_add_for_mistakes(struct design *design)
{
    design_add_for_mistakes_except(design, 0);
}

void design_add_for_mistakes_except(struct design *design, quirk_set caught_anyway)
{
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(design->game, variants);
    for (int i = 0; i < count; i++) {
        if (mistake_can_change_answer(variants[i].mistake, design->game) &&
            !(variants[i].quirks & caught_anyway)) {
            add_for_variant(design, variants[i]);
        }
    }
}

/* Insertion keeps cases of one size in order on every platform, as qsort would not. */
static void sort_by_size(struct game_case *cases, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        struct game_case held = cases[i];
        size_t place = i;
        for (; place > 0 && case_size(&cases[place - 1]) > case_size(&held); place--) {
            cases[place] = cases[place - 1];
        }
        cases[place] = held;
    }
}

malpan_status design_suite(struct suite *suite, const malpan_game *game)
{
    struct design design = {.suite = suite, .game = game};
    game->teaching->design(&design);
    sort_by_size(suite->cases, suite->count);
    return design.status;
}
