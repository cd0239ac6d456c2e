#include "check/report.h"

void check_report_free(struct check_report *report)
{
    text_free(&report->detail);
    text_free(&report->source);
    text_free(&report->input);
    judgement_free(&report->failure);
    explanation_free(&report->explanation);
}
