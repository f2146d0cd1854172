/* The kernels for 64-bit Arm. They use its dot product where the compiler's target has one. */
#include "graph.h"

#ifdef HAS_NEON_KERNELS
#include <arm_neon.h>

static inline uint32x4_t neon_dot(uint32x4_t sums, const void *in, const void *weights) {
    uint32_t group;
    memcpy(&group, in, sizeof group);
    int8x16_t x = vreinterpretq_s8_u32(vdupq_n_u32(group ^ 0x80808080u)), w = vld1q_s8(weights);
#ifdef __ARM_FEATURE_DOTPROD
    return vreinterpretq_u32_s32(vdotq_s32(vreinterpretq_s32_u32(sums), x, w));
#else
    int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(x), vget_low_s8(w)), vmull_high_s8(x, w));
    return vreinterpretq_u32_s32(vpadalq_s16(vreinterpretq_s32_u32(sums), pairs));
#endif
}

static inline uint32x4_t neon_load_bytes(const void *from) {
    uint32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return vmovl_u16(vget_low_u16(vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(bytes)))));
}

static inline void neon_store_bytes(void *to, uint32x4_t values) {
    uint16x4_t words = vmovn_u32(values);
    uint32_t bytes = vget_lane_u32(vreinterpret_u32_u8(vmovn_u16(vcombine_u16(words, words))), 0);
    memcpy(to, &bytes, sizeof bytes);
}

#define NAMED(name) neon_##name
#define NAME "neon"
#define TARGET
#define LANES 4
#define FLOATS float32x4_t
#define INTS uint32x4_t
#define TILE 4
#define SPLAT vdupq_n_f32
#define GREATEST vmaxq_f32
#define LEAST vminq_f32
#define SQRT vsqrtq_f32
#define TO_FLOATS(x) vcvtq_f32_s32(vreinterpretq_s32_u32(x))
#define AS_FLOATS vreinterpretq_f32_u32
#define AS_INTS vreinterpretq_u32_f32
#define LOAD_BYTES neon_load_bytes
#define STORE_BYTES neon_store_bytes
#define DOT neon_dot
#define BIAS signed_bias
#include "loops.h"
#endif
