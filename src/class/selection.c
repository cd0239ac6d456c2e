/* How a version does on the cases plays no part: to hand in several is no way to a better mark. */
#include "class/selection.h"

#include <string.h>

#include "check/judge/style.h"
#include "class/versions.h"
#include "os/file_names.h"

enum { MOST_OFFERS = 50 };

struct version {
    const struct offer *offer;
    struct source tokens;
    bool is_whole, is_candidate;
    struct text source; /* of a candidate, joined */
    bool has_joined[MOST_OFFERS];
};

struct versions {
    struct version items[MOST_OFFERS];
    size_t count;
};

void add_to_list(const char *name, struct text *list)
{
    enum { ENOUGH_BYTES = 120 };
    const char *end = text_string(list) + list->size;
    if (list->size < ENOUGH_BYTES) {
        text_add(list, list->size > 0 ? ", " : "");
        add_file_name(name, list);
    } else if (strcmp(end - strlen("..."), "...") != 0) {
        text_add(list, ", ...");
    }
}

static bool is_own_file(const struct version *version)
{
    return kind_of_file(version->offer->name) == FILE_PROGRAM;
}

/* ---- The candidates ---- */

/* A main may leave the reading to another file. */
static bool looks_whole(const struct language *language, const struct source *source,
                        bool takes_function)
{
    return (takes_function && source_has(source, "solution")) ||
           (language->looks.entry ? source_has(source, language->looks.entry)
                                  : looks_like_program(language, source));
}

static bool uses(const struct language *language, const struct source *user,
                 const struct version *other)
{
    return language->joining.uses && language == other->offer->code->language &&
           language->joining.uses(user, &other->tokens);
}

static bool is_part_of_another(const struct versions *all, const struct version *version)
{
    const struct language *language = version->offer->code->language;
    bool found = false;
    for (const struct version *other = all->items; other < all->items + all->count; other++) {
        found |= other->is_whole && other->offer->code->language == language &&
                 uses(language, &other->tokens, version) &&
                 !uses(language, &version->tokens, other);
    }
    return found;
}

/* If nothing looks whole, a program's own file is still checked, and its report says what it lacks.
 */
static void find_candidates(struct versions *all)
{
    bool has_any = false;
    for (struct version *each = all->items; each < all->items + all->count; each++) {
        each->is_candidate = each->is_whole && !is_part_of_another(all, each);
        has_any |= each->is_candidate;
    }
    for (struct version *each = all->items; each < all->items + all->count && !has_any; each++) {
        each->is_candidate = is_own_file(each);
    }
}

/* ---- Joining ---- */

static size_t shared_folders(const char *one, const char *other)
{
    size_t count = 0;
    for (; *one && *one == *other; one++, other++) {
        count += *one == '/' || *one == '\\';
    }
    return count;
}

/* Where two files declare the same class, the nearer one is meant, or else the later. */
static bool is_likelier_part(const char *main, const char *one, const char *other)
{
    size_t near = shared_folders(main, one), other_near = shared_folders(main, other);
    return near != other_near ? near > other_near : is_later_version(one, other);
}

/* NULL if it needs no more. */
static const struct version *find_part(const struct versions *all, const struct version *main)
{
    const struct language *language = main->offer->code->language;
    const struct version *part = NULL;
    struct source so_far;
    source_read(&so_far, &language->syntax, text_string(&main->source));
    for (size_t i = 0; i < all->count; i++) {
        const struct version *other = &all->items[i];
        if (!main->has_joined[i] && uses(language, &so_far, other) &&
            (!part || is_likelier_part(main->offer->name, other->offer->name, part->offer->name))) {
            part = other;
        }
    }
    source_free(&so_far);
    return part;
}

static void join_parts(const struct versions *all, struct version *main)
{
    const struct joining *joining = &main->offer->code->language->joining;
    const struct source *files[MOST_OFFERS] = {&main->tokens};
    size_t count = 1;
    main->has_joined[main - all->items] = true;
    text_add(&main->source, text_string(&main->offer->code->source));
    for (const struct version *part; joining->join && (part = find_part(all, main));) {
        main->has_joined[part - all->items] = true;
        files[count++] = &part->tokens;
        text_clear(&main->source);
        joining->join(files, count, &main->source);
    }
}

/* ---- Choosing ---- */

enum precedence { NONE, AS_SAME, AS_LATER, AS_OWN_FILE, AS_WHOLE, PRECEDENCE_COUNT };

static const char *const reasons[PRECEDENCE_COUNT] = {
    [AS_LATER] = N_("%s was marked, and not %s: its name says that it is the later version."),
    [AS_OWN_FILE] = N_("%s was marked, and not the code in %s: a program's own file comes first."),
    [AS_WHOLE] = N_("%s was marked, and not %s, which is no whole program.")};

static bool is_same_code(const struct text *one, const struct text *other)
{
    struct slice left = trimmed(slice_of(one)), right = trimmed(slice_of(other));
    return left.size == right.size && shared_start(left, right) == left.size;
}

/* Why one candidate is marked and not the other code, if it is. */
static enum precedence precedence_of(const struct version *one, const struct version *other)
{
    const char *name = one->offer->name, *other_name = other->offer->name;
    if (!other->is_candidate) {
        return is_own_file(other) ? AS_WHOLE : AS_SAME;
    }
    if (is_same_code(&one->source, &other->source)) {
        return AS_SAME;
    }
    if (is_later_version(name, other_name) || is_later_version(other_name, name)) {
        return is_later_version(name, other_name) ? AS_LATER : NONE;
    }
    return is_own_file(one) && !is_own_file(other) ? AS_OWN_FILE : NONE;
}

static const struct version *find_winner(const struct versions *all)
{
    const struct version *winner = NULL;
    for (const struct version *each = all->items; each < all->items + all->count; each++) {
        bool wins = each->is_candidate && (!winner || (is_own_file(each) && !is_own_file(winner)));
        for (size_t i = 0; i < all->count && wins; i++) {
            wins = each->has_joined[i] || precedence_of(each, &all->items[i]) != NONE;
        }
        winner = wins ? each : winner;
    }
    return winner;
}

static void add_reason(const char *sentence, const char *name, struct text *others,
                       struct text *out)
{
    struct text shown = {0};
    add_file_name(name, &shown);
    if (others->size > 0) {
        text_add(out, out->size > 0 ? " " : "");
        text_format(out, sentence, text_string(&shown), text_string(others));
    }
    text_free(&shown);
    text_free(others);
}

static bool is_in_a_candidate(const struct versions *all, size_t place)
{
    bool found = false;
    for (size_t i = 0; i < all->count; i++) {
        found |= all->items[i].has_joined[place];
    }
    return found;
}

static void take_winner(const struct versions *all, const struct version *winner, translator words,
                        struct selection *selection)
{
    const char *name = winner->offer->name;
    struct text parts = {0}, others[PRECEDENCE_COUNT] = {{0}};
    selection->offer = winner->offer;
    text_add(&selection->source, text_string(&winner->source));
    for (size_t i = 0; i < all->count; i++) {
        const struct version *other = &all->items[i];
        selection->joined += winner->has_joined[i];
        if (winner->has_joined[i] && other != winner) {
            add_to_list(other->offer->name, &parts);
        } else if (other != winner && (other->is_candidate || !is_in_a_candidate(all, i))) {
            add_to_list(other->offer->name, &others[precedence_of(winner, other)]);
        }
    }
    selection->leaves_part = others[AS_WHOLE].size > 0;
    if (winner->offer->code->is_extracted) {
        add_to_list(name, &others[NONE]);
        text_format(&selection->reason, say(words, "The code was taken from %s."),
                    text_string(&others[NONE]));
    }
    add_reason(
        say(words,
            "%s was checked as one program with %s, whose lines are numbered on from its own."),
        name, &parts, &selection->reason);
    for (int i = 0; i < PRECEDENCE_COUNT; i++) {
        if (reasons[i]) {
            add_reason(say(words, reasons[i]), name, &others[i], &selection->reason);
        }
        text_free(&others[i]);
    }
}

static void explain_doubt(const struct versions *all, translator words, struct text *out)
{
    struct text names = {0};
    for (const struct version *each = all->items; each < all->items + all->count; each++) {
        if (each->is_candidate) {
            add_to_list(each->offer->name, &names);
        }
    }
    if (names.size > 0) {
        text_format(out,
                    say(words, "There are several programs, and nothing tells which is meant: %s."),
                    names.data);
    }
    text_free(&names);
}

void select_program(const struct offer *offers, size_t count, bool takes_function, translator words,
                    struct selection *selection)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        size += offers[i].code->source.size;
    }
    if (count > MOST_OFFERS || size > MOST_SOURCE_MEGABYTES * MEGABYTE) {
        text_format(&selection->reason,
                    say(words, "The work is past the limit of %d sources, or of %d MB of code."),
                    MOST_OFFERS, MOST_SOURCE_MEGABYTES);
        return;
    }
    struct versions all = {.count = count};
    struct version *end = all.items + count;
    for (struct version *each = all.items; each < end; each++) {
        each->offer = offers++;
        const struct code *code = each->offer->code;
        source_read(&each->tokens, &code->language->syntax, text_string(&code->source));
        each->is_whole = looks_whole(code->language, &each->tokens, takes_function);
    }
    find_candidates(&all);
    for (struct version *each = all.items; each < end; each++) {
        if (each->is_candidate) {
            join_parts(&all, each);
        }
    }
    const struct version *winner = find_winner(&all);
    if (winner) {
        take_winner(&all, winner, words, selection);
    } else {
        explain_doubt(&all, words, &selection->reason);
    }
    for (struct version *each = all.items; each < end; each++) {
        selection->source.failed |= each->tokens.text.failed || each->source.failed;
        source_free(&each->tokens);
        text_free(&each->source);
    }
}

void selection_free(struct selection *selection)
{
    text_free(&selection->source);
    text_free(&selection->reason);
}
