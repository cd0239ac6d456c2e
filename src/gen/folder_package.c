#include "gen/folder_package.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"

extern const struct embedded_file package_adapters[], format_sources[];

void made_set_name_case(const struct made_set *set, size_t index, struct text *out)
{
    int digits = snprintf(NULL, 0, "%zu", set->cases.count);
    text_format(out, "%0*zu-%s", digits < 2 ? 2 : digits, index + 1,
                index < set->given ? GIVEN_CASE : RANDOM_CASE);
}

/* Returns its contents, which are empty. */
__attribute__((format(printf, 2, 3))) static struct text *add_file(struct package *package,
                                                                   const char *format, ...)
{
    struct package_file *file = &package->files[package->count++];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&file->path, format, arguments);
    va_end(arguments);
    return &file->contents;
}

/* ---- Cases ---- */

/* A teacher's other cases are not for everyone to see. */
static bool is_sample(const struct made_set *set, size_t index)
{
    const char *name = set->cases.items[index]->name;
    return index < set->given && (strstr(name, "ample") || strstr(name, "예제"));
}

/* With no example, the first case that was made stands in for one. */
static void add_cases(struct package *package, const struct made_set *set)
{
    size_t samples = 0;
    for (size_t i = 0; i < set->cases.count; i++) {
        samples += is_sample(set, i);
    }
    struct text name = {0};
    for (size_t i = 0; i < set->cases.count; i++) {
        bool is_shown = is_sample(set, i) || (samples == 0 && i == set->given);
        const char *folder = is_shown ? "data/sample/" : PACKAGE_SECRET_FOLDER;
        package->sample_count += is_shown;
        text_clear(&name);
        made_set_name_case(set, i, &name);
        case_read_input(set->cases.items[i], false,
                        add_file(package, "%s%s.in", folder, text_string(&name)));
        case_read_answer(set->cases.items[i],
                         add_file(package, "%s%s.ans", folder, text_string(&name)));
    }
    text_free(&name);
}

/* ---- Programs ---- */

static const char *ending_of(const struct material *program)
{
    const char *ending = strrchr(text_string(&program->path), '.');
    return ending ? ending : "";
}

/* The ending of the adapter for its language, or NULL. */
static const char *adapter_for(const struct material *program)
{
    const char *ending = ending_of(program);
    bool is_cpp =
        strcmp(ending, ".cpp") == 0 || strcmp(ending, ".cc") == 0 || strcmp(ending, ".cxx") == 0;
    return is_cpp                                                    ? ".cpp"
           : strcmp(ending, ".c") == 0 || strcmp(ending, ".py") == 0 ? ending
                                                                     : NULL;
}

static bool needs_adapter(const struct material *program)
{
    return program->role >= ROLE_VALIDATOR && !program->is_of_package;
}

const struct material *find_misfit(const struct materials *materials)
{
    for (int i = 0; i < materials->count; i++) {
        if (needs_adapter(&materials->programs[i]) && !adapter_for(&materials->programs[i])) {
            return &materials->programs[i];
        }
    }
    return NULL;
}

static const char *text_of_adapter(const char *name)
{
    const struct embedded_file *file = package_adapters;
    while (strcmp(file->path, name) != 0) {
        file++;
    }
    return file->text;
}

/* The same in C and in Python, if each ? and each byte that is not plain is in octal. */
static void add_literal(const char *text, struct text *out)
{
    text_add(out, "\"");
    for (; *text; text++) {
        bool is_plain = *text >= ' ' && *text <= '~' && !strchr("\"\\?", *text);
        text_format(out, is_plain ? "%c" : "\\%03o", (unsigned char)*text);
        text_add(out, *text == '\n' && text[1] ? "\"\n    \"" : "");
    }
    text_add(out, "\"");
}

static void add_adapted(struct package *package, const char *folder, const struct material *program)
{
    const char *ending = adapter_for(program);
    const char *source = text_string(&program->source);
    struct text *adapter = add_file(package, "%s/adapter%s", folder, ending);
    if (strcmp(ending, ".py") == 0) {
        text_format(adapter, "#!/usr/bin/env python3\n%s\n\nadapt(%s, b",
                    text_of_adapter("adapter.py"),
                    program->role == ROLE_CHECKER ? "True" : "False");
        size_t start = adapter->size;
        add_literal(source, adapter);
        /* Each piece of a literal of bytes needs its b. */
        for (char *at = adapter->data + start; !adapter->failed && (at = strstr(at, "\n    \""));
             at++) {
            at[strlen("\n   ")] = 'b';
        }
        text_add(adapter, ")\n");
    } else {
        text_format(adapter, "#define IS_CHECKER %d\n%s\n#include \"original.h\"\n",
                    program->role == ROLE_CHECKER, text_of_adapter("adapter.c"));
        text_add(add_file(package, "%s/original.h", folder), source);
    }
}

/* Java's file must be named for its public class. */
static void add_unchanged(struct package *package, const char *folder,
                          const struct material *program)
{
    const char *source = text_string(&program->source);
    const char *class =
        strcmp(ending_of(program), ".java") == 0 ? strstr(source, "public class ") : NULL;
    const char *name = class ? class + strlen("public class ") : "Main";
    int size = (int)strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    text_add(add_file(package, "%s/%.*s%s", folder, size, name, ending_of(program)), source);
}

static void add_programs(struct package *package, const struct materials *materials)
{
    static const char *const places[ROLE_COUNT] = {[ROLE_REFERENCE] =
                                                       "submissions/accepted/reference",
                                                   [ROLE_VALIDATOR] = "input_validators/validator",
                                                   [ROLE_CHECKER] = "output_validators/checker"};
    int counts[ROLE_COUNT] = {0};
    for (const struct material *each = materials->programs;
         each && each < materials->programs + materials->count; each++) {
        char folder[64];
        if (!places[each->role]) {
            continue;
        }
        snprintf(folder, sizeof folder, "%s%d", places[each->role], ++counts[each->role]);
        (needs_adapter(each) ? add_adapted : add_unchanged)(package, folder, each);
        for (const struct embedded_file *header = each->headers; header->path; header++) {
            text_add(add_file(package, "%s/%s", folder, header->path), header->text);
        }
    }
}

/* A judge compiles all the files of one folder, so base/text.h becomes base_text.h. */
static void add_format(struct package *package, const char *format)
{
    static const char include[] = "#include \"";
    for (const struct embedded_file *file = format_sources; file->path; file++) {
        int slash = (int)strcspn(file->path, "/");
        struct text *out = add_file(package, "input_validators/format/%.*s_%s", slash, file->path,
                                    file->path + slash + 1);
        text_add(out, file->text);
        for (char *at = out->data; !out->failed && (at = strstr(at, include)); at++) {
            at[strcspn(at, "/")] = '_';
        }
    }
    struct text *main = add_file(package, "input_validators/format/main.c");
    text_add(main, "static const char input_format[] =\n    ");
    add_literal(format, main);
    text_format(main, ";\n\n%s", text_of_adapter("format_main.c"));
}

/* ---- What it says of itself ---- */

/* The name may be any text. JSON's strings are YAML's too, and TeX gets only what is plain there.
 */
static void add_metadata(struct package *package, const struct problem *problem)
{
    enum { USUAL_SECONDS = 2 };
    const struct leeway leeway = problem->leeway;
    const struct material *checker = find_material(&problem->materials, ROLE_CHECKER);
    struct text *yaml = add_file(package, "problem.yaml");
    struct text name = {0};
    json_string(&name, NULL, problem->name);
    text_format(yaml, "name: %s\nuuid: ", text_string(&name));
    text_free(&name);
    package_add_uuid(problem->name, yaml);
    text_add(yaml, checker ? "\nvalidation: custom" : "");
    if (checker && checker->is_of_package) {
        text_format(yaml, "\nvalidator_flags:%s", text_string(&problem->materials.checker_flags));
    } else if (!checker) {
        text_format(yaml, "\nvalidator_flags:%s", leeway.any_case ? "" : " case_sensitive");
        if (leeway.absolute > 0) {
            text_format(yaml, " float_absolute_tolerance %g", leeway.absolute);
        }
        if (leeway.relative > 0) {
            text_format(yaml, " float_relative_tolerance %g", leeway.relative);
        }
    }
    text_add(yaml, "\n# Whoever sets the problem adds author, source, license and rights_owner.\n");
    text_format(add_file(package, ".timelimit"), "%g\n",
                problem->judge_seconds > 0 ? problem->judge_seconds : USUAL_SECONDS);

    struct text *statement = add_file(package, "problem_statement/problem.en.tex");
    text_add(statement, "\\problemname{");
    for (const char *at = problem->name; *at; at++) {
        text_add_bytes(statement, strchr("\\{}$&#^_%~", *at) ? " " : at, 1);
    }
    text_add(statement, "}\n\n% Whoever sets the problem writes its statement here.\n\n"
                        "\\section*{Input}\n\n\\section*{Output}\n");
}

malpan_status folder_package_make(struct package *package, const struct problem *problem,
                                  const struct made_set *set)
{
    enum { OWN_FILES = 4, MOST_FILES_OF_A_PROGRAM = MOST_HEADERS + 2 };
    const struct materials *materials = &problem->materials;
    size_t most =
        OWN_FILES + 2 * set->cases.count + MOST_FILES_OF_A_PROGRAM * (size_t)materials->count;
    for (const struct embedded_file *file = format_sources; file->path; file++) {
        most++;
    }
    *package = (struct package){.files = calloc(most, sizeof *package->files)};
    if (!package->files) {
        return MALPAN_NO_MEMORY;
    }
    add_metadata(package, problem);
    add_cases(package, set);
    add_programs(package, materials);
    if (materials->format) {
        add_format(package, text_string(&materials->format_text));
    }
    return package_status(package);
}
