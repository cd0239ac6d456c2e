#define _GNU_SOURCE
#include "os/linux/seccomp.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

struct filter {
    scmp_filter_ctx rules;
    int error; /* the first, as libseccomp gives it: minus an errno */
};

/* The kernel reads only the low half of an argument that is an int. */
#define HAS(argument, mask, value) SCMP_CMP32(argument, SCMP_CMP_MASKED_EQ, mask, value)
#define IS(argument, value) HAS(argument, UINT32_MAX, value)
#define IS_NOT(argument, value) SCMP_CMP32(argument, SCMP_CMP_NE, value, 0)

/* The call fails if all the conditions hold. */
#define FORBID_IF(filter, call, ...)                                                               \
    forbid(filter, SCMP_SYS(call), EPERM, (struct scmp_arg_cmp[]){__VA_ARGS__},                    \
           COUNT_OF(((struct scmp_arg_cmp[]){__VA_ARGS__})))

static void forbid(struct filter *filter, int call, int reason,
                   const struct scmp_arg_cmp *conditions, unsigned count)
{
    if (filter->error == 0) {
        filter->error =
            seccomp_rule_add_array(filter->rules, SCMP_ACT_ERRNO(reason), call, count, conditions);
    }
}

/* A call in the manner of another architecture ends the process. */
static struct filter filter_new(void)
{
    struct filter filter = {.rules = seccomp_init(SCMP_ACT_ALLOW)};
    filter.error = filter.rules ? 0 : -ENOMEM;
    /* Or else older kernels would slow the program down, to guard it against speculation. */
    seccomp_attr_set(filter.rules, SCMP_FLTATR_CTL_SSB, 1);
    return filter;
}

static bool filter_load(struct filter *filter)
{
    int error = filter->error ? filter->error : seccomp_load(filter->rules);
    seccomp_release(filter->rules);
    errno = -error;
    return error == 0;
}

bool has_seccomp(void)
{
    enum { WITH_FILTERS = 2 };
    return seccomp_api_get() >= WITH_FILTERS;
}

bool forbid_system_calls(void)
{
    static const int calls[] = {
        /* The network, and every service that listens on a socket. */
        SCMP_SYS(socket),
        /* Changes to a file that need only its name. */
        SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(chown), SCMP_SYS(fchown),
        SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(chown32), SCMP_SYS(fchown32),
        SCMP_SYS(lchown32), SCMP_SYS(utime), SCMP_SYS(utimes), SCMP_SYS(futimesat),
        SCMP_SYS(utimensat), SCMP_SYS(utimensat_time64), SCMP_SYS(truncate), SCMP_SYS(truncate64),
        SCMP_SYS(setxattr), SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr), SCMP_SYS(removexattr),
        SCMP_SYS(lremovexattr), SCMP_SYS(fremovexattr),
        /* What other processes share or keep outside any file. */
        SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(shmget),
        SCMP_SYS(shmat), SCMP_SYS(shmctl), SCMP_SYS(msgget), SCMP_SYS(msgsnd), SCMP_SYS(msgrcv),
        SCMP_SYS(msgctl), SCMP_SYS(semget), SCMP_SYS(semop), SCMP_SYS(semtimedop), SCMP_SYS(semctl),
        SCMP_SYS(mq_open), SCMP_SYS(mq_unlink), SCMP_SYS(inotify_add_watch),
        SCMP_SYS(fanotify_init), SCMP_SYS(syslog), SCMP_SYS(perf_event_open), SCMP_SYS(bpf)};
    /* They could hold another process back. They seem to succeed, since Mono prints if they do not.
     */
    static const int ignored[] = {SCMP_SYS(setpriority), SCMP_SYS(ioprio_set),
                                  SCMP_SYS(sched_setscheduler), SCMP_SYS(sched_setattr)};
    /* Those that came after this list was drawn up seem not to exist, as do those that no filter
     * can see into. A program does without them, as it would on an older kernel. */
    enum { FIRST_UNKNOWN = 451, LAST_UNKNOWN = 511, TYPE_OF_SOCKET = 0xf };
    struct filter filter = filter_new();
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        forbid(&filter, calls[i], EPERM, NULL, 0);
    }
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        forbid(&filter, ignored[i], 0, NULL, 0);
    }
    for (int call = FIRST_UNKNOWN; call <= LAST_UNKNOWN; call++) {
        forbid(&filter, call, ENOSYS, NULL, 0);
    }
    forbid(&filter, SCMP_SYS(io_uring_setup), ENOSYS, NULL, 0);
    forbid(&filter, SCMP_SYS(openat2), ENOSYS, NULL, 0);
    /* A pair of streams is only a pipe, but a datagram can be sent anywhere. */
    FORBID_IF(&filter, socketpair, IS_NOT(0, AF_UNIX));
    FORBID_IF(&filter, socketpair, HAS(1, TYPE_OF_SOCKET, SOCK_DGRAM));
    FORBID_IF(&filter, socketpair, HAS(1, TYPE_OF_SOCKET, SOCK_RAW));
    /* A low limit would end another process. */
    FORBID_IF(&filter, prlimit64, IS_NOT(0, 0));
    return filter_load(&filter);
}

bool forbid_for_old_landlock(void)
{
    const uint32_t self = (uint32_t)getpid();
    struct filter filter = filter_new();
    FORBID_IF(&filter, kill, IS_NOT(0, self));
    FORBID_IF(&filter, tkill, IS_NOT(0, self));
    /* Go interrupts its own threads with this one, which others ignore. */
    FORBID_IF(&filter, tgkill, IS_NOT(0, self), IS_NOT(2, SIGURG));
    FORBID_IF(&filter, rt_sigqueueinfo, IS_NOT(0, self));
    FORBID_IF(&filter, rt_tgsigqueueinfo, IS_NOT(0, self));
    forbid(&filter, SCMP_SYS(pidfd_send_signal), EPERM, NULL, 0);
    /* The owner of a descriptor gets SIGIO. */
    FORBID_IF(&filter, fcntl, IS(1, F_SETOWN));
    FORBID_IF(&filter, fcntl, IS(1, F_SETOWN_EX));
    FORBID_IF(&filter, fcntl64, IS(1, F_SETOWN));
    FORBID_IF(&filter, fcntl64, IS(1, F_SETOWN_EX));
    FORBID_IF(&filter, ioctl, IS(1, FIOSETOWN));
    FORBID_IF(&filter, ioctl, IS(1, SIOCSPGRP));
    /* Neither of these two modes counts as writing. */
    FORBID_IF(&filter, open, HAS(1, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    FORBID_IF(&filter, open, HAS(1, O_ACCMODE | O_TRUNC, O_ACCMODE | O_TRUNC));
    FORBID_IF(&filter, openat, HAS(2, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    FORBID_IF(&filter, openat, HAS(2, O_ACCMODE | O_TRUNC, O_ACCMODE | O_TRUNC));
    return filter_load(&filter);
}
