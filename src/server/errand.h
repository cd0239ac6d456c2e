/*
 * One check for the page, while the server goes on serving. Its answer is lines of JSON:
 *
 *     {"number": 7}          first, for cancelling it
 *     {"line": "Case 3"}     how far it has got
 *     {"early": {"report": ...}}   at the verdict, and again with the first findings
 *     {"result": {...}}      last
 */
#ifndef MALPAN_SERVER_ERRAND_H
#define MALPAN_SERVER_ERRAND_H

#include <stdatomic.h>

#include "bridge/page_check.h"
#include "os/http.h"
#include "server/server.h"

struct errand {
    struct http_server *http;
    struct http_request *request;
    const struct server_options *options;
    struct page_check *check;
    long long number;
    atomic_bool is_cancelled;
};

/* Does the check, and answers the request. Meanwhile the server's handler is called on another
 * thread, and must not translate. */
void errand_run(struct errand *errand);

#endif
