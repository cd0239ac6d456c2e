#include "os/windows/child.h"

#include <errno.h>
#include <psapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/confinement.h"
#include "os/files.h"
#include "os/machine.h"
#include "os/windows/command_line.h"
#include "os/windows/integrity.h"

/* ---- Pipes ---- */

/* It must have no operation under way. */
static void close_pipe(struct pipe *pipe)
{
    close_handle(&pipe->handle);
    close_handle(&pipe->operation.hEvent);
}

/* Only named pipes can be waited for, and a harness can open one as it would a file. */
static bool open_pipe(struct pipe *pipe, struct text *name)
{
    static atomic_uint pipes_made;
    text_format(name, "\\\\.\\pipe\\malpan-%lu-%u-%llx", GetCurrentProcessId(), pipes_made++,
                (unsigned long long)os_fresh_seed());
    SECURITY_ATTRIBUTES security = {sizeof security, make_low_label(), FALSE};
    HANDLE handle = CreateNamedPipeA(
        text_string(name),
        PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, sizeof pipe->block, sizeof pipe->block, 0, &security);
    LocalFree(security.lpSecurityDescriptor);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail_as_windows_did();
    }
    pipe->handle = handle;
    pipe->is_connected = false;
    pipe->operation = (OVERLAPPED){.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL)};
    bool is_open = (pipe->operation.hEvent && !ConnectNamedPipe(handle, &pipe->operation) &&
                    GetLastError() == ERROR_IO_PENDING) ||
                   fail_as_windows_did();
    if (!is_open) {
        close_pipe(pipe);
    }
    return is_open;
}

/* An operation that is too far gone to cancel may still have its result to write. That must not
 * land in the next child's pipe, which would then seem broken. */
static void cancel_pipe(struct pipe *pipe)
{
    if (pipe->handle) {
        CancelIoEx(pipe->handle, &pipe->operation);
        GetOverlappedResult(pipe->handle, &pipe->operation, &(DWORD){0}, TRUE);
    }
    close_pipe(pipe);
}

/* Closes the pipe if the operation has failed, as it does when the other end is closed. */
static bool is_complete(struct pipe *pipe, DWORD *size)
{
    if (!pipe->handle || GetOverlappedResult(pipe->handle, &pipe->operation, size, FALSE)) {
        return pipe->handle != NULL;
    }
    /* Windows cancels a read when the thread that began it ends, and a worker outlasts its threads.
     */
    if (GetLastError() == ERROR_OPERATION_ABORTED && pipe->is_connected) {
        *size = 0;
        return true;
    }
    if (GetLastError() != ERROR_IO_INCOMPLETE) {
        close_pipe(pipe);
    }
    return false;
}

static void tell_of_cases(struct child *child)
{
    struct pipe *start = &child->pipes[PIPE_START];
    DWORD size;
    start->is_connected = start->is_connected || is_complete(start, &size);
    for (; start->is_connected && child->cases_untold > 0; child->cases_untold--) {
        if (start->handle && !WriteFile(start->handle, "\n", 1, NULL, &start->operation) &&
            (GetLastError() != ERROR_IO_PENDING ||
             !GetOverlappedResult(start->handle, &start->operation, &size, TRUE))) {
            close_pipe(start);
        }
    }
}

void child_offer_case(struct child *child)
{
    child->cases_untold++;
    tell_of_cases(child);
}

bool child_collect(struct child *child, struct meter *meter)
{
    bool any = false;
    tell_of_cases(child);
    for (int i = 0; i <= PIPE_FINISH; i++) {
        struct pipe *pipe = &child->pipes[i];
        DWORD size;
        if (!is_complete(pipe, &size)) {
            continue;
        }
        any = true;
        meter_add(meter, (enum pipe_name)i, pipe->block, pipe->is_connected ? size : 0);
        pipe->is_connected = true;
        if (!ReadFile(pipe->handle, pipe->block, sizeof pipe->block, NULL, &pipe->operation) &&
            GetLastError() != ERROR_IO_PENDING) {
            close_pipe(pipe);
        }
    }
    return any;
}

void child_wait(const struct child *child, DWORD milliseconds)
{
    HANDLE events[1 + PIPE_COUNT] = {child->process};
    DWORD count = 1;
    for (int i = 0; i < PIPE_COUNT; i++) {
        const struct pipe *pipe = &child->pipes[i];
        if (pipe->handle && (i != PIPE_START || !pipe->is_connected)) {
            events[count++] = pipe->operation.hEvent;
        }
    }
    WaitForMultipleObjects(count, events, FALSE, milliseconds);
}

/* ---- Starting ---- */

/* All that CreateProcess is given. The streams are standard input, output and error. */
struct start {
    struct text program, line, environment, folder;
    HANDLE streams[3], token;
};

static void set_variable(struct start *start, const char *name, const struct text *value)
{
    struct text change = {0};
    text_format(&change, value->size ? "%s=%s" : "%s", name, text_string(value));
    change_environment(&start->environment, change.failed ? name : change.data);
    start->environment.failed |= change.failed;
    text_free(&change);
}

static bool open_streams(struct child *child, const struct launch *launch,
                         const struct worker_paths *paths, struct start *start)
{
    static const char *const variables[] = {
        [PIPE_FINISH] = "MALPAN_FINISH", [PIPE_START] = "MALPAN_START"};
    start->streams[0] = open_existing(text_string(&paths->input), GENERIC_READ);
    bool ready = start->streams[0] != NULL;
    for (int i = 0; i < PIPE_COUNT && ready; i++) {
        struct text name = {0};
        ready = (i >= PIPE_FINISH && !launch->warm) || open_pipe(&child->pipes[i], &name);
        if (i >= PIPE_FINISH) {
            set_variable(start, variables[i], &name);
        } else if (ready) {
            start->streams[1 + i] = open_existing(name.data, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
            ready = start->streams[1 + i] != NULL;
        }
        text_free(&name);
    }
    for (size_t i = 0; i < COUNT_OF(start->streams) && ready; i++) {
        SetHandleInformation(start->streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    return ready;
}

static void add_bare_environment(struct text *block)
{
    struct text all = {0};
    add_environment(&all);
    for (size_t at = 0, size; at < all.size; at += size) {
        size = strlen(all.data + at) + 1;
        text_add_bytes(block, all.data + at, is_bare_setting(all.data + at) ? size : 0);
    }
    text_free(&all);
}

/* Windows would look for a relative program from malpan's folder, and not from the program's. */
static void describe_start(const struct launch *launch, const struct worker_paths *paths,
                           bool is_trusted, struct start *start)
{
    const char *program = launch->arguments[0];
    text_add(&start->folder, worker_paths_place(paths, launch->place));
    if (*program == '.') {
        text_format(&start->program, "%s/%s%s", text_string(&start->folder), program,
                    strchr(os_last_name(program), '.') ? "" : ".exe");
    }
    add_command_line(launch->arguments, &start->line);
    (is_trusted ? add_environment : add_bare_environment)(&start->environment);
    set_variable(start, "MALPAN_INPUT", &paths->input);
    set_variable(start, "MALPAN_EVENTS", &paths->events);
    set_variable(start, "MALPAN_ORDER", &paths->order);
    /* A tool that is stopped leaves its temporary files, so they go with malpan's. */
    set_variable(start, "TMP", &paths->home);
    set_variable(start, "TEMP", &paths->home);
    for (const char *const *change = launch->environment; change && *change; change++) {
        change_environment(&start->environment, *change);
    }
}

/* It inherits only its own streams, since other workers are starting programs too. In a group of
 * its own it does not hear Ctrl-C, and so does not seem to have crashed. */
static bool create_process(struct start *start, PROCESS_INFORMATION *created)
{
    const struct text *texts[] = {&start->program, &start->line, &start->environment,
                                  &start->folder};
    wchar_t *wide[COUNT_OF(texts)];
    bool ready = true;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        wide[i] = widen(CP_ACP, text_string(texts[i]), texts[i]->size, &(int){0});
        ready = ready && wide[i] && !texts[i]->failed;
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = start->streams[0],
                                              .hStdOutput = start->streams[1],
                                              .hStdError = start->streams[2]},
                              .lpAttributeList = malloc(size)};
    DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                  EXTENDED_STARTUPINFO_PRESENT | (GetConsoleCP() ? 0 : CREATE_NO_WINDOW);
    errno = ENOMEM;
    ready = ready && startup.lpAttributeList &&
            InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    if (ready) {
        ready =
            (UpdateProcThreadAttribute(startup.lpAttributeList, 0,
                                       PROC_THREAD_ATTRIBUTE_HANDLE_LIST, start->streams,
                                       sizeof start->streams, NULL, NULL) &&
             CreateProcessAsUserW(start->token, *wide[0] ? wide[0] : NULL, wide[1], NULL, NULL,
                                  TRUE, flags, wide[2], wide[3], &startup.StartupInfo, created)) ||
            fail_as_windows_did();
        DeleteProcThreadAttributeList(startup.lpAttributeList);
    }
    free(startup.lpAttributeList);
    for (size_t i = 0; i < COUNT_OF(wide); i++) {
        free(wide[i]);
    }
    return ready;
}

/* A job's limit is on memory that is promised, and a verdict on what is used. So it is far higher,
 * and only holds a burst between two looks. */
static bool put_in_job(struct child *child, int64_t memory, bool is_trusted)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    if (!is_trusted) {
        limits.BasicLimitInformation.LimitFlags |=
            JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES;
        limits.JobMemoryLimit = (SIZE_T)(2 * memory + 2048 * MEGABYTE);
    }
    child->job = CreateJobObjectA(NULL, NULL);
    return (child->job &&
            SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits) &&
            AssignProcessToJobObject(child->job, child->process)) ||
           fail_as_windows_did();
}

bool child_start(struct child *child, const struct launch *launch, const struct worker_paths *paths,
                 bool is_trusted, HANDLE token)
{
    struct start start = {.token = token};
    PROCESS_INFORMATION created = {0};
    describe_start(launch, paths, is_trusted, &start);
    bool started = open_streams(child, launch, paths, &start) && create_process(&start, &created);
    child->process = created.hProcess;
    started = started && put_in_job(child, launch->limits.memory, is_trusted);
    int reason = errno;
    if (started) {
        ResumeThread(created.hThread);
    } else {
        child_close(child);
    }
    close_handle(&created.hThread);
    for (size_t i = 0; i < COUNT_OF(start.streams); i++) {
        close_handle(&start.streams[i]);
    }
    text_free(&start.program);
    text_free(&start.line);
    text_free(&start.environment);
    text_free(&start.folder);
    errno = reason;
    return started;
}

/* ---- Measuring and ending ---- */

bool child_has_ended(const struct child *child)
{
    return WaitForSingleObject(child->process, 0) != WAIT_TIMEOUT;
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts_of(const struct child *child)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = {0};
    QueryInformationJobObject(child->job, JobObjectBasicAccountingInformation, &accounts,
                              sizeof accounts, NULL);
    return accounts;
}

double child_seconds(const struct child *child)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = accounts_of(child);
    return (double)(accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart) / 1e7;
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process)
{
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters;
}

int64_t child_memory(const struct child *child)
{
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR room[2 + MOST_PROCESSES];
    } members = {0};
    QueryInformationJobObject(child->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    const ULONG_PTR *ids = members.list.ProcessIdList;
    size_t held = 0;
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE member =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        held += member ? memory_of(member).WorkingSetSize : 0;
        close_handle(&member);
    }
    size_t peak = memory_of(child->process).PeakWorkingSetSize;
    return (int64_t)(peak > held ? peak : held);
}

/* Until they have gone, their files can be neither replaced nor removed. */
DWORD child_end(struct child *child)
{
    enum { MOST_MILLISECONDS = 5000 };
    DWORD code = 1;
    TerminateJobObject(child->job, code);
    TerminateProcess(child->process, code);
    WaitForSingleObject(child->process, MOST_MILLISECONDS);
    for (ULONGLONG until = GetTickCount64() + MOST_MILLISECONDS;
         accounts_of(child).ActiveProcesses > 0 && GetTickCount64() < until;) {
        Sleep(1);
    }
    GetExitCodeProcess(child->process, &code);
    close_handle(&child->process);
    return code;
}

void child_close(struct child *child)
{
    if (child->process) {
        child_end(child);
    }
    close_handle(&child->job);
    for (int i = 0; i < PIPE_COUNT; i++) {
        cancel_pipe(&child->pipes[i]);
        child->pipes[i].is_connected = false;
    }
    child->cases_untold = 0;
}
