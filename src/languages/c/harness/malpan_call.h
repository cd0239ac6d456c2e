/*
 * What the call of a solution function is made of. It includes nothing, since a header's names
 * could clash with the learner's globals, or hide an #include that the file lacks.
 */
#ifndef MALPAN_CALL_H
#define MALPAN_CALL_H

typedef int malpan_int;
typedef __SIZE_TYPE__ malpan_size;

/* A scalar's type is a letter and a size: 'b'oolean, 'd'ecimal, 'i'nteger or 'u'nsigned, which this
 * tells apart; or 'c'haracter, 's'tring, or 'a' string in an array of that size. */
#define MALPAN_KIND(T) ((T)2 == (T)1 ? 'b' : (T)0.5 > (T)0 ? 'd' : (T)(-1) > (T)0 ? 'u' : 'i')

#ifdef __cplusplus
#define MALPAN_PASS(T, value) static_cast<T &&>(value)
#else
#define MALPAN_PASS(T, value) value
#endif

/* The sizes of a C array that has been read. */
struct malpan_sizes {
    malpan_size rows, columns;
    malpan_size *each; /* row's length */
};

#ifdef __cplusplus
extern "C" {
#endif
/* Each of these ends the program if what comes next in the case does not fit. */
void malpan_begin(malpan_size count);
malpan_size malpan_read_length(void);
char *malpan_read_string(malpan_size *size);
void malpan_read_scalar(void *place, char kind, malpan_size size);
/* An array of so many levels. Unless `width` is 0, its rows are that long and lie in one block. */
void *malpan_read_array(char kind, malpan_size size, int depth, malpan_size width,
                        struct malpan_sizes *sizes);
malpan_size malpan_columns_of(const struct malpan_sizes *sizes);

void malpan_write(const char *text);
void malpan_write_string(const char *bytes, malpan_size size);
/* The arrays round the scalars are taken to be as long as the expected ones. */
void malpan_write_value(const void *place, char kind, malpan_size size, int depth);
void malpan_finish(void);
#ifdef __cplusplus
}

/* A string is whatever has c_str(), and a list whatever else has begin(). Of the overloads that
 * fit, the one whose last parameter is nearest to malpan_first is chosen. */
struct malpan_third {
};
struct malpan_second : malpan_third {
};
struct malpan_first : malpan_second {
};

template <class T> struct malpan_plain {
    typedef T type;
};
template <class T> struct malpan_plain<const T> : malpan_plain<T> {
};
template <class T> struct malpan_plain<T &> : malpan_plain<T> {
};
template <class T> struct malpan_plain<T &&> : malpan_plain<T> {
};

template <class T> char malpan_kind(const T &)
{
    return MALPAN_KIND(T);
}

inline char malpan_kind(const char &)
{
    return 'c';
}

inline char malpan_kind(const char *const &)
{
    return 's';
}

template <class T> auto malpan_take(T &value, malpan_first) -> decltype(void(value.c_str()))
{
    malpan_size size;
    char *bytes = malpan_read_string(&size);
    value = T(bytes, size);
    __builtin_free(bytes);
}

template <class T> void malpan_take(T &value, malpan_third)
{
    malpan_read_scalar(&value, malpan_kind(value), sizeof value);
}

/* It has no room to spare, so that a sanitizer sees an overrun. */
template <class T> auto malpan_take(T &list, malpan_second) -> decltype(void(list.begin()))
{
    list = T(malpan_read_length());
    for (auto &&place : list) {
        typename T::value_type item;
        malpan_take(item, malpan_first());
        place = static_cast<typename T::value_type &&>(item);
    }
}

template <class T> auto malpan_give(const T &value, malpan_first) -> decltype(void(value.c_str()))
{
    malpan_write_string(value.c_str(), value.size());
}

template <class T> void malpan_give(const T &value, malpan_third)
{
    malpan_write_value(&value, malpan_kind(value), sizeof value, 0);
}

template <class T> auto malpan_give(const T &list, malpan_second) -> decltype(void(list.begin()))
{
    const char *separator = "";
    malpan_write("[");
    for (const typename T::value_type &item : list) {
        malpan_write(separator);
        malpan_give(item, malpan_first());
        separator = ", ";
    }
    malpan_write("]");
}
#endif

#endif
