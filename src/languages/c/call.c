/*
 * The call spells each type in the learner's own words, so the compiler sees through any typedef or
 * macro. Only the stars and brackets are read here: they mark an array in C's form, which takes the
 * next parameters for its sizes.
 *
 *     int a[], size_t a_len                    const char* a[], size_t a_len
 *     int** a, size_t a_rows, size_t a_cols    int a[][2], size_t a_rows (and maybe a_cols)
 *     int** a, size_t a_rows, size_t a_cols[]  for rows that differ in length
 */
#include "languages/c/call.h"

/* A parameter, or the result. */
struct declarator {
    struct token_range type;  /* without its name or any brackets */
    struct token_range base;  /* without its stars either */
    int levels;               /* of stars and brackets */
    struct token_range width; /* between its second brackets; may be empty */
    bool is_text;             /* its base is char */
    bool has_default;
};

enum { MOST_DECLARATORS = 3 * MOST_PARAMETERS };

struct function {
    struct declarator result, parameters[MOST_DECLARATORS];
    int count;
};

static bool is_empty(struct token_range range)
{
    return range.last < range.first;
}

/* ---- Reading the signature ---- */

static struct declarator read_type(const struct source *source, struct token_range type)
{
    struct declarator read = {type, type, .width = FROM_THE_TOP};
    for (int at = type.last; at >= type.first; at--) {
        if (token_is(source, at, "* **") && !source->tokens[at].is_in_type) {
            read.levels += 1 + token_is(source, at, "**");
            read.base.last = at - 1;
        }
        read.is_text |= token_is(source, at, "char") && !source->tokens[at].is_in_type;
    }
    return read;
}

static struct declarator read_parameter(const struct source *source, struct token_range whole)
{
    int end = find_outside_brackets(source, whole, "=");
    int brackets = whole.first;
    while (brackets < end && !token_is(source, brackets, "[")) {
        brackets++;
    }
    int first = whole.first + token_is(source, whole.first, "const");
    bool has_name = brackets - 1 > first && source->tokens[brackets - 1].kind == TOKEN_NAME &&
                    !token_is(source, brackets - 2, "::");
    struct declarator read = read_type(source, range_from(whole.first, brackets - 1 - has_name));
    read.has_default = end <= whole.last;
    for (int at = brackets; at < end; at = source->tokens[at].partner + 1) {
        read.levels++;
        read.width =
            at > brackets ? range_from(at + 1, source->tokens[at].partner - 1) : read.width;
    }
    return read;
}

static struct declarator read_result(const struct source *source, int name)
{
    int first = name;
    while (first > 0 && !source->tokens[first - 1].in_directive &&
           !token_is(source, first - 1, "; } { ) ] static inline extern constexpr") &&
           source->tokens[first - 1].kind != TOKEN_STRING) {
        first--;
    }
    return read_type(source, range_from(first, name - 1));
}

static void read_function(const struct source *source, int name, struct function *function)
{
    int close = source->tokens[name + 1].partner;
    function->result = read_result(source, name);
    function->count = 0;
    for (int first = name + 2, at = first; at <= close && function->count < MOST_DECLARATORS;
         at++) {
        bool ends = at == close || (token_is(source, at, ",") && !source->tokens[at].is_in_type &&
                                    source->tokens[at].parent == name + 1);
        if (ends && at > first) {
            function->parameters[function->count++] =
                read_parameter(source, range_from(first, at - 1));
            first = at + 1;
        }
    }
}

/* How many lists lie round its scalars, if it is in C's form. */
static int depth_of(struct declarator declarator)
{
    return declarator.levels - (declarator.is_text && declarator.levels > 0);
}

/* How many of the parameters after this one are its sizes. A fixed width need not be passed. */
static int count_sizes(const struct source *source, const struct function *function, int index)
{
    const struct declarator *array = &function->parameters[index];
    if (depth_of(*array) != 2 || is_empty(array->width)) {
        return depth_of(*array);
    }
    if (index + 2 >= function->count || array[2].levels > 0) {
        return 1;
    }
    return token_is(source, array[2].type.last, "size_t") ? 2 : 1;
}

/* How many arguments it takes, which is `wanted` if default values allow that; or -1. */
static int count_arguments(const struct source *source, const struct function *function, int wanted)
{
    int count = 0;
    int index = 0;
    for (; index < function->count; index += 1 + count_sizes(source, function, index), count++) {
        if (count >= wanted && function->parameters[index].has_default) {
            return count;
        }
        if (depth_of(function->parameters[index]) > 2) {
            return -1;
        }
    }
    return index == function->count ? count : -1;
}

/* The last that takes so many arguments, or any number if that is 0. Returns how many, or -1. */
static int find_function(const struct source *source, int wanted, struct function *function)
{
    for (int at = source->count - 2; at >= 0; at--) {
        if (token_is(source, at, "solution") && token_is(source, at + 1, "(") &&
            source->tokens[at].parent < 0 && !source->tokens[at].in_directive &&
            token_is(source, source->tokens[at + 1].partner + 1, "{ -> noexcept try")) {
            read_function(source, at, function);
            int count = count_arguments(source, function, wanted);
            if (count > 0 && (wanted == 0 || count == wanted)) {
                return count;
            }
        }
    }
    return -1;
}

/* ---- Writing the call ---- */

/* Without comments, line breaks, or the words in `dropped`. */
static void add_tokens(const struct source *source, struct token_range range, const char *dropped,
                       struct text *out)
{
    for (int at = range.first; at <= range.last; at++) {
        if (source->tokens[at].is_in_type || !token_is(source, at, dropped)) {
            text_format(out, "%.*s ", TEXT_OF(source, range_from(at, at)));
        }
    }
}

/* Its letter and its size, as in harness/malpan_call.h. */
static void add_scalar(const struct source *source, struct declarator declarator, struct text *out)
{
    if (declarator.is_text && depth_of(declarator) == 1 && !is_empty(declarator.width)) {
        text_add(out, "'a', ");
        add_tokens(source, declarator.width, "register", out);
    } else if (declarator.is_text) {
        text_add(out, declarator.levels > 0 ? "'s', sizeof(void *)" : "'c', 1");
    } else {
        text_add(out, "MALPAN_KIND(");
        add_tokens(source, declarator.base, "const register", out);
        text_add(out, "), sizeof(");
        add_tokens(source, declarator.base, "register", out);
        text_add(out, ")");
    }
}

/* A pointer of the parameter's own type, to which C++ does not convert by itself. */
static void add_cast(const struct source *source, struct declarator declarator, struct text *out)
{
    int stars = read_type(source, declarator.type).levels;
    bool is_fixed = !is_empty(declarator.width);
    text_add(out, "(");
    add_tokens(source, declarator.type, "register restrict", out);
    text_add(out, is_fixed ? "(*)[" : declarator.levels > stars ? "*" : "");
    add_tokens(source, declarator.width, "register", out);
    text_add(out, is_fixed ? "])" : ")");
}

/* Each of these adds the statements that read an argument, and what the call passes for it. */

static void add_array(const struct source *source, const struct function *function, int index,
                      struct text *out, struct text *passed)
{
    const struct declarator *array = &function->parameters[index];
    int depth = depth_of(*array);
    text_format(out, "struct malpan_sizes malpan_sizes%d;\n", index);
    text_format(out, "void *malpan_%d = malpan_read_array(", index);
    add_scalar(source, *array, out);
    text_format(out, ", %d, ", depth);
    add_tokens(source, depth == 2 ? array->width : FROM_THE_TOP, "register", out);
    text_format(out, "+ 0, &malpan_sizes%d);\n", index);
    add_cast(source, *array, passed);
    text_format(passed, "malpan_%d, malpan_sizes%d.rows", index, index);
    if (count_sizes(source, function, index) == 2) {
        text_format(passed,
                    array[2].levels > 0 ? ", malpan_sizes%d.each"
                                        : ", malpan_columns_of(&malpan_sizes%d)",
                    index);
    }
}

static void add_string(const struct source *source, struct declarator string, int index,
                       struct text *out, struct text *passed)
{
    text_format(out, "void *malpan_%d;\nmalpan_read_scalar(&malpan_%d, 's', 0);\n", index, index);
    add_cast(source, string, passed);
    text_format(passed, "malpan_%d", index);
}

/* A number in C, and in C++ a string or a container too. What is passed by value is moved. */
static void add_value(const struct source *source, struct declarator value, int index,
                      struct text *out, struct text *passed)
{
    text_add(out, "#ifdef __cplusplus\ntypedef ");
    add_tokens(source, value.type, "register", out);
    text_format(out, "malpan_type%d;\nmalpan_plain<malpan_type%d>::type malpan_%d;\n", index, index,
                index);
    text_format(out, "malpan_take(malpan_%d, malpan_first());\n#else\n", index);
    add_tokens(source, value.type, "const register", out);
    text_format(out, "malpan_%d;\nmalpan_read_scalar(&malpan_%d, ", index, index);
    add_scalar(source, value, out);
    text_add(out, ");\n#endif\n");
    text_format(passed, "MALPAN_PASS(malpan_type%d, malpan_%d)", index, index);
}

static void add_result(const struct source *source, struct declarator result, const char *passed,
                       struct text *out)
{
    if (result.levels == 0 && token_is(source, result.type.last, "void")) {
        text_format(out, "solution(%s);\nmalpan_write(\"null\");\n", passed);
        return;
    }
    if (result.levels == 0) {
        text_format(out, "#ifdef __cplusplus\nmalpan_give(solution(%s), malpan_first());\n#else\n",
                    passed);
    }
    add_tokens(source, result.type, "register", out);
    text_format(out, "malpan_result = solution(%s);\nmalpan_write_value(&malpan_result, ", passed);
    add_scalar(source, result, out);
    text_format(out, ", %d);\n%s", depth_of(result), result.levels == 0 ? "#endif\n" : "");
}

static void add_call(const struct source *source, const struct function *function, int count,
                     struct text *out)
{
    struct text passed = {0};
    text_format(out, "malpan_begin(%d);\n", count);
    for (int index = 0; count-- > 0; index += 1 + count_sizes(source, function, index)) {
        struct declarator parameter = function->parameters[index];
        text_add(&passed, index > 0 ? ", " : "");
        if (depth_of(parameter) > 0) {
            add_array(source, function, index, out, &passed);
        } else {
            (parameter.levels > 0 ? add_string : add_value)(source, parameter, index, out, &passed);
        }
    }
    add_result(source, function->result, text_string(&passed), out);
    out->failed |= passed.failed;
    text_free(&passed);
}

bool write_call(struct build *build)
{
    struct function function;
    int count = find_function(&build->source, build->request.signature.count, &function);
    if (count > 0 && depth_of(function.result) > 0 && build->request.role == ROLE_REFERENCE) {
        text_add(&build->trouble,
                 say(build->toolbox.words,
                     "a C function that returns an array cannot be the reference, since nothing "
                     "tells the array's length. Use one in another language."));
        return false;
    }
    struct text call = {0};
    if (count > 0) {
        add_call(&build->source, &function, count, &call);
    } else {
        text_add(&call, "#error there is no solution with these parameters\n");
    }
    build->source.text.failed |= call.failed;
    bool written = build_write(build, "malpan_call.inc", text_string(&call));
    text_free(&call);
    return written;
}

const char *array_with_sizes(struct type type, bool is_parameter)
{
    static const char *const forms[][2] = {
        {"$T $N", "const $T $N"},
        {"$T $N[], size_t $N_len", "const $T $N[], size_t $N_len"},
        {"$T** $N, size_t $N_rows, size_t $N_cols",
         "const $T** $N, size_t $N_rows, size_t $N_cols"},
        {"$T** $N, size_t $N_rows, size_t $N_cols[]",
         "const $T** $N, size_t $N_rows, size_t $N_cols[]"}};
    int form = type.depth < 2 ? type.depth : 2 + type.is_ragged;
    return is_parameter ? forms[form][type.scalar == SCALAR_STRING] : NULL;
}
