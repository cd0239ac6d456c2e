#include "reply.h"

static struct text reply;

struct text *reply_begin(void)
{
    text_free(&reply);
    return &reply;
}

const char *reply_end(bool succeeded)
{
    return succeeded && !reply.failed ? text_string(&reply) : NULL;
}
