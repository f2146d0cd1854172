/* Writing text without stdio, which a microcontroller or WebAssembly would pay dearly for. */
#ifndef EDGEUQ_TEXT_H
#define EDGEUQ_TEXT_H

#include "base.h"

/* It is always ended by a zero. `length` goes on counting what did not fit. */
typedef struct {
    char *start;
    size_t size, length;
} writer;

INTERNAL writer writer_on(char *start, size_t size);
INTERNAL void put_char(writer *out, char next);
INTERNAL void put_text(writer *out, const char *text);
INTERNAL void put_whole(writer *out, int64_t value);
/* Rounded to at most 9 decimals, without trailing zeros but for one after the point. */
INTERNAL void put_real(writer *out, double value, int decimals);

/* As Python's round: by the exact value, with halves to even. */
INTERNAL double rounded(double value, int decimals);

#endif
