/* The kernels in plain C, and the choice of faster ones. */
#include "graph.h"

#ifdef HAS_X86_KERNELS
#include <cpuid.h>
#endif

typedef union {
    float real;
    uint32_t bits;
    int32_t whole;
} word;

static inline uint32_t portable_dot(uint32_t sum, const unsigned char *in,
                                    const unsigned char *weights) {
    const signed char *w = (const signed char *)weights;
    return sum + (uint32_t)(in[0] * w[0] + in[1] * w[1] + in[2] * w[2] + in[3] * w[3]);
}

#define NAMED(name) portable_##name
#define NAME "portable"
#define TARGET
#define LANES 1
#define FLOATS float
#define INTS uint32_t
#define TILE 1
#define SPLAT(x) (x)
#define GREATEST(a, b) GREATER(a, b)
#define LEAST(a, b) LESSER(a, b)
#define SQRT(x) sqrtf(x)
#define TO_FLOATS(x) ((float)(word){.bits = (x)}.whole)
#define AS_FLOATS(x) ((word){.bits = (x)}.real)
#define AS_INTS(x) ((word){.real = (x)}.bits)
#define LOAD_BYTES(from) (*(from))
#define STORE_BYTES(to, x) (*(to) = (unsigned char)(x))
#define DOT portable_dot
#define BIAS bias
#include "loops.h"

INTERNAL kernels fastest_kernels(void) {
#if defined(HAS_X86_KERNELS)
    /* The system must save the registers, as well as the processor have them. */
    const unsigned ymm_state = 0x6, zmm_state = 0xe6;
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return portable_kernels();
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return portable_kernels();
    if ((saved & zmm_state) == zmm_state && b & bit_AVX512F && c & bit_AVX512VNNI)
        return avx512_kernels();
    return (saved & ymm_state) == ymm_state && b & bit_AVX2 ? avx2_kernels() : portable_kernels();
#elif defined(HAS_NEON_KERNELS)
    return neon_kernels();
#elif defined(HAS_WASM_KERNELS)
    return wasm_kernels();
#else
    return portable_kernels();
#endif
}
