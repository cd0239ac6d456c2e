#include "format/draft/constraints.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/typed.h"

enum { MOST_SENTENCE = 600, MOST_SUBJECT = 70, MOST_BOUND = 28, MOST_STATEMENT = 1 << 17 };

struct reader {
    struct constraints *constraints;
    const char *parameters;
    const char *description; /* of the input */
    char subject[NAME_SIZE]; /* the parameter that was last named */
    char sentence[MOST_SENTENCE + 1];
};

static bool is_of_name(char byte)
{
    return is_letter((uint32_t)byte) || is_digit((uint32_t)byte) || byte == '_';
}

/* The zeros that a Korean numeral after a digit stands for, as in 10만. Moves past it. */
static int take_zeros(const char **at)
{
    static const struct {
        const char *word;
        int zeros;
    } numerals[] = {{"십", 1}, {"백", 2}, {"천", 3}, {"만", 4}, {"억", 8}};
    int zeros = 0;
    for (size_t i = 0; i < COUNT_OF(numerals); i++) {
        if (starts_with(*at, numerals[i].word) && !starts_with(*at, "만큼")) {
            *at += strlen(numerals[i].word);
            zeros += numerals[i].zeros;
        }
    }
    return zeros;
}

/* Signs become a format's, and LaTeX's marks and the commas of thousands go. */
static void normalise(const char *at, struct text *out)
{
    static const char *const forms[][2] = {
        {"≤", "<="},      {"≦", "<="},     {"\\leq", "<="}, {"\\le", "<="}, {"\\lt", "<"},
        {"\\times", "*"}, {"\\cdot", "*"}, {"\\,", ""},     {"{,}", ""},    {"$", ""},
        {"{", ""},        {"}", ""},       {"`", ""},       {"\"", ""},     {"**", ""},
        {" x ", "*"},     {"=<", "<="}};
    for (bool is_raised = false; *at && out->size < MOST_STATEMENT;) {
        size_t i = 0;
        while (i < COUNT_OF(forms) && !starts_with(at, forms[i][0])) {
            i++;
        }
        bool follows_digit = out->size > 0 && is_digit((uint32_t)out->data[out->size - 1]);
        if (i < COUNT_OF(forms) && (*at != ' ' || follows_digit || is_digit((uint32_t)at[3]))) {
            text_add(out, forms[i][1]);
            at += strlen(forms[i][0]);
            continue;
        }
        int zeros = follows_digit ? take_zeros(&at) : 0;
        if (zeros > 0) {
            text_repeat(out, "0", zeros);
            text_add(out, is_digit((uint32_t)*at) ? " " : "");
            continue;
        }
        const char *from = at;
        uint32_t code = plain_character(&at);
        if (raised_digit(code) >= 0) {
            text_format(out, "%s%d", is_raised ? "" : "^", raised_digit(code));
        } else if (code >= 0x80) {
            text_add_bytes(out, from, code == INVISIBLE ? 0 : (size_t)(at - from));
        } else if (code != ',' || !follows_digit || strspn(at, "0123456789") != 3) {
            text_add_bytes(out, &(char){(char)code}, 1);
        }
        is_raised = raised_digit(code) >= 0;
    }
}

int parameter_number(const char *parameters, const char *name)
{
    for (int number = 0; parameters && *parameters; number++) {
        size_t size = strcspn(parameters, ",");
        if (size == strlen(name) && !strncmp(parameters, name, size)) {
            return number;
        }
        parameters += size + strspn(parameters + size, ", ");
    }
    return -1;
}

/* ---- Bounds ---- */

static const char *after_spaces(const char *at)
{
    return at + strspn(at, " ");
}

static const char *end_of_arithmetic(const char *at, int depth);

/* These two give where it ends, or NULL if none starts here. */
static const char *end_of_operand(const char *at, int depth)
{
    const char *end = at += *at == '-';
    bool is_call = starts_with(at, "min(") || starts_with(at, "max(");
    if (*at == '(' || is_call) {
        end = depth < 3 ? end_of_arithmetic(strchr(at, '(') + 1, depth + 1) : NULL;
        end = end && is_call && *end == ',' ? end_of_arithmetic(after_spaces(end + 1), depth + 1)
                                            : end;
        return end && *end == ')' ? end + 1 : NULL;
    }
    while (is_digit((uint32_t)*at) ? is_digit((uint32_t)*end) || ((*end == '.' || *end == 'e') &&
                                                                  is_digit((uint32_t)end[1]))
                                   : is_of_name(*end)) {
        end++;
    }
    return end > at ? end : NULL;
}

static const char *end_of_arithmetic(const char *at, int depth)
{
    const char *end = end_of_operand(at, depth);
    for (const char *next = end; next; end = next ? next : end) {
        const char *sign = after_spaces(end);
        bool is_product = *end == '(' || (is_letter((uint32_t)*end) && !is_of_name(end[1]));
        next = is_product                        ? end_of_operand(end, depth)
               : *sign && strchr("+-*/^", *sign) ? end_of_operand(after_spaces(sign + 1), depth)
                                                 : NULL;
    }
    return end;
}

/* Where the arithmetic starts that ends here, but for blanks; or NULL. */
static const char *start_of_arithmetic(const char *sentence, const char *end)
{
    while (end > sentence && end[-1] == ' ') {
        end--;
    }
    for (const char *at = end - sentence > MOST_BOUND ? end - MOST_BOUND : sentence; at < end;
         at++) {
        if ((at == sentence || !is_of_name(at[-1])) && end_of_arithmetic(at, 0) == end) {
            return at;
        }
    }
    return NULL;
}

/* Copying turns 10⁹ into 109 and 2³¹ into 231, and no statement means those. */
static size_t lost_base(const char *digits, size_t size)
{
    long number = size <= 4 ? strtol(digits, NULL, 10) : 0;
    if (digits[size] == '^' || digits[size] == '.') {
        return 0;
    }
    if ((number >= 103 && number <= 109) || (number >= 1010 && number <= 1018)) {
        return 2;
    }
    return number == 231 || number == 232 || number == 263;
}

/* Copies arithmetic as a format writes it, moved by `shift`. NULL is no bound. */
static void copy_bound(const char *at, int shift, char bound[BOUND_SIZE],
                       struct constraint *constraint)
{
    const char *end = at ? end_of_arithmetic(at, 0) : NULL;
    if (!end || end - at > MOST_BOUND) {
        return;
    }
    struct text copy = {0};
    for (const char *first = at; at < end;) {
        size_t size =
            is_of_name(*at) ? (size_t)(end_of_operand(at, 3) ? end_of_operand(at, 3) - at : 4) : 1;
        size_t base = is_digit((uint32_t)*at) ? lost_base(at, size) : 0;
        bool is_product =
            at > first && (is_of_name(at[-1]) || at[-1] == ')') && (is_of_name(*at) || *at == '(');
        text_format(&copy, "%s%.*s%s%.*s", is_product ? "*" : "", (int)base, at, base ? "^" : "",
                    *at == ' ' ? 0 : (int)(size - base), at + base);
        text_add(&copy, *at == ',' ? " " : "");
        constraint->lost_its_power |= base > 0;
        at += size;
    }
    char *rest;
    long long number = strtoll(text_string(&copy), &rest, 10);
    bool is_square =
        *rest == '*' && strtoll(rest + 1, &rest, 10) == number && !*rest; /* a board of 5 x 5 */
    if ((is_square || strspn(text_string(&copy), "-0123456789") == copy.size) && !*rest &&
        copy.size < 19) {
        snprintf(bound, BOUND_SIZE, "%lld", number + shift);
    } else {
        snprintf(bound, BOUND_SIZE, "%s%s", text_string(&copy),
                 shift < 0   ? "-1"
                 : shift > 0 ? "+1"
                             : "");
    }
    text_free(&copy);
}

/* ---- Subjects ---- */

/* `parts` are between bars. */
static bool has_any(const char *from, const char *to, const char *parts)
{
    for (size_t size; *parts; parts += size + (parts[size] == '|')) {
        size = strcspn(parts, "|");
        for (const char *at = from; at + size <= to; at++) {
            if (!strncmp(at, parts, size)) {
                return true;
            }
        }
    }
    return false;
}

static size_t first_mention(const char *text, const char *name)
{
    for (const char *at = text; *name && (at = strstr(at, name)); at++) {
        if ((at == text || !is_of_name(at[-1])) && !is_of_name(at[strlen(name)])) {
            return (size_t)(at - text);
        }
    }
    return SIZE_MAX;
}

static void add(struct reader *reader, struct constraint constraint, const char *name)
{
    size_t size = strlen(name);
    snprintf(constraint.name, NAME_SIZE, "%s", name);
    constraint.mention = first_mention(reader->description, name);
    constraint.is_of_item |=
        !reader->parameters && size > 1 && strchr("ij", name[size - 1]) && size <= 5;
    if (reader->constraints->count < MOST_CONSTRAINTS && *constraint.high) {
        reader->constraints->items[reader->constraints->count++] = constraint;
    }
}

/* In English prose only what is short, and no word, is taken for a name. */
static bool is_variable(const char *name, bool is_prose)
{
    return !is_prose || strchr(name, '_') ||
           (strlen(name) <= 2 &&
            parameter_number(
                "a, an, An, is, in, In, of, to, be, at, it, It, or, on, no, as, by, if, If, do, i",
                name) < 0);
}

/* Adds the constraint for each name between these two places, or once for none. */
static void add_for_subjects(struct reader *reader, struct constraint constraint, const char *from,
                             const char *to, bool is_prose)
{
    size_t before = reader->constraints->count;
    constraint.is_of_length = has_any(
        from, to,
        reader->parameters ? "길이|개수|크기|행의 수|length|size|len(|number of" : "길이|length");
    constraint.is_of_number = has_any(from, to, "개수|갯수|number of");
    constraint.is_of_item = has_any(from, to, "원소|[|각 |element|each |Each ");
    for (const char *at = from, *end; at < to; at = end) {
        char name[NAME_SIZE];
        end = is_of_name(*at) && end_of_operand(at, 3) ? end_of_operand(at, 3) : at + 1;
        snprintf(name, sizeof name, "%.*s", (int)(end - at), at);
        if (is_letter((uint32_t)*at) && (at == from || at[-1] != '[') &&
            (reader->parameters ? parameter_number(reader->parameters, name) >= 0
                                : is_variable(name, is_prose))) {
            add(reader, constraint, name);
        }
    }
    if (reader->constraints->count == before) {
        constraint.is_of_item |= reader->parameters && !constraint.is_of_length;
        add(reader, constraint, reader->subject);
    }
}

/* ---- Sentences ---- */

static const char *after_sign(const char *sign)
{
    return after_spaces(sign + 1 + (sign[1] == '='));
}

/* The next sign, if what is between the two is a subject, as in 1 <= N, M <= 9; or NULL. */
static const char *next_in_chain(const char *sentence, const char *sign)
{
    const char *subject = after_sign(sign), *next = strchr(subject, '<');
    const char *bound = next ? start_of_arithmetic(sentence, next) : NULL;
    if (!next || next - subject > MOST_SUBJECT || is_digit((uint32_t)*subject) ||
        (bound && bound > subject && !is_letter((uint32_t)*bound))) {
        return NULL;
    }
    return next;
}

/* Returns where the chain ends. */
static const char *read_chain(struct reader *reader, const char *first)
{
    const char *last = first, *left = start_of_arithmetic(reader->sentence, first);
    for (const char *next; (next = next_in_chain(reader->sentence, last));) {
        last = next;
    }
    struct constraint constraint = {0};
    const char *from = last > first ? after_sign(first) : left, *to = last;
    copy_bound(after_sign(last), -(last[1] != '='), constraint.high, &constraint);
    copy_bound(last > first ? left : NULL, first[1] != '=', constraint.low, &constraint);
    if (!from || (last == first && !is_letter((uint32_t)*from))) {
        for (from = first; from > reader->sentence && !strchr(",(", from[-1]);) {
            from--;
        }
    }
    if (memchr(from, '|', (size_t)(to - from)) && last == first) {
        snprintf(constraint.low, BOUND_SIZE, strpbrk(constraint.high, "+-") ? "-(%.60s)" : "-%.60s",
                 constraint.high);
    }
    if (!has_any(from, to, "*|+|합|sum")) {
        add_for_subjects(reader, constraint, from, to, last == first && from != left);
    }
    return after_sign(last);
}

static const struct phrase {
    const char *words;
    bool is_high, follows_bound;
    int shift;
} phrases[] = {
    {"이상", false, true, 0},
    {"초과", false, true, 1},
    {"보다 크거나", false, true, 0},
    {"보다 같거나 크", false, true, 0},
    {"보다 크", false, true, 1},
    {"보다 큰", false, true, 1},
    {"부터", false, true, 0},
    {"~", false, true, 0},
    {"이하", true, true, 0},
    {"미만", true, true, -1},
    {"보다 작거나", true, true, 0},
    {"보다 크지 않", true, true, 0},
    {"보다 작", true, true, -1},
    {"을 넘지", true, true, 0},
    {"를 넘지", true, true, 0},
    {"까지", true, true, 0},
    {"사이", true, true, 0},
    {"최대", true, false, 0},
    {"~", true, false, 0},
    {"between", false, false, 0},
    {"from", false, false, 0},
    {"at least", false, false, 0},
    {"at most", true, false, 0},
    {"not exceed", true, false, 0},
    {"not exceeding", true, false, 0},
    {"no more than", true, false, 0},
    {"up to", true, false, 0},
    {"or equal to", true, false, 0},
    {" and", true, false, 0},
    {" to", true, false, 0},
};

/* Where the bound starts that goes with the phrase here; or NULL. A unit may come between. */
static const char *bound_of(const char *sentence, const char *at, const struct phrase *phrase)
{
    const char *bound = after_spaces(at + strlen(phrase->words));
    if (phrase->follows_bound) {
        bound = start_of_arithmetic(sentence, at);
        const char *unit = at - (at > sentence && at[-1] == ' ');
        bound = !bound && unit - sentence > 3 && has_hangul(unit - 3, unit)
                    ? start_of_arithmetic(sentence, unit - 3)
                    : bound;
    }
    bool is_word =
        bound && is_letter((uint32_t)*bound) && !phrase->follows_bound && is_of_name(bound[1]);
    return bound && !is_word && end_of_arithmetic(bound, 0) ? bound : NULL;
}

/* Whether what this bound counts is tests, as in "at most 50 test cases". */
static bool counts_tests(const char *bound)
{
    const char *unit = after_spaces(end_of_arithmetic(bound, 0));
    return starts_with(unit, "개 테스트") || starts_with(unit, "개의 테스트") ||
           starts_with(unit, "test");
}

static void read_prose(struct reader *reader)
{
    const char *sentence = reader->sentence, *from = sentence, *subject_end = NULL;
    struct constraint constraint = {0};
    for (const char *at = sentence; *at; at++) {
        for (const struct phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases);
             phrase++) {
            const char *bound =
                starts_with(at, phrase->words) ? bound_of(sentence, at, phrase) : NULL;
            bool is_taken = *(phrase->is_high ? constraint.high : constraint.low);
            if (!bound || bound < from || is_taken || (*phrase->words == ' ' && !*constraint.low) ||
                (!phrase->is_high && starts_with(at, "보다 크지"))) {
                continue;
            }
            constraint.is_of_tests |= counts_tests(bound);
            subject_end = subject_end ? subject_end : phrase->follows_bound ? bound : at;
            copy_bound(bound, phrase->shift, phrase->is_high ? constraint.high : constraint.low,
                       &constraint);
        }
        if (*constraint.high) {
            const char *end = sentence + strlen(sentence);
            if (!*constraint.low && has_any(from, end, "절댓값|절대값|absolute")) {
                snprintf(constraint.low, BOUND_SIZE, "-%.60s", constraint.high);
            } else if (!*constraint.low &&
                       has_any(from, end, "음이 아닌|non-negative|자연수|양의|positive")) {
                snprintf(constraint.low, BOUND_SIZE, "%d",
                         !has_any(from, end, "음이 아닌|non-negative|또는 0"));
            }
            if (constraint.is_of_tests) {
                add(reader, constraint, "T");
            } else if (!has_any(from, subject_end,
                                "의 합|sum of|return|정답|answer|번째 줄|째 줄부터")) {
                add_for_subjects(reader, constraint, from, subject_end, true);
            }
            constraint = (struct constraint){0};
            const char *bound_end = end_of_arithmetic(at + strcspn(at, "0123456789"), 0);
            from = (unsigned char)*at < 0x80 && bound_end ? bound_end : at;
            subject_end = NULL;
        }
    }
}

static void note_subject(struct reader *reader)
{
    size_t first = SIZE_MAX;
    for (const char *at = reader->parameters; at && *at; at += strspn(at, ", ")) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, ","), at);
        if (first_mention(reader->sentence, name) < first) {
            first = first_mention(reader->sentence, name);
            memcpy(reader->subject, name, sizeof name);
        }
        at += strcspn(at, ",");
    }
}

/* `words` are between bars. */
static bool is_heading(const char *line, const char *words)
{
    const char *word = line + strspn(line, "#[ "), *end = word + strcspn(word, "\n");
    return end - word < 16 && has_any(word, end, words);
}

static const char *find_description(const char *text)
{
    for (const char *line = text; *line; line = next_line(line)) {
        if (is_heading(line, "입력|Input")) {
            return line;
        }
    }
    return text;
}

void constraints_read(struct constraints *constraints, const char *statement,
                      const char *parameters)
{
    struct text plain = {0};
    normalise(statement, &plain);
    const char *text = text_string(&plain), *end = text + plain.size;
    *constraints = (struct constraints){
        .says_distinct = has_any(text, end, "서로 다르|서로 다른|중복|모두 다르|distinct|unique"),
        .says_graph = has_any(text, end, "간선|그래프|도로|edges|graph|roads")};
    struct reader reader = {constraints, parameters, .description = find_description(text)};
    bool is_of_output = false; /* whose bounds, in words, are the answer's */
    for (const char *at = text; *at;) {
        if (at == text || at[-1] == '\n') {
            is_of_output = !is_heading(at, "입력|입출력|제한|제약|Input|Constraints|Limits") &&
                           (is_of_output || is_heading(at, "출력|Output"));
        }
        size_t size = 0;
        while (size < MOST_SENTENCE && at[size] && at[size] != '\n' &&
               !starts_with(at + size, ". ")) {
            size++;
        }
        snprintf(reader.sentence, sizeof reader.sentence, "%.*s", (int)size, at);
        at += size + (at[size] != '\0');
        note_subject(&reader);
        const char *sign = strchr(reader.sentence, '<');
        if (!sign && !is_of_output) {
            read_prose(&reader);
        }
        for (; sign; sign = strchr(sign, '<')) {
            sign = read_chain(&reader, sign);
        }
    }
    text_free(&plain);
}
