/* Makes a check's builds with this machine's compilers, or from the cache. */
#ifndef MALPAN_RUNNER_BUILDING_H
#define MALPAN_RUNNER_BUILDING_H

#include "languages/build.h"
#include "runner/cache.h"
#include "runner/pool.h"

/* One build, while it is being made. Set the first group, and leave the rest as {0}. */
struct building {
    struct build *build;
    const struct share *share;
    int worker;     /* its place in the share */
    bool has_spare; /* the next worker is its own too */
    const struct cache *cache;
    bool is_worth_keeping;
    bool (*should_cancel)(void *user, int worker);
    void *user;

    double seconds; /* on the clock, that its tools took */
};

/* Adds a build to the list, with its folder. NULL, with errno set, on failure. */
struct build *add_build(struct build **list, const struct build_request *request,
                        const struct share *share, translator words);

void make_build(struct building *building);

/* Of all that the build's runs depend on. */
struct digest digest_of_build(const struct build *build);

#endif
