#include "class/students.h"

#include <stdlib.h>
#include <string.h>

#include "class/by_products.h"
#include "class/owners.h"
#include "class/selection.h"
#include "os/file_names.h"
#include "os/files.h"

struct student *students_add(struct students *students)
{
    struct student *items = array_grow(students->items, students->count, sizeof *items);
    if (!items) {
        return NULL;
    }
    students->items = items;
    items[students->count] = (struct student){0};
    return &items[students->count++];
}

/* ---- All that one student handed in ---- */

struct work {
    struct intake *intake;
    struct offer *offers;
    size_t count;
    struct text files, refusals; /* lists */
    bool has_header, has_zip;
};

static void add_offer(struct work *work, const struct code *code, size_t own_start)
{
    struct offer *offers = array_grow(work->offers, work->count, sizeof *offers);
    work->intake->out_of_memory |= !offers;
    if (offers) {
        work->offers = offers;
        offers[work->count++] = (struct offer){code, text_string(&code->path) + own_start};
    }
}

/* The student's own name for a file begins so many bytes into its path. */
static void gather(struct work *work, struct upload *upload, size_t own_start)
{
    const struct contents *contents = &upload->contents;
    upload_read(work->intake, upload);
    if (contents->refusals.size > 0) {
        text_format(&work->refusals, "%s%s", work->refusals.size > 0 ? "; " : "",
                    contents->refusals.data);
    }
    if (!upload->is_folder && own_start < upload->path.size) {
        add_to_list(upload->path.data + own_start, &work->files);
    }
    work->has_header |= contents->has_header;
    work->has_zip |= upload->is_in_zip || kind_of_file(upload_name(upload)) == FILE_ZIP;
    for (size_t i = 0; i < contents->count; i++) {
        add_offer(work, &contents->items[i], own_start);
    }
    for (size_t i = 0; i < upload->count; i++) {
        if (upload->items[i].is_refused ||
            !is_hidden_or_generated(upload_name(&upload->items[i]))) {
            gather(work, &upload->items[i], own_start);
        }
    }
}

static size_t own_start_of(const struct claim *claim)
{
    const struct upload *upload = claim->upload;
    size_t name_start = upload->path.size - strlen(upload_name(upload));
    return upload->is_folder ? upload->path.size + (name_start < upload->path.size)
                             : name_start + claim->sender.prefix_size;
}

static void write_remark(const struct work *work, const struct selection *selection,
                         struct student *student)
{
    translator words = work->intake->words;
    struct text *remark = &student->remark;
    text_add(remark, text_string(&selection->reason));
    if (work->refusals.size > 0) {
        text_format(remark, "%s%s", remark->size > 0 ? " " : "", work->refusals.data);
    } else if (!selection->offer && remark->size == 0 && work->files.size > 0) {
        text_format(
            remark,
            say(words,
                "No program in C, C++, Python, Java, JavaScript, Kotlin, C# or Go was found in %s."),
            work->files.data);
    } else if (!selection->offer && remark->size == 0) {
        text_format(
            remark,
            say(words,
                "the folder %s has no file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"),
            text_string(&student->path));
    }
}

/* Returns the claim that the program is in, or else the first. */
static const struct claim *take_program(struct student *student, struct intake *intake,
                                        const struct claim *claims, size_t count,
                                        bool takes_function)
{
    struct work work = {.intake = intake};
    struct selection selection = {0};
    for (size_t i = 0; i < count; i++) {
        gather(&work, claims[i].upload, own_start_of(&claims[i]));
    }
    select_program(work.offers, work.count, takes_function, intake->words, &selection);
    const struct code *code = selection.offer ? selection.offer->code : NULL;
    text_add(&student->path, text_string(code ? &code->path : &claims->upload->path));
    write_remark(&work, &selection, student);
    if (code) {
        student->language = code->language;
        text_add(&student->source, text_string(&selection.source));
        student->is_plain_file = !work.has_zip && !code->is_extracted && selection.joined == 1;
        student->may_be_partial =
            code->is_extracted || selection.joined > 1 || selection.leaves_part || work.has_header;
    }
    intake->out_of_memory |= selection.source.failed || student->source.failed;
    selection_free(&selection);
    free(work.offers);
    text_free(&work.files);
    text_free(&work.refusals);
    while (count > 1 && !starts_with(text_string(&student->path),
                                     text_string(&claims[count - 1].upload->path))) {
        count--;
    }
    return &claims[count - 1];
}

/* ---- Names ---- */

static void add_shown(struct slice bytes, struct text *out)
{
    struct text string = {0};
    text_add_bytes(&string, bytes.start, bytes.size);
    add_file_name(text_string(&string), out);
    text_free(&string);
}

static struct slice without_shared(const struct text *path, size_t shared)
{
    shared = shared < path->size ? shared : 0;
    return (struct slice){text_string(path) + shared, path->size - shared};
}

/* With no system's word for it, a student is called after their folder, or else their file. */
static void name_plainly(struct student *student, const struct text *path, bool is_folder,
                         size_t shared)
{
    struct slice name = without_shared(path, shared);
    const char *last = os_last_name(name.start);
    const char *ending = strrchr(last, '.');
    if (!is_folder && ending && ending > last) {
        name.size = (size_t)(ending - name.start);
    }
    name.size -= name.size > 1 && os_is_separator(name.start[name.size - 1]);
    add_shown(name, &student->name);
    for (const char *at = text_string(&student->name); *at; at++) {
        text_add_bytes(&student->feedback, os_is_separator(*at) ? "_" : at, 1);
    }
    text_add(&student->feedback, ".html");
}

static void name_file(struct student *student, const struct text *whole, size_t shared)
{
    const char *path = text_string(whole);
    text_add_bytes(&student->folder, path, (size_t)(os_last_name(path) - path));
    add_shown(without_shared(&student->path, shared), &student->file);
}

static void name_student(struct student *student, const struct claim *claim, size_t shared)
{
    const struct upload *whole = claim->parent ? claim->parent : claim->upload;
    student->layout = claim->sender.layout;
    name_file(student, &whole->path, shared);
    if (student->layout == LAYOUT_PLAIN) {
        name_plainly(student, &whole->path, whole->is_folder, shared);
        return;
    }
    struct text feedback = {0};
    add_shown(claim->sender.name, &student->name);
    add_shown(claim->sender.id, &student->id);
    name_feedback(claim->upload, claim->sender, &feedback);
    add_file_name(text_string(&feedback), &student->feedback);
    text_free(&feedback);
}

/* ---- The list ---- */

/* 0 only for two of one sender. */
static int compare_senders(struct sender one, struct sender other)
{
    if (one.layout != other.layout || one.layout == LAYOUT_PLAIN) {
        return one.layout > other.layout ? 1 : -1;
    }
    return one.id.size != other.id.size ? (one.id.size > other.id.size ? 1 : -1)
                                        : memcmp(one.id.start, other.id.start, one.id.size);
}

static int by_sender(const void *one, const void *other)
{
    const struct claim *left = one, *right = other;
    bool are_plain = left->sender.layout == LAYOUT_PLAIN && right->sender.layout == LAYOUT_PLAIN;
    int order = are_plain ? 0 : compare_senders(left->sender, right->sender);
    return order ? order
                 : strcmp(text_string(&left->upload->path), text_string(&right->upload->path));
}

void students_find(struct students *students, struct intake *intake, struct upload *folder,
                   size_t shared, bool takes_function)
{
    struct claims claims = {0};
    find_owners(intake, folder, takes_function, &claims);
    if (claims.count > 1) {
        qsort(claims.items, claims.count, sizeof *claims.items, by_sender);
    }
    for (size_t first = 0, end; first < claims.count; first = end) {
        const struct claim *claim = &claims.items[first];
        bool is_late = claim->sender.is_late;
        for (end = first + 1;
             end < claims.count && compare_senders(claim->sender, claims.items[end].sender) == 0;
             end++) {
            is_late |= claims.items[end].sender.is_late;
        }
        struct student *student = students_add(students);
        intake->out_of_memory |= !student;
        if (student) {
            student->is_late = is_late;
            name_student(student, take_program(student, intake, claim, end - first, takes_function),
                         shared);
        }
    }
    free(claims.items);
}

void students_add_file(struct students *students, struct intake *intake, const char *path,
                       size_t shared)
{
    struct student *student = students_add(students);
    intake->out_of_memory |= !student;
    if (student) {
        student->is_plain_file = true;
        text_add(&student->path, path);
        name_file(student, &student->path, shared);
        name_plainly(student, &student->path, false, shared);
    }
}

const char *student_label(const struct student *student)
{
    return text_string(student->layout == LAYOUT_PLAIN && !student->is_absent ? &student->file
                                                                              : &student->name);
}

static void student_free(struct student *student)
{
    struct text *texts[] = {&student->name,   &student->id,     &student->path,
                            &student->file,   &student->folder, &student->feedback,
                            &student->source, &student->remark};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
}

static int by_label(const void *one, const void *other)
{
    const struct student *left = one, *right = other;
    int order = compare_naturally(student_label(left), student_label(right));
    order = order ? order : compare_naturally(text_string(&left->id), text_string(&right->id));
    order = order ? order : strcmp(text_string(&left->path), text_string(&right->path));
    return order ? order : strcmp(text_string(&left->source), text_string(&right->source));
}

void students_sort(struct students *students)
{
    size_t kept = students->count > 0;
    if (students->count > 1) {
        qsort(students->items, students->count, sizeof *students->items, by_label);
    }
    for (size_t i = 1; i < students->count; i++) {
        struct student *student = &students->items[i];
        if (!student->is_absent && by_label(student, &students->items[kept - 1]) == 0) {
            student_free(student);
        } else {
            students->items[kept++] = *student;
        }
    }
    students->count = kept;
}

void students_free(struct students *students)
{
    for (size_t i = 0; i < students->count; i++) {
        student_free(&students->items[i]);
    }
    free(students->items);
    *students = (struct students){0};
}
