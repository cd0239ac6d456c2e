/*
 * Serves the page to the user's own browser, and checks what it sends with this machine's
 * compilers. Every path begins with a token, which only whoever has the address knows:
 *
 *     GET  /TOKEN/           the page
 *     GET  /TOKEN/file       the text of the file that is followed, as JSON
 *     POST /TOKEN/check      a form, as form.h has it. The answer is a line of JSON at a time
 *     POST /TOKEN/cancel/N   ends the check whose first line gave that number
 *
 * web/checker/program.js is the other side.
 */
#ifndef MALPAN_SERVER_SERVER_H
#define MALPAN_SERVER_SERVER_H

#include "base/text.h"

struct confinement;

/* All that it points to must outlast the server. */
struct server_options {
    int port;         /* 0 for any that is free */
    const char *page; /* the text of malpan.html */
    const char *file; /* to follow, or NULL */
    const struct confinement *confinement;
    bool (*should_stop)(void); /* asked on any thread */
};

struct server;

/* Is this text the page, of a version that can be served? */
bool server_takes_page(const char *page);

/* NULL if it cannot listen on that port. */
struct server *server_open(const struct server_options *options);
const char *server_address(const struct server *server);
/* Until it should stop. Call it while the process has one thread. */
void server_run(struct server *server);
void server_close(struct server *server);

#endif
