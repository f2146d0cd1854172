/* The kernels for x86 processors since 2013. */
#include "graph.h"

#ifdef HAS_X86_KERNELS
#include <immintrin.h>

typedef uint32_t avx2_ints __attribute__((vector_size(32)));
#define TARGET __attribute__((target("avx2")))

/* Weights are at most 64 in size, so a pair of products never saturates. */
static inline TARGET avx2_ints avx2_dot(avx2_ints sums, const void *in, const void *weights) {
    int32_t group;
    memcpy(&group, in, sizeof group);
    __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(group), _mm256_loadu_si256(weights));
    return sums + (avx2_ints)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

static inline TARGET void avx2_store_bytes(void *to, __m256i values) {
    __m128i words =
        _mm_packs_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    __m128i bytes = _mm_packus_epi16(words, words);
    memcpy(to, &bytes, 8);
}

static inline TARGET avx2_ints avx2_load_bytes(const void *from) {
    int64_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return (avx2_ints)_mm256_cvtepu8_epi32(_mm_set_epi64x(0, bytes));
}

#define NAMED(name) avx2_##name
#define NAME "avx2"
#define LANES 8
#define FLOATS __m256
#define INTS avx2_ints
#define TILE 4
#define SPLAT _mm256_set1_ps
#define GREATEST _mm256_max_ps
#define LEAST _mm256_min_ps
#define SQRT _mm256_sqrt_ps
#define TO_FLOATS(x) _mm256_cvtepi32_ps((__m256i)(x))
#define AS_FLOATS(x) ((FLOATS)(x))
#define AS_INTS(x) ((INTS)(x))
#define LOAD_BYTES avx2_load_bytes
#define STORE_BYTES(to, x) avx2_store_bytes(to, (__m256i)(x))
#define DOT avx2_dot
#define BIAS bias
#include "loops.h"
#endif
