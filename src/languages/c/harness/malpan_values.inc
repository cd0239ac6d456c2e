/* The functions of malpan_call.h. They are a part of malpan_support.c, since one more file would
 * add to the time of every build. */
#include <errno.h>

/* ---- The arguments ---- */

static char *unread;

static void require_fit(int fits)
{
    if (!fits) {
        send_event("note no-solution");
        _Exit(1);
    }
}

/* Each block has its exact size, so that a sanitizer sees an overrun. */
static char *allocate(char *old, size_t size)
{
    char *block = (char *)(old ? realloc(old, size) : malloc(size));
    if (!block && size > 0) {
        abort();
    }
    return block;
}

/* After the last, they are empty. */
static char *next_token(void)
{
    char *token = unread;
    unread += strcspn(unread, " \r\n");
    if (*unread) {
        *unread++ = '\0';
    }
    return token;
}

void malpan_begin(size_t count)
{
    size_t size = 0;
    for (size_t room = 4096; !unread || size == room / 2; room *= 2) {
        unread = allocate(unread, room + 1);
        size += fread(unread + size, 1, room - size, stdin);
    }
    unread[size] = '\0';
    require_fit(malpan_read_length() == count);
}

size_t malpan_read_length(void)
{
    const char *token = next_token();
    require_fit(*token == '[');
    return strtoul(token + 1, NULL, 10);
}

static int hexadecimal(char digit)
{
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

char *malpan_read_string(size_t *size)
{
    const char *token = next_token();
    require_fit(*token == '"');
    *size = strlen(token) / 2;
    char *bytes = allocate(NULL, *size + 1);
    for (size_t i = 0; i < *size; i++) {
        bytes[i] = (char)(hexadecimal(token[2 * i + 1]) << 4 | hexadecimal(token[2 * i + 2]));
    }
    bytes[*size] = '\0';
    return bytes;
}

/* An integer's bytes are taken to come lowest first. */
static void read_integer(void *place, int is_signed, size_t size)
{
    const char *token = next_token();
    char *end;
    errno = 0;
    unsigned long long bits =
        is_signed ? (unsigned long long)strtoll(token, &end, 10) : strtoull(token, &end, 10);
    int is_negative = *token == '-';
    unsigned long long magnitude = is_negative ? ~bits : bits;
    require_fit(!*end && errno == 0 && (is_signed || !is_negative) &&
                (size >= sizeof bits || magnitude >> (8 * size - (size_t)is_signed) == 0));
    memset(place, is_negative ? 0xff : 0, size);
    memcpy(place, &bits, size < sizeof bits ? size : sizeof bits);
}

static void read_decimal(void *place, size_t size)
{
    char *end;
    double number = strtod(next_token(), &end);
    require_fit(!*end);
    if (size == sizeof(float)) {
        *(float *)place = (float)number;
    } else if (size == sizeof(double)) {
        *(double *)place = number;
    } else {
        *(long double *)place = number;
    }
}

void malpan_read_scalar(void *place, char kind, size_t size)
{
    size_t length;
    if (kind == 'i' || kind == 'u') {
        read_integer(place, kind == 'i', size);
    } else if (kind == 'd') {
        read_decimal(place, size);
    } else if (kind == 'b') {
        const char *token = next_token();
        require_fit(*token == 't' || *token == 'f');
        *(char *)place = (char)(*token == 't');
    } else if (kind == 's') {
        *(char **)place = malpan_read_string(&length);
    } else {
        char *bytes = malpan_read_string(&length);
        require_fit(kind == 'c' ? length == 1 : length < size);
        strncpy((char *)place, bytes, size);
        free(bytes);
    }
}

static char *read_scalars(char *block, size_t count, char kind, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        malpan_read_scalar(block + i * size, kind, size);
    }
    return block;
}

void *malpan_read_array(char kind, size_t size, int depth, size_t width, struct malpan_sizes *sizes)
{
    size_t rows = sizes->rows = malpan_read_length();
    if (depth == 1) {
        return read_scalars(allocate(NULL, rows * size), rows, kind, size);
    }
    char *block = allocate(NULL, rows * (width > 0 ? width * size : sizeof block));
    sizes->each = (size_t *)allocate(NULL, rows * sizeof rows);
    sizes->columns = width;
    for (size_t row = 0; row < rows; row++) {
        size_t columns = sizes->columns = sizes->each[row] = malpan_read_length();
        if (width > 0) {
            require_fit(columns == width);
            read_scalars(block + row * width * size, columns, kind, size);
        } else {
            ((char **)block)[row] =
                read_scalars(allocate(NULL, columns * size), columns, kind, size);
        }
    }
    return block;
}

size_t malpan_columns_of(const struct malpan_sizes *sizes)
{
    for (size_t row = 0; row < sizes->rows; row++) {
        require_fit(sizes->each[row] == sizes->columns);
    }
    return sizes->columns;
}

/* ---- The result ---- */

/* The event's first word is sent at once, so that malpan can tell if reading the result crashes. */
static FILE *result_file(void)
{
    static FILE *file;
    if (!file) {
        file = open_events();
        if (!file || fputs("returned ", file) < 0 || fflush(file) != 0) {
            _Exit(1);
        }
    }
    return file;
}

void malpan_write(const char *text)
{
    fputs(text, result_file());
}

void malpan_write_string(const char *bytes, size_t size)
{
    malpan_write("\"");
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            fprintf(result_file(), "\\u%04x", byte);
        } else {
            fputc(byte, result_file());
        }
    }
    malpan_write("\"");
}

static void write_integer(const void *place, int is_signed, size_t size)
{
    int is_negative = is_signed && ((const signed char *)place)[size - 1] < 0;
    unsigned long long bits = is_negative ? ~0ULL : 0;
    memcpy(&bits, place, size < sizeof bits ? size : sizeof bits);
    fprintf(result_file(), "%s%llu", is_negative ? "-" : "", is_negative ? 0 - bits : bits);
}

static void write_decimal(const void *place, size_t size)
{
    if (size == sizeof(float)) {
        fprintf(result_file(), "%.7g", (double)*(const float *)place);
    } else {
        fprintf(result_file(), "%.17g",
                size == sizeof(double) ? *(const double *)place
                                       : (double)*(const long double *)place);
    }
}

static void write_array(const char *block, char kind, size_t size, int depth)
{
    size_t length = strtoul(next_token(), NULL, 10);
    if (!block && length > 0) {
        malpan_write("null");
        return;
    }
    malpan_write("[");
    for (size_t i = 0; i < length; i++) {
        malpan_write(i > 0 ? ", " : "");
        malpan_write_value(block + i * (depth > 1 ? sizeof block : size), kind, size, depth - 1);
    }
    malpan_write("]");
}

void malpan_write_value(const void *place, char kind, size_t size, int depth)
{
    malpan_write("");
    if (depth > 0) {
        write_array(*(const char *const *)place, kind, size, depth);
    } else if (kind == 's' && *(const char *const *)place) {
        malpan_write_string(*(const char *const *)place, strlen(*(const char *const *)place));
    } else if (kind == 's' || kind == 'b') {
        malpan_write(kind == 's' ? "null" : *(const char *)place ? "true" : "false");
    } else if (kind == 'c') {
        malpan_write_string((const char *)place, 1);
    } else if (kind == 'd') {
        write_decimal(place, size);
    } else {
        write_integer(place, kind == 'i', size);
    }
}

void malpan_finish(void)
{
    malpan_write("\n");
    fclose(result_file());
    exit(0);
}
