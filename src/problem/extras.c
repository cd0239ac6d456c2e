#include "problem/extras.h"

void finding_free(struct finding *finding)
{
    text_free(&finding->text);
    text_free(&finding->quote);
    text_free(&finding->detail);
    text_free(&finding->hint);
}
