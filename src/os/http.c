#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/http.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <stdlib.h>
#include <string.h>

#include "os/desktop.h"

enum { MOST_HEADER_BYTES = 64 << 10, IDLE_SECONDS = 3600 };

struct http_server {
    struct event_base *events;
    struct event *alarm;
    struct evhttp *http;
    int port;
    http_handler *handle;
    void *user;
};

static struct evhttp_request *inner(const struct http_request *request)
{
    return (struct evhttp_request *)request;
}

/* ---- The server ---- */

static void pass_on(struct evhttp_request *request, void *user)
{
    struct http_server *server = user;
    server->handle(server->user, (struct http_request *)request);
}

static void wake(evutil_socket_t socket, short what, void *user)
{
    (void)socket;
    (void)what;
    (void)user;
}

/* It would print that a port is taken, which is for the caller to say. */
static void keep_quiet(int severity, const char *message)
{
    (void)severity;
    (void)message;
}

/* 0 on failure. */
static int bind_port(struct evhttp *http, int port)
{
    struct evhttp_bound_socket *bound =
        evhttp_bind_socket_with_handle(http, HTTP_HOST, (ev_uint16_t)port);
    struct sockaddr_in address = {0};
    ev_socklen_t size = sizeof address;
    return bound && getsockname(evhttp_bound_socket_get_fd(bound), (struct sockaddr *)&address,
                                &size) == 0
               ? ntohs(address.sin_port)
               : 0;
}

struct http_server *http_listen(int port, size_t most_bytes, http_handler *handle, void *user)
{
    struct http_server *server = os_start_sockets() ? malloc(sizeof *server) : NULL;
    if (!server) {
        return NULL;
    }
    event_set_log_callback(keep_quiet);
    *server = (struct http_server){event_base_new(), .handle = handle, .user = user};
    if (server->events) {
        server->alarm = evtimer_new(server->events, wake, NULL);
        server->http = evhttp_new(server->events);
    }
    if (!server->alarm || !server->http || !(server->port = bind_port(server->http, port))) {
        http_close(server);
        return NULL;
    }
    evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(server->http, MOST_HEADER_BYTES);
    evhttp_set_max_body_size(server->http, (ev_ssize_t)most_bytes);
    evhttp_set_timeout(server->http, IDLE_SECONDS);
    evhttp_set_gencb(server->http, pass_on, server);
    return server;
}

int http_port(const struct http_server *server)
{
    return server->port;
}

void http_serve(struct http_server *server, double seconds)
{
    long whole = (long)seconds;
    evtimer_add(server->alarm, (&(struct timeval){whole, (long)((seconds - (double)whole) * 1e6)}));
    event_base_loop(server->events, EVLOOP_ONCE);
}

void http_close(struct http_server *server)
{
    if (server->http) {
        evhttp_free(server->http);
    }
    if (server->alarm) {
        event_free(server->alarm);
    }
    if (server->events) {
        event_base_free(server->events);
    }
    free(server);
}

void http_make_secret(struct text *out)
{
    unsigned char bytes[16];
    out->failed |= evutil_secure_rng_init() != 0;
    evutil_secure_rng_get_bytes(bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        text_format(out, "%02x", bytes[i]);
    }
}

/* ---- A request ---- */

bool http_is_post(const struct http_request *request)
{
    return evhttp_request_get_command(inner(request)) == EVHTTP_REQ_POST;
}

const char *http_path(struct http_request *request)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(inner(request)));
    return path ? path : "";
}

const char *http_header(struct http_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(inner(request)), name);
}

bool http_read_form(struct http_request *request,
                    bool (*take)(void *user, const char *name, const char *value), void *user)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(inner(request));
    struct evkeyvalq fields = {NULL, &fields.tqh_first};
    const char *text = evbuffer_add(body, "", 1) == 0 ? (char *)evbuffer_pullup(body, -1) : NULL;
    bool is_read = text && evhttp_parse_query_str(text, &fields) == 0;
    for (struct evkeyval *each = fields.tqh_first; each && is_read; each = each->next.tqe_next) {
        is_read = take(user, each->key, each->value);
    }
    evhttp_clear_headers(&fields);
    return is_read;
}

/* ---- Its answer ---- */

void http_add_header(struct http_request *request, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(inner(request)), name, value);
}

void http_answer(struct http_request *request, int status, const char *type, const char *body)
{
    http_add_header(request, "Content-Type", type);
    evbuffer_add(evhttp_request_get_output_buffer(inner(request)), body, strlen(body));
    evhttp_send_reply(inner(request), status, NULL, NULL);
}

void http_begin_parts(struct http_request *request, const char *type)
{
    if (evhttp_request_get_connection(inner(request))) {
        http_add_header(request, "Content-Type", type);
        evhttp_send_reply_start(inner(request), HTTP_OK, NULL);
    }
}

bool http_add_part(struct http_request *request, const char *part)
{
    struct evbuffer *buffer = evbuffer_new();
    bool is_added = buffer && evbuffer_add(buffer, part, strlen(part)) == 0;
    if (is_added) {
        evhttp_send_reply_chunk(inner(request), buffer);
    }
    if (buffer) {
        evbuffer_free(buffer);
    }
    return is_added && evhttp_request_get_connection(inner(request));
}

void http_end_parts(struct http_request *request)
{
    evhttp_send_reply_end(inner(request));
}
