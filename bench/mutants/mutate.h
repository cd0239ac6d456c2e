/* Mechanical changes to a program's text, one to a mutant. */
#ifndef MALPAN_BENCH_MUTANTS_MUTATE_H
#define MALPAN_BENCH_MUTANTS_MUTATE_H

#include <stddef.h>

/* `size` bytes at `offset` give way to `text`. */
struct mutation {
    size_t offset, size;
    const char *text;
};

typedef void (*mutation_visitor)(struct mutation mutation, void *user);

void for_each_mutation(const char *game, const char *source, mutation_visitor visit, void *user);

#endif
