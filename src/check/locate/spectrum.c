#include "check/locate/spectrum.h"

#include <stdlib.h>

#include "check/instrument.h"
#include "syntax/branches.h"

bool spectrum_begin(struct spectrum *spectrum, const struct syntax *syntax, const char *source)
{
    return outline_read(&spectrum->outline, syntax, source) &&
           (spectrum->entered = calloc((size_t)spectrum->outline.count + 1, sizeof(case_set)));
}

void spectrum_add(struct spectrum *spectrum, int place, bool passes, const char *events)
{
    case_set bit = (case_set)1 << place;
    *(passes ? &spectrum->passes : &spectrum->failures) |= bit;
    for (int statement; (statement = next_entered(&spectrum->outline, &events)) >= 0;) {
        spectrum->entered[statement] |= bit;
    }
}

void spectrum_free(struct spectrum *spectrum)
{
    outline_free(&spectrum->outline);
    free(spectrum->entered);
    *spectrum = (struct spectrum){0};
}

case_set cases_near(const struct spectrum *spectrum, int statement)
{
    const struct outline *outline = &spectrum->outline;
    for (int head = statement; spectrum->failures & 1 && head >= 0;) {
        head = outline->statements[head].head;
        if (head >= 0 && line_of_branch(outline, head)) {
            return spectrum->entered[head];
        }
    }
    return ~(case_set)0;
}

/* A branch may be entered by the failures, or be the one that they miss. Of equals the innermost
 * says most. */
struct suspect find_suspect(const struct spectrum *spectrum)
{
    enum { LEAST_CASES = 6, LEAST_PERCENT = 60 };
    const struct outline *outline = &spectrum->outline;
    struct suspect best = {.all_failures = count_cases(spectrum->failures),
                           .all_passes = count_cases(spectrum->passes)};
    if (best.all_failures == 0 || best.all_passes < 2 ||
        best.all_failures + best.all_passes < LEAST_CASES) {
        return best;
    }
    int widest = LEAST_PERCENT;
    for (int i = 0; i < outline->count; i++) {
        int failures = count_cases(spectrum->entered[i] & spectrum->failures);
        int passes = count_cases(spectrum->entered[i] & spectrum->passes);
        int gap = 100 * failures / best.all_failures - 100 * passes / best.all_passes;
        gap = gap > 0 ? gap : -gap * 9 / 10;
        if (gap >= widest) {
            widest = gap;
            best.line = line_of_statement(outline, i);
            best.failures = failures;
            best.passes = passes;
        }
    }
    return best;
}
