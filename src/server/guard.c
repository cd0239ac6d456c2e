#include "server/guard.h"

#include <string.h>

static const char scheme[] = "http://";

bool guard_open(struct guard *guard, int port)
{
    text_format(&guard->origin, "%s%s:%d", scheme, HTTP_HOST, port);
    text_format(&guard->address, "%s/", text_string(&guard->origin));
    http_make_secret(&guard->address);
    text_add(&guard->address, "/");
    return !guard->origin.failed && !guard->address.failed;
}

void guard_free(struct guard *guard)
{
    text_free(&guard->origin);
    text_free(&guard->address);
}

/* It takes as long for a near miss as for a far one. */
static bool begins_with_secret(const char *path, const char *secret)
{
    size_t size = strlen(secret);
    if (strlen(path) < size) {
        return false;
    }
    volatile unsigned char difference = 0;
    for (size_t i = 0; i < size; i++) {
        difference |= (unsigned char)(path[i] ^ secret[i]);
    }
    return difference == 0;
}

/* Another Host is a site whose name has been pointed at this machine. A browser leaves out the
 * Origin when it follows an address, but never when another site's script posts or reads. */
static bool is_from_own_page(const struct guard *guard, struct http_request *request)
{
    const char *host = http_header(request, "Host"), *origin = http_header(request, "Origin");
    return host && strcmp(host, guard->origin.data + strlen(scheme)) == 0 &&
           (!origin || strcmp(origin, guard->origin.data) == 0);
}

const char *guard_admit(const struct guard *guard, struct http_request *request)
{
    enum { FORBIDDEN = 403 };
    /* Whoever gets this has not said which language they read. */
    static const char refusal[] =
        "This is not malpan's address. Open the one that its window shows, which is new each time.\n"
        "malpan의 주소가 아닙니다. 주소는 실행할 때마다 바뀌니 malpan 창에 나온 주소로 여세요.\n";
    const char *secret = guard->address.data + guard->origin.size, *path = http_path(request);
    http_add_header(request, "Cache-Control", "no-store");
    http_add_header(request, "Referrer-Policy", "same-origin");
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    http_add_header(request, "X-Frame-Options", "DENY");
    if (is_from_own_page(guard, request) && begins_with_secret(path, secret)) {
        return path + strlen(secret);
    }
    http_answer(request, FORBIDDEN, "text/plain; charset=utf-8", refusal);
    return NULL;
}
