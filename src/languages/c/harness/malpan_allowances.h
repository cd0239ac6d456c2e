/* Put before a C or C++ solution that does not build as it is: what Visual Studio takes as read. */
#include <limits.h>
#include <string.h>

#ifdef _WIN32 /* whose own declarations of these must come first */
#include <conio.h>
#include <stdio.h>
#else
#define __int64 long long
#endif
#define getch() 0
#define _getch() 0
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define freopen_s(file, path, mode, stream) ((*(file) = freopen(path, mode, stream)) == NULL)
