/* A web server for this machine alone, with libevent. One thread at a time may use it. */
#ifndef MALPAN_OS_HTTP_H
#define MALPAN_OS_HTTP_H

#include "base/text.h"

#define HTTP_HOST "127.0.0.1"

struct http_server;
struct http_request; /* It lasts until it has been answered, even if its client has gone. */

/* It must answer each request, then or later. */
typedef void http_handler(void *user, struct http_request *request);

/* Listens on HTTP_HOST, and with port 0 on any free one. A request with a larger body never reaches
 * the handler. NULL if the port cannot be had. */
struct http_server *http_listen(int port, size_t most_bytes, http_handler *handle, void *user);
int http_port(const struct http_server *server);
/* Reads and writes until something has happened, or for so long. */
void http_serve(struct http_server *server, double seconds);
void http_close(struct http_server *server);

/* Adds 32 hexadecimal digits that nobody can guess. */
void http_make_secret(struct text *out);

bool http_is_post(const struct http_request *request);
/* As it was sent, without the query. */
const char *http_path(struct http_request *request);
/* NULL if it has none of that name. */
const char *http_header(struct http_request *request, const char *name);

/* Tells of each field of a posted form, in order, for as long as `take` is true. False if that was
 * false, or the body is no form. */
bool http_read_form(struct http_request *request,
                    bool (*take)(void *user, const char *name, const char *value), void *user);

/* Before the answer. */
void http_add_header(struct http_request *request, const char *name, const char *value);
void http_answer(struct http_request *request, int status, const char *type, const char *body);

/* An answer in parts. http_add_part is false once the client has gone, and it must still be ended.
 */
void http_begin_parts(struct http_request *request, const char *type);
bool http_add_part(struct http_request *request, const char *part);
void http_end_parts(struct http_request *request);

#endif
