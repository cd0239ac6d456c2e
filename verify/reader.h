/* Reading a certificate, and refusing it. Blank space between signs never counts. */
#ifndef VERIFY_READER_H
#define VERIFY_READER_H

#include <setjmp.h>
#include <stdio.h>

struct reader {
    FILE *file;
    long long line;
    const char *refusal;
    jmp_buf way_out;
};

/* Leaves by `way_out`. */
_Noreturn void refuse(struct reader *reader, const char *reason);

/* The next sign, which is left to be taken; or EOF. */
int peek_sign(struct reader *reader);

/* These refuse a file that has ended. */
int take_sign(struct reader *reader);
void take_label(struct reader *reader, const char *word, const char *refusal);
int take_value(struct reader *reader, int least, int most, const char *refusal);

#endif
