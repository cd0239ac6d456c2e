/* Linked into every C and C++ solution in the browser: what its C library lacks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and the C++ ABI chose these names */
void *__real_sbrk(intptr_t bytes);

/* wasi.js ends the program here if it is over the limit. */
__attribute__((import_module("malpan"), import_name("grow"))) void malpan_grow(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes)
{
    malpan_grow(bytes);
    return __real_sbrk(bytes);
}

struct type_info {
    const void *methods;
    const char *name; /* mangled, as in "St12out_of_range" */
};

void *__cxa_allocate_exception(size_t size)
{
    return malloc(size);
}

void __cxa_throw(void *exception, const struct type_info *type, void *destructor)
{
    (void)exception;
    (void)destructor;
    const char *name = type->name + strcspn(type->name, "0123456789");
    name = *name ? name + strspn(name, "0123456789") : type->name;
    fprintf(stderr, "terminating after throwing %s\n", name);
    abort();
}

__attribute__((weak)) void __cxa_rethrow(void)
{
    abort();
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* For system("pause") and system("cls"), which fail at a judge too. */
__attribute__((weak)) int system(const char *command)
{
    (void)command;
    return -1;
}
