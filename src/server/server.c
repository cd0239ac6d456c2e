#include "server/server.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "core/encoding.h"
#include "os/file_names.h"
#include "os/files.h"
#include "server/errand.h"
#include "server/guard.h"

enum { MOST_REQUEST_MEGABYTES = 64, MOST_WAITING = 8 };
enum { OK = 200, NOT_FOUND = 404, TOO_LARGE = 413, TOO_BUSY = 503 };

struct server {
    struct server_options options;
    struct http_server *http;
    struct guard guard;
    struct text page;

    struct http_request *waiting[MOST_WAITING]; /* for a check, the oldest first */
    size_t waiting_count;
    struct errand errand; /* the last that was begun */
    struct page_check check;
};

static void answer_with_status(struct http_request *request, int status)
{
    http_answer(request, status, "text/plain", "");
}

/* ---- The page, and the file ---- */

static const char closed[] = "connect-src 'none'", title[] = "<title>";

bool server_takes_page(const char *page)
{
    const char *policy = strstr(page, closed);
    return policy && strstr(policy, title);
}

/* As a file, the page may connect to nothing. Here it may to the server, which it is told of. */
static void adapt_page(const struct server_options *options, struct text *page)
{
    const char *policy = strstr(options->page, closed);
    const char *head = strstr(policy, title);
    text_add_bytes(page, options->page, (size_t)(policy - options->page));
    text_add(page, "connect-src 'self'");
    text_add_bytes(page, policy + strlen(closed), (size_t)(head - policy) - strlen(closed));
    struct text data = {0}, name = {0};
    add_file_name(options->file ? os_last_name(options->file) : "", &name);
    json_begin_object(&data, NULL);
    json_take_text(&data, "file", &name);
    json_end_object(&data);
    text_format(page, "<script type=\"application/json\" id=\"program\">%s</script>%s",
                text_string(&data), head);
    text_free(&data);
}

static void serve_file(const char *path, struct http_request *request)
{
    struct text bytes = {0}, lines = {0}, out = {0};
    if (os_read_file(path, MOST_SOURCE_MEGABYTES * MEGABYTE, &bytes)) {
        encoding_to_lines(text_string(&bytes), bytes.size, &lines);
        json_take_text(&out, NULL, &lines);
        http_answer(request, out.failed ? TOO_BUSY : OK, "application/json", text_string(&out));
    } else {
        answer_with_status(request, errno == EFBIG ? TOO_LARGE : NOT_FOUND);
    }
    text_free(&bytes);
    text_free(&out);
}

/* ---- Requests ---- */

static void handle_get(struct server *server, const char *path, struct http_request *request)
{
    if (!*path) {
        http_answer(request, OK, "text/html; charset=utf-8", server->page.data);
    } else if (strcmp(path, "file") == 0 && server->options.file) {
        serve_file(server->options.file, request);
    } else {
        answer_with_status(request, NOT_FOUND);
    }
}

static void handle_post(struct server *server, const char *path, struct http_request *request)
{
    static const char cancel[] = "cancel/";
    if (starts_with(path, cancel)) {
        if (strtoll(path + strlen(cancel), NULL, 10) == server->errand.number) {
            server->errand.is_cancelled = true;
        }
        answer_with_status(request, OK);
    } else if (strcmp(path, "check") != 0) {
        answer_with_status(request, NOT_FOUND);
    } else if (server->waiting_count == MOST_WAITING) {
        answer_with_status(request, TOO_BUSY);
    } else {
        server->waiting[server->waiting_count++] = request;
    }
}

static void handle(void *user, struct http_request *request)
{
    struct server *server = user;
    const char *path = guard_admit(&server->guard, request);
    if (path) {
        (http_is_post(request) ? handle_post : handle_get)(server, path, request);
    }
}

/* ---- The server ---- */

struct server *server_open(const struct server_options *options)
{
    struct server *server = calloc(1, sizeof *server);
    if (!server) {
        return NULL;
    }
    server->options = *options;
    adapt_page(options, &server->page);
    server->http = http_listen(options->port, MOST_REQUEST_MEGABYTES * MEGABYTE, handle, server);
    if (server->page.failed || !server->http ||
        !guard_open(&server->guard, http_port(server->http))) {
        server_close(server);
        return NULL;
    }
    server->errand = (struct errand){server->http, NULL, &server->options, .check = &server->check};
    return server;
}

const char *server_address(const struct server *server)
{
    return server->guard.address.data;
}

static struct http_request *take_oldest(struct server *server)
{
    struct http_request *oldest = server->waiting[0];
    server->waiting_count--;
    memmove((void *)server->waiting, (void *)(server->waiting + 1),
            server->waiting_count * sizeof(struct http_request *));
    return oldest;
}

void server_run(struct server *server)
{
    while (!server->options.should_stop()) {
        if (server->waiting_count == 0) {
            http_serve(server->http, 0.2);
            continue;
        }
        server->errand.request = take_oldest(server);
        server->errand.number++;
        errand_run(&server->errand);
    }
    while (server->waiting_count > 0) {
        answer_with_status(take_oldest(server), TOO_BUSY);
    }
}

void server_close(struct server *server)
{
    if (server->http) {
        http_close(server->http);
    }
    page_check_free(&server->check);
    guard_free(&server->guard);
    text_free(&server->page);
    free(server);
}
