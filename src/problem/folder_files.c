#include "problem/folder_files.h"

#include <errno.h>
#include <string.h>

#include "base/run.h"
#include "core/encoding.h"
#include "os/files.h"

bool read_lines(const char *path, int most_megabytes, struct text *out)
{
    struct text bytes = {0};
    int error = os_read_file(path, (size_t)most_megabytes * MEGABYTE, &bytes) ? 0 : errno;
    encoding_to_lines(text_string(&bytes), bytes.size, out);
    text_add(out, out->size > 0 && out->data[out->size - 1] != '\n' ? "\n" : "");
    text_free(&bytes);
    errno = error ? error : ENOMEM;
    return !error && !out->failed;
}

bool read_own_file(const char *path, translator words, struct text *out, struct text *trouble)
{
    enum { MOST_MEGABYTES = 4 };
    struct file_identity identity = {0};
    os_identify(path, &identity);
    if (!identity.is_file && os_file_stamp(path)) {
        text_format(trouble, say(words, "%s is not an ordinary file"), path);
    } else if (identity.size > MOST_MEGABYTES * MEGABYTE) {
        text_format(trouble, say(words, "%s is larger than the limit of %d MB for such a file"),
                    path, MOST_MEGABYTES);
    } else if (read_lines(path, MOST_MEGABYTES, out)) {
        return true;
    } else {
        text_format(trouble, say(words, "cannot read %s: %s"), path, say(words, strerror(errno)));
    }
    return false;
}

bool is_package(const char *folder)
{
    struct text path = {0};
    os_join_path(folder, "data/secret", &path);
    bool has_secrets = os_is_folder(text_string(&path));
    os_join_path(folder, "data/sample", &path);
    bool has_samples = os_is_folder(text_string(&path));
    os_join_path(folder, "problem.yaml", &path);
    bool is_one = (has_secrets || has_samples) && os_exists(text_string(&path));
    text_free(&path);
    return is_one;
}
