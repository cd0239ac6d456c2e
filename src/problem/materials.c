#include "problem/materials.h"

#include <stdlib.h>

const struct material *find_material(const struct materials *materials, enum role role)
{
    for (int i = 0; i < materials->count; i++) {
        if (materials->programs[i].role == role) {
            return &materials->programs[i];
        }
    }
    return NULL;
}

bool can_make_inputs(const struct materials *materials)
{
    return materials->format || find_material(materials, ROLE_GENERATOR);
}

void material_free(struct material *material)
{
    text_free(&material->path);
    text_free(&material->name);
    text_free(&material->source);
    for (const struct embedded_file *header = material->headers; header->path; header++) {
        free((char *)header->path);
        free((char *)header->text);
    }
}

void materials_free(struct materials *materials)
{
    for (int i = 0; i < materials->count; i++) {
        material_free(&materials->programs[i]);
    }
    free(materials->programs);
    if (materials->format) {
        format_free(materials->format);
    }
    struct text *texts[] = {&materials->format_path, &materials->format_name,
                            &materials->format_text, &materials->examples_path,
                            &materials->parameters,  &materials->checker_flags,
                            &materials->left_out,    &materials->cut_short};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
    case_list_cut(&materials->unanswered, 0);
    *materials = (struct materials){0};
}
