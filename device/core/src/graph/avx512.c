/* The kernels for x86 processors with AVX-512 and its dot product of bytes (VNNI). */
#include "graph.h"

#ifdef HAS_X86_KERNELS
#include <immintrin.h>

typedef uint32_t avx512_ints __attribute__((vector_size(64)));
#define TARGET __attribute__((target("avx512f,avx512vnni")))

static inline TARGET avx512_ints avx512_dot(avx512_ints sums, const void *in, const void *weights) {
    int32_t group;
    memcpy(&group, in, sizeof group);
    return (avx512_ints)_mm512_dpbusd_epi32((__m512i)sums, _mm512_set1_epi32(group),
                                            _mm512_loadu_si512(weights));
}

#define NAMED(name) avx512_##name
#define NAME "avx512"
#define LANES 16
#define FLOATS __m512
#define INTS avx512_ints
#define TILE 8
#define SPLAT _mm512_set1_ps
#define GREATEST _mm512_max_ps
#define LEAST _mm512_min_ps
#define SQRT _mm512_sqrt_ps
#define TO_FLOATS(x) _mm512_cvtepi32_ps((__m512i)(x))
#define AS_FLOATS(x) ((FLOATS)(x))
#define AS_INTS(x) ((INTS)(x))
#define LOAD_BYTES(from) _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)(from)))
#define STORE_BYTES(to, x) _mm_storeu_si128((void *)(to), _mm512_cvtepi32_epi8((__m512i)(x)))
#define DOT avx512_dot
#define BIAS bias
#include "loops.h"
#endif
