/*
 * How the library speaks another language without depending on one: whoever asks for a sentence
 * passes a translator. The program and the page pass translate(), of base/catalogue.h, and JSON
 * passes NULL, which keeps the English.
 */
#ifndef MALPAN_BASE_WORDS_H
#define MALPAN_BASE_WORDS_H

typedef const char *(*translator)(const char *english);

/* Marks text for the catalogue where it is stored now and translated later. */
#define N_(english) english

/* Translates, and marks a literal for the catalogue. */
__attribute__((format_arg(2))) static inline const char *say(translator words, const char *english)
{
    return words ? words(english) : english;
}

#endif
