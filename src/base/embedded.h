/* Text files that the build compiles into the program: see cmake/embed.cmake. */
#ifndef MALPAN_BASE_EMBEDDED_H
#define MALPAN_BASE_EMBEDDED_H

/* A folder is an array of these, which ends with one whose path is NULL. */
struct embedded_file {
    const char *path; /* within the folder */
    const char *text;
};

#endif
