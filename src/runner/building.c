#include "runner/building.h"

#include <stdatomic.h>
#include <string.h>

#include "malpan.h"
#include "os/installed.h"
#include "os/machine.h"
#include "os/process.h"
#include "os/threads.h"

/* ---- Running tools ---- */

struct tool_runs {
    struct building *building;
    const struct launch *launches;
    struct run *runs;
    atomic_bool first_failed;
};

struct tool_run {
    struct tool_runs *all;
    int which;
};

static bool has_succeeded(const struct run *run)
{
    return run->ending == ENDED_BY_EXIT && run->code == 0;
}

static bool should_cancel_tool(void *user)
{
    const struct tool_run *tool = user;
    const struct building *building = tool->all->building;
    return (tool->which > 0 && tool->all->first_failed) ||
           building->should_cancel(building->user, building->worker + tool->which);
}

static void run_one_tool(void *user, int which)
{
    struct tool_runs *all = user;
    struct building *building = all->building;
    workspace_run(building->share->workspace, lane_of(building->share, building->worker + which, 0),
                  text_string(&building->build->folder), &all->launches[which], should_cancel_tool,
                  &(struct tool_run){all, which}, &all->runs[which]);
    if (which == 0) {
        all->first_failed = !has_succeeded(&all->runs[0]);
        building->seconds += all->runs[0].elapsed;
    }
}

/* ---- The files that they make ---- */

enum { MOST_FILE_MEGABYTES = 64 };

/* Adds each file as its stamp, a space and its path within the build's folder. The workers' own and
 * the compiler's cache are no part of a build. */
static void list_files(const char *folder, const char *within, int depth, struct listing *files)
{
    enum { DEEPEST = 12 };
    struct listing listing = {0};
    struct text path = {0};
    struct text line = {0};
    text_format(&path, "%s/%s", folder, within);
    os_list_folder(text_string(&path), &listing);
    for (size_t i = 0; i < listing.count && depth < DEEPEST; i++) {
        const char *name = listing.names[i];
        if (depth == 0 && (starts_with(name, "worker-") || strcmp(name, "cache") == 0)) {
            continue;
        }
        text_clear(&path);
        text_clear(&line);
        text_format(&path, "%s/%s%s", folder, within, name);
        if (os_is_folder(text_string(&path))) {
            text_format(&line, "%s%s/", within, name);
            list_files(folder, text_string(&line), depth + 1, files);
        } else {
            text_format(&line, "%llx %s%s", (unsigned long long)os_file_stamp(text_string(&path)),
                        within, name);
            listing_add(files, text_string(&line));
        }
    }
    listing_free(&listing);
    text_free(&path);
    text_free(&line);
}

static bool is_listed(const struct listing *listing, const char *name)
{
    size_t place = 0;
    while (place < listing->count && strcmp(listing->names[place], name) != 0) {
        place++;
    }
    return place < listing->count;
}

/* Adds the name and the bytes of each file that is not as `known` has it. */
static void add_files(const char *folder, const struct listing *files, const struct listing *known,
                      struct text *entry)
{
    struct text path = {0};
    struct text bytes = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *name = strchr(files->names[i], ' ') + 1;
        if (!is_listed(known, files->names[i])) {
            os_join_path(folder, name, &path);
            text_clear(&bytes);
            entry->failed |=
                !os_read_file(text_string(&path), MOST_FILE_MEGABYTES * MEGABYTE, &bytes);
            entry_add(entry, name, strlen(name));
            entry_add(entry, text_string(&bytes), bytes.size);
        }
    }
    text_free(&path);
    text_free(&bytes);
}

static bool restore_files(const char *folder, const char *rest, const char *end)
{
    struct text path = {0};
    struct text above = {0};
    bool restored = true;
    for (size_t size; rest < end && restored;) {
        os_join_path(folder, entry_take(&rest, &size), &path);
        const char *bytes = entry_take(&rest, &size);
        text_clear(&above);
        text_add_bytes(&above, text_string(&path),
                       (size_t)(os_last_name(text_string(&path)) - text_string(&path)));
        restored = os_make_folder(text_string(&above)) &&
                   os_write_file(text_string(&path), bytes, size, false);
    }
    text_free(&above);
    text_free(&path);
    return restored;
}

/* ---- Both ---- */

static void add_tool(struct digest *key, const char *path)
{
    uint64_t stamp = path ? os_file_stamp(path) : 0;
    digest_add_string(key, path);
    digest_add(key, (const char *)&stamp, sizeof stamp);
}

/* Its commands, its tools as they are installed, and every file that it can read. A program may
 * name the folder that it was built in, so the temporary place counts too: see excerpt_rename. */
static bool describe_tool_runs(const struct tool_runs *all, int count, const struct listing *files,
                               struct digest *key)
{
    struct text contents = {0};
    add_files(text_string(&all->building->build->folder), files, &(struct listing){0}, &contents);
    digest_add(key, text_string(&contents), contents.size);
    digest_add_string(key, os_temporary_place());
    digest_add_string(key, os_variable("JAVA_HOME"));
    for (int i = 0; i < count; i++) {
        add_tool(key, all->launches[i].tool);
        add_tool(key, all->launches[i].arguments[0]);
        for (const char *const *argument = all->launches[i].arguments; *argument; argument++) {
            digest_add_string(key, *argument);
        }
    }
    bool is_whole = !contents.failed;
    text_free(&contents);
    return is_whole;
}

static bool restore_tool_runs(const struct tool_runs *all, int count, const struct text *entry)
{
    const char *rest = entry->data;
    for (int i = 0; i < count; i++) {
        entry_take_run(&rest, &all->runs[i]);
    }
    return restore_files(text_string(&all->building->build->folder), rest,
                         entry->data + entry->size);
}

/* Only successes are kept, since a failure may have been the machine's. */
static void keep_tool_runs(const struct tool_runs *all, int count, const struct listing *before,
                           struct digest key)
{
    const char *folder = text_string(&all->building->build->folder);
    struct text entry = {0};
    struct listing after = {0};
    for (int i = 0; i < count; i++) {
        entry.failed |= !has_succeeded(&all->runs[i]);
        entry_add_run(&entry, &all->runs[i]);
    }
    if (!entry.failed) {
        list_files(folder, "", 0, &after);
        add_files(folder, &after, before, &entry);
        cache_keep(all->building->cache, key, &entry);
    }
    listing_free(&after);
    text_free(&entry);
}

/* What an interpreter prepares takes no time, and depends on which one a version manager chooses.
 */
static void run_tools(struct building *building, const struct launch *launches, struct run *runs,
                      int count)
{
    struct tool_runs all = {building, launches, runs, false};
    struct listing before = {0};
    struct digest key = {0};
    struct text entry = {0};
    bool is_kept = building->is_worth_keeping && building->cache->cap > 0 &&
                   !building->build->request.language->toolchain.is_interpreter;
    if (is_kept) {
        list_files(text_string(&building->build->folder), "", 0, &before);
        is_kept = describe_tool_runs(&all, count, &before, &key);
    }
    if (!is_kept || !cache_find(building->cache, key, &entry) ||
        !restore_tool_runs(&all, count, &entry)) {
        os_run_parallel(count, run_one_tool, &all);
        if (is_kept) {
            keep_tool_runs(&all, count, &before, key);
        }
    }
    text_free(&entry);
    listing_free(&before);
}

static void run_tool(void *building, const struct launch *launch, struct run *run)
{
    run_tools(building, launch, run, 1);
}

static void run_two_tools(void *building, const struct launch launches[2], struct run runs[2])
{
    run_tools(building, launches, runs, 2);
}

/* ---- A build ---- */

struct build *add_build(struct build **list, const struct build_request *request,
                        const struct share *share, translator words)
{
    const struct toolbox toolbox = {os_find_program,
                                    workspace_write,
                                    run_tool,
                                    NULL,
                                    words,
                                    os_is_windows,
                                    os_variable,
                                    .make_cache = os_make_cache,
                                    .find_installed = os_find_installed};
    struct build *build = builds_add(list, request, &toolbox);
    return build && (build->base != build || workspace_add_folder(share->workspace, &build->folder))
               ? build
               : NULL;
}

static void make_executable(const struct build *build, const char *program)
{
    if (program && starts_with(program, "../")) {
        workspace_make_executable(text_string(&build->folder), program + strlen("../"));
    }
}

void make_build(struct building *building)
{
    struct build *build = building->build;
    build->toolbox.user = building;
    build->toolbox.run_two = building->has_spare ? run_two_tools : NULL;
    build_make(build);
    make_executable(build, build->executable.arguments.items[0]);
    make_executable(build, build->executable.as_written);
}

struct digest digest_of_build(const struct build *build)
{
    const struct build_request *request = &build->request;
    struct digest digest = {0};
    add_tool(&digest, text_string(&build->tool));
    digest_add_string(&digest, malpan_version());
    digest_add_string(&digest, request->language->name);
    digest_add_string(&digest, request->is_function ? "function" : "program");
    digest_add_string(&digest, (const char[]){(char)('a' + request->signature.count), 0});
    digest_add_string(&digest, request->source);
    for (const struct embedded_file *header = request->headers; header && header->path; header++) {
        digest_add_string(&digest, header->text);
    }
    return digest;
}
