#include "class/by_products.h"

#include <string.h>

#include "base/pattern.h"
#include "os/files.h"

/* Each is a list of patterns. */
static const char tool_files[] =
    "__macosx thumbs.db desktop.ini .ds_store ._* .directory .localized .git .gitignore "
    ".gitattributes .gitkeep .github .svn .hg .idea .vscode .vs .metadata .settings .classpath "
    ".project .gradle .venv .ipynb_checkpoints .*_cache .*.sw? .~lock.* ~$* .malpan-* __pycache__ "
    "node_modules site-packages cmakefiles module-info.java package-info.java __init__.py "
    "stdafx.cpp pch.cpp ";

static const char generated[] =
    ".* *assemblyinfo.cs *assemblyattributes.cs *.g.cs *_test.go *.gradle.kts venv cmake-build-* ";

static const char of_any_language[] =
    "readme readme.* license license.* makefile input*.txt output*.txt *.in *.ans *.out *.log *.iml "
    "bin obj out build target debug release x64 ";

static const struct {
    const char *ending, *patterns;
} of_languages[] = {
    {".c", "*.o *.obj *.exe *.dsym *.pdb *.ilk *.h *.sln *.vcxproj* cmakelists.txt "},
    {".cpp", "*.o *.obj *.exe *.dsym *.pdb *.ilk *.h *.hpp *.sln *.vcxproj* cmakelists.txt "},
    {".cs", "*.exe *.dll *.pdb *.sln *.csproj app.config properties "},
    {".go", "*.exe go.mod go.sum "},
    {".java", "*.class *.jar pom.xml *.gradle gradle* "},
    {".js", "package.json package-lock.json "},
    {".kt", "*.class *.jar pom.xml *.gradle gradle* "},
    {".py", "*.pyc requirements.txt pyproject.toml "},
};

static const char impersonal[] = "main main.* solution solution.* program.* index.* app.* answer.* "
                                 "source.* 소스.* 풀이.* src ";

bool is_tool_file(const char *name)
{
    return fits_any_pattern(name, tool_files);
}

bool is_hidden_or_generated(const char *name)
{
    return fits_any_pattern(name, generated);
}

bool is_by_product(const char *name, const struct language *language)
{
    bool found = fits_any_pattern(name, generated) || fits_any_pattern(name, of_any_language);
    for (size_t i = 0; language && i < COUNT_OF(of_languages) && !found; i++) {
        found = strcmp(language->endings[0], of_languages[i].ending) == 0 &&
                fits_any_pattern(name, of_languages[i].patterns);
    }
    return found;
}

static size_t stem_size(const char *path)
{
    const char *name = os_last_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? (size_t)(dot - path) : strlen(path);
}

bool is_impersonal(const char *name, const char *folder)
{
    return fits_any_pattern(name, impersonal) || is_named_after(name, folder, true);
}

bool is_named_after(const char *file, const char *other, bool other_is_folder)
{
    size_t size = stem_size(file);
    const char *inner = strchr(os_last_name(file), '$');
    size = inner && strcmp(file + size, ".class") == 0 ? (size_t)(inner - file) : size;
    return strncmp(file, other, size) == 0 &&
           (other[size] == '\0' || (!other_is_folder && stem_size(other) == size));
}
