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
    for (int i = 0; i < verdict->rows * verdict->columns; i++) {
        printf("%s%d", i == 0 ? "[[" : i % verdict->columns ? "," : "],[", verdict->tiles[i]);
    }
    printf("]], [%d,%d], [%d,%d]\n", verdict->a.row, verdict->a.column, verdict->b.row,
           verdict->b.column);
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
