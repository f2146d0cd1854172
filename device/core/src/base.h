/* What every file of the core shares. */
#ifndef EDGEUQ_BASE_H
#define EDGEUQ_BASE_H

/* A fused multiply-add rounds once where others round twice, so processors would disagree. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#endif

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "../edgeuq.h"

/* Marks a function that several files use. Where they are joined into one, it is static. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* Marks a function that seldom runs, so that the compiler keeps it and its callers small. */
#if defined(__GNUC__)
#define COLD __attribute__((cold, noinline))
#else
#define COLD
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

#define LEAST_RATE 1000
#define GREATEST_RATE 768000
#define ALIGNMENT 64

/* One block of memory, which is dealt out once. With no block it only adds up the sizes. */
typedef struct {
    unsigned char *block;
    uint64_t used;
} arena;

static inline void *reserve(arena *memory, int64_t count, size_t size) {
    uint64_t alignment = (uint64_t)count * size >= 4 * ALIGNMENT ? ALIGNMENT : sizeof(double);
    uint64_t start = (memory->used + alignment - 1) / alignment * alignment;
    memory->used = start + (uint64_t)count * size;
    return memory->block ? memory->block + start : NULL;
}

#endif
