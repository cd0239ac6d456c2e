#include "languages/c/sanitizer.h"

#include <string.h>

#include "languages/excerpt.h"

enum { MOST_FRAMES = 6 };

/* Neither a leak nor a delete for a new[] ever fails at a judge. */
const char *const sanitizer_environment[] = {
    ("ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
     "handle_abort=1:handle_sigill=1:color=never"),
    "UBSAN_OPTIONS=print_stacktrace=1:color=never", NULL};

void add_sanitizer_options(struct sanitizers wanted, struct string_list *options)
{
    list_add(options, LIST("-O0", "-w", "-D_GLIBCXX_ASSERTIONS"));
    list_add(options, wanted.fills_unset ? LIST(FILL_UNSET) : NULL);
    /* Through -Wp an option reaches the compiler proper, and the linker never hears of it. */
    list_add(options, wanted.has_library
                          ? LIST("-g1", "-fsanitize=address,undefined", "-fno-sanitize=return,vptr",
                                 "-fno-sanitize-recover=all")
                          : LIST("-Wp,-fsanitize=bounds,-fsanitize=integer-divide-by-zero",
                                 "-DMALPAN_OWN_HANDLERS"));
}

/* ---- Reading ---- */

static void add_line(const char *line, struct text *out)
{
    text_add_bytes(out, line, strcspn(line, "\n"));
}

/* Where the line has these words, or NULL. */
static const char *find_in_line(const char *line, const char *words)
{
    const char *found = strstr(line, words);
    return found && found < line + strcspn(line, "\n") ? found : NULL;
}

/* "==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x..." keeps its middle. */
static bool add_finding(const char *line, struct text *out)
{
    static const char address_error[] = "ERROR: AddressSanitizer: ";
    const char *kind = find_in_line(line, address_error);
    const char *assertion = find_in_line(line, "Assertion ");
    if (kind) {
        kind += strlen(address_error);
        kind += find_in_line(kind, "attempting ") == kind ? strlen("attempting ") : 0;
        text_format(out, "AddressSanitizer: %.*s", (int)strcspn(kind, " :\n"), kind);
    } else if (find_in_line(line, "runtime error: ")) {
        add_line(find_in_line(line, COPY_NAME) ? line : strstr(line, "runtime error: "), out);
    } else if (assertion || find_in_line(line, "terminate called") ||
               find_in_line(line, "terminating")) {
        add_line(assertion ? assertion : line, out);
        if (find_in_line(next_line(line), "what():")) {
            text_add(out, "\n");
            add_line(next_line(line), out);
        }
    } else {
        return false;
    }
    return true;
}

void read_sanitizer(const char *errors, struct text *out)
{
    const char *line = errors;
    while (*line && !add_finding(line, out)) {
        line = next_line(line);
    }
    /* Only the first stack: any others say where the memory came from. */
    int frames = 0;
    const char *last_place = "";
    for (bool in_stack = false; *line; line = next_line(line)) {
        bool is_frame = line[strspn(line, " ")] == '#';
        if (in_stack && !is_frame) {
            break;
        }
        in_stack = is_frame;
        const char *function = find_in_line(line, " in ");
        const char *place = find_in_line(line, COPY_NAME);
        /* A recursion's frames are all alike. */
        bool is_new = place && strncmp(place, last_place, strcspn(place, "\n") + 1) != 0;
        if (is_frame && function && is_new && frames++ < MOST_FRAMES) {
            last_place = place;
            function += strlen(" in ");
            text_format(out, "\n  at %.*s (%.*s)", (int)strcspn(function, "( "), function,
                        (int)strcspn(place, "\n"), place);
        }
    }
}

/* As in fill(&a[0][0], &a[N][0], 0) or sort(&v[0], &v[n]), which touch nothing out there. */
static bool takes_end_of_range(const struct source *source, int line)
{
    bool takes = false;
    for (int at = 0; at < source->count; at++) {
        takes |= source->tokens[at].line == line && token_is(source, at, "&") &&
                 token_is(source, at - 1, ", (") && token_is(source, at + 2, "[") &&
                 !token_is(source, source->tokens[at].parent - 1, "scanf scanf_s fscanf sscanf");
    }
    return takes;
}

enum sanitizer_finding weigh_finding(const char *finding, const struct source *source)
{
    static const char *const of_memory[] = {"buffer-",       "use-after",    "double-free", "SEGV",
                                            "store to null", "load of null", "within null"};
    static const char *const of_an_index[] = {"out of bounds", "insufficient space", "size()",
                                              "empty"};
    int line = 0;
    excerpt_find_lines(finding, &line, 1);
    for (size_t i = 0; i < COUNT_OF(of_an_index); i++) {
        if (find_in_line(finding, of_an_index[i])) {
            return takes_end_of_range(source, line) ? FINDS_A_HAZARD : FINDS_MEMORY_ERROR;
        }
    }
    /* One with no line of the learner's may be a sanitizer that cannot start on this machine. */
    for (size_t i = 0; i < COUNT_OF(of_memory) && line > 0; i++) {
        if (find_in_line(finding, of_memory[i])) {
            return FINDS_MEMORY_ERROR;
        }
    }
    return line > 0 && !find_in_line(finding, "stack-overflow") &&
                   !find_in_line(finding, "alloc") && !find_in_line(finding, "out-of-memory")
               ? FINDS_A_HAZARD
               : FINDS_NOTHING;
}
