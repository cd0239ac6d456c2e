#include "check/request.h"

static double or_default(double value, double otherwise)
{
    return value < 0 ? otherwise : value;
}

static double greater(double one, double other)
{
    return one > other ? one : other;
}

double judge_seconds_for(const struct check_request *request)
{
    double for_c = request->problem->judge_seconds;
    return for_c > 0 ? for_c * request->language->defaults.judge_times +
                           request->language->defaults.judge_more
                     : 0;
}

void fill_in_limits(struct check_request *request)
{
    const struct problem *problem = request->problem;
    const struct language *language = request->language;
    struct limits *limits = &request->limits;
    limits->seconds = or_default(
        limits->seconds, greater(greater(problem->judge_seconds, problem->least_seconds),
                                 greater(judge_seconds_for(request), language->defaults.seconds)));
    if (limits->memory < 0) {
        limits->memory = language->defaults.megabytes * MEGABYTE;
        limits->memory =
            problem->least_memory > limits->memory ? problem->least_memory : limits->memory;
    }
}

void fill_in_defaults(struct check_request *request)
{
    /* Several times what any search's budget takes. */
    enum { WATCHDOG_SECONDS = 120 };
    /* A case that is made from a folder takes several programs' runs. */
    enum { MOST_MADE = 1000 };
    const struct problem *problem = request->problem;
    const struct language *language = request->language;
    fill_in_limits(request);
    request->has_own_count = request->random_count >= 0;
    if (!request->has_own_count) {
        request->random_count = problem->takes_function ? language->defaults.random_functions
                                                        : language->defaults.random_programs;
        request->random_count =
            !problem->game && request->random_count > MOST_MADE ? MOST_MADE : request->random_count;
    }
    request->random_count *= problem->source || can_make_inputs(&problem->materials);
    request->diagnose_seconds = or_default(request->diagnose_seconds, WATCHDOG_SECONDS);
    request->find_seconds = or_default(request->find_seconds, request->diagnose_seconds);
    request->shrink_seconds = or_default(request->shrink_seconds, WATCHDOG_SECONDS);
}
