/* The kernels for WebAssembly with SIMD. */
#include "graph.h"

#ifdef HAS_WASM_KERNELS
#include <wasm_simd128.h>

typedef float simd128_floats __attribute__((vector_size(16)));
typedef uint32_t simd128_ints __attribute__((vector_size(16)));

/* Its dot product is of 16-bit pairs, so the even bytes and the odd ones go separately. */
static inline simd128_ints simd128_dot(simd128_ints sums, const void *in, const void *weights) {
    v128_t x = wasm_v128_load32_splat(in), w = wasm_v128_load(weights);
    v128_t even = wasm_i32x4_dot_i16x8(wasm_v128_and(x, wasm_i16x8_splat(255)),
                                       wasm_i16x8_shr(wasm_i16x8_shl(w, 8), 8));
    v128_t odd = wasm_i32x4_dot_i16x8(wasm_u16x8_shr(x, 8), wasm_i16x8_shr(w, 8));
    return sums + (simd128_ints)even + (simd128_ints)odd;
}

static inline void simd128_store_bytes(void *to, v128_t values) {
    v128_t words = wasm_i16x8_narrow_i32x4(values, values);
    wasm_v128_store32_lane(to, wasm_u8x16_narrow_i16x8(words, words), 0);
}

#define NAMED(name) wasm_##name
#define NAME "wasm"
#define TARGET
#define LANES 4
#define FLOATS simd128_floats
#define INTS simd128_ints
#define TILE 2
#define SPLAT(x) ((FLOATS)wasm_f32x4_splat(x))
#define GREATEST(a, b) ((FLOATS)wasm_f32x4_pmax((v128_t)(b), (v128_t)(a)))
#define LEAST(a, b) ((FLOATS)wasm_f32x4_pmin((v128_t)(b), (v128_t)(a)))
#define SQRT(x) ((FLOATS)wasm_f32x4_sqrt((v128_t)(x)))
#define TO_FLOATS(x) ((FLOATS)wasm_f32x4_convert_i32x4((v128_t)(x)))
#define AS_FLOATS(x) ((FLOATS)(x))
#define AS_INTS(x) ((INTS)(x))
#define LOAD_BYTES(from)                                                                           \
    wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(from)))
#define STORE_BYTES(to, x) simd128_store_bytes(to, (v128_t)(x))
#define DOT simd128_dot
#define BIAS bias
#include "loops.h"
#endif
