/* Both ends are the same program, so a struct goes as its bytes, and then what it points to. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/posix/wire.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Followed by `size` bytes of strings: the home, those of the launch's own that are not NULL, the
 * environment and the arguments. */
struct launch_header {
    struct launch launch;
    size_t setting_count, argument_count, size;
};

#define STRINGS_OF(launch)                                                                         \
    {                                                                                              \
        &(launch).input, &(launch).order, &(launch).tool, &(launch).operand, &(launch).cache       \
    }

/* Sends the message and frees it. */
static bool send_text(int socket, struct text *message)
{
    bool open = !message->failed;
    for (size_t done = 0; open && done < message->size;) {
        ssize_t sent = send(socket, message->data + done, message->size - done, MSG_NOSIGNAL);
        open = sent >= 0 || errno == EINTR;
        done += sent < 0 ? 0 : (size_t)sent;
    }
    text_free(message);
    return open;
}

static bool receive(int socket, void *bytes, size_t size)
{
    bool open = true;
    for (size_t done = 0; open && done < size;) {
        ssize_t got = read(socket, (char *)bytes + done, size - done);
        open = got > 0 || (got < 0 && errno == EINTR);
        done += got < 0 ? 0 : (size_t)got;
    }
    return open;
}

static bool receive_text(int socket, size_t size, struct text *out)
{
    text_clear(out);
    char block[16384];
    bool open = true;
    for (size_t part; open && (part = size - out->size) > 0 && !out->failed;) {
        part = part < sizeof block ? part : sizeof block;
        open = receive(socket, block, part);
        text_add_bytes(out, block, part);
    }
    return open && !out->failed;
}

static size_t add_strings(const char *const *strings, struct text *out)
{
    size_t count = 0;
    for (; strings && strings[count]; count++) {
        text_add_bytes(out, strings[count], strlen(strings[count]) + 1);
    }
    return count;
}

bool wire_send_launch(int socket, const char *home, const struct launch *launch)
{
    struct launch_header header = {0};
    struct text message = {0};
    text_add_bytes(&message, (const char *)&header, sizeof header);
    if (launch) {
        header.launch = *launch;
        add_strings((const char *[]){home, NULL}, &message);
        const char **own[] = STRINGS_OF(header.launch);
        for (size_t i = 0; i < COUNT_OF(own); i++) {
            add_strings((const char *[]){*own[i], NULL}, &message);
        }
        header.setting_count = add_strings(launch->environment, &message);
        header.argument_count = add_strings(launch->arguments, &message);
        header.size = message.size - sizeof header;
    }
    if (!message.failed) {
        memcpy(message.data, &header, sizeof header);
    }
    return send_text(socket, &message);
}

static const char *take_string(const char **strings)
{
    const char *first = *strings;
    *strings += strlen(first) + 1;
    return first;
}

bool wire_receive_launch(int socket, struct received_launch *received)
{
    struct launch_header header;
    if (!receive(socket, &header, sizeof header) ||
        !receive_text(socket, header.size, &received->strings)) {
        return false;
    }
    struct launch *launch = &received->launch;
    *launch = header.launch;
    if (header.size == 0) {
        return true;
    }
    size_t count = header.setting_count + 1 + header.argument_count;
    free((void *)received->lists);
    received->lists = calloc(count + 1, sizeof *received->lists);
    if (!received->lists) {
        return false;
    }
    const char *strings = received->strings.data;
    received->home = take_string(&strings);
    const char **own[] = STRINGS_OF(*launch);
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        *own[i] = *own[i] ? take_string(&strings) : NULL;
    }
    for (size_t i = 0; i < count; i++) {
        received->lists[i] = i == header.setting_count ? NULL : take_string(&strings);
    }
    launch->environment = received->lists;
    launch->arguments = received->lists + header.setting_count + 1;
    return true;
}

bool wire_send_run(int socket, const struct run *run)
{
    struct text message = {0};
    text_add_bytes(&message, (const char *)run, sizeof *run);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_add_bytes(&message, text_string(&run->channels[i]), run->channels[i].size);
    }
    return send_text(socket, &message);
}

bool wire_receive_run(int socket, struct run *run)
{
    struct run sent;
    if (!receive(socket, &sent, sizeof sent)) {
        return false;
    }
    bool open = true;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        open = open && receive_text(socket, sent.channels[i].size, &run->channels[i]);
        sent.channels[i] = run->channels[i];
    }
    *run = sent;
    return open;
}
