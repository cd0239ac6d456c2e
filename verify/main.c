/* malpan-verify. It shares no code with malpan, and builds alone: cc -O2 *.c -o malpan-verify */
#include <errno.h>
#include <string.h>

#include "verify.h"

static const char usage[] =
    "Usage: malpan-verify FILE\n\n"
    "Checks a certificate from `malpan solve platforms --proof FILE`; - is standard input.\n"
    "It prints the position and the answer, or says why it refuses and exits with 1.\n";

static void print_position(const struct verdict *verdict)
{
    const struct board *start = &verdict->start;
    for (int row = 1; row <= verdict->rows; row++) {
        printf("%s", row == 1 ? "[[" : "],[");
        for (int cell = row * WIDTH + 1; cell <= row * WIDTH + verdict->columns; cell++) {
            printf("%s%d", cell % WIDTH == 1 ? "" : ",",
                   start->free[cell] || cell == start->mover || cell == start->other);
        }
    }
    printf("]], [%d,%d], [%d,%d]\n", start->mover / WIDTH - 1, start->mover % WIDTH - 1,
           start->other / WIDTH - 1, start->other % WIDTH - 1);
}

int main(int count, char **words)
{
    bool wants_help = count == 2 && strcmp(words[1], "--help") == 0;
    if (count != 2 || wants_help) {
        fputs(usage, wants_help ? stdout : stderr);
        return !wants_help;
    }
    FILE *file = strcmp(words[1], "-") == 0 ? stdin : fopen(words[1], "rb");
    if (!file) {
        fprintf(stderr, "malpan-verify: cannot read the file: %s\n", strerror(errno));
        return 1;
    }
    struct verdict verdict = verify(file);
    fclose(file);
    if (verdict.refusal) {
        fprintf(stderr, "malpan-verify: refused at line %lld: %s\n", verdict.line, verdict.refusal);
        return 1;
    }
    print_position(&verdict);
    printf("%d\n", verdict.answer);
    return fflush(stdout) != 0;
}
