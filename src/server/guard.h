/* Who may speak to the server. Any web page can make a browser send it requests, and so can any
 * user of the machine. */
#ifndef MALPAN_SERVER_GUARD_H
#define MALPAN_SERVER_GUARD_H

#include "os/http.h"

/* Start from {0}. */
struct guard {
    struct text origin;  /* http://127.0.0.1:PORT */
    struct text address; /* that, and /TOKEN/ */
};

/* False if there is no token to be had. */
bool guard_open(struct guard *guard, int port);
void guard_free(struct guard *guard);

/* What follows the token in the request's path. Or else NULL, and it has been refused. */
const char *guard_admit(const struct guard *guard, struct http_request *request);

#endif
