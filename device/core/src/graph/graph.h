/* The graph, as instructions over one block of memory. The kit's writer compiles them from ONNX. */
#ifndef EDGEUQ_GRAPH_H
#define EDGEUQ_GRAPH_H

#include "../base.h"

#define BLOCK 16 /* products and convolutions make this many columns or channels at a time */
#define GROUP 4  /* bytes that one lane of a convolution multiplies at a time */

/* Each makes `out` from `a` and `b`, item by item but for the last two. Items are floats, except
 * where bytes are named. */
typedef enum {
    OP_COPY,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MAXIMUM,
    OP_MINIMUM,
    OP_SQRT,
    OP_LOG,
    OP_EXP,
    OP_TANH,
    OP_COPY_BYTES,
    OP_QUANTISE,   /* to bytes */
    OP_DEQUANTISE, /* from bytes */
    OP_ACCUMULATE, /* a, plus the bytes of b */
    OP_ADD_BYTES,  /* bytes on two grids, to bytes on a third */
    OP_PRODUCT,    /* (rows, depth) times (depth, columns) */
    OP_CONVOLVE,   /* of bytes; a is each output's first input, and b the blocks of weights */
    OPERATIONS
} operation;

typedef union {
    struct {
        float scale, zero;
    } grid;
    struct {
        float a_ratio, b_ratio, offset;
    } sum;
    struct {
        int32_t depth;
    } product;
    /* An output reads `taps` runs of bytes, which are `tap_step` apart. */
    struct {
        int32_t run, taps, tap_step, channels, zero;
    } convolution;
} operation_settings;

/* The start of each block of a convolution's weights. (groups, BLOCK, GROUP) bytes follow it. */
typedef struct {
    uint32_t bias[BLOCK];
    uint32_t signed_bias[BLOCK]; /* for a kernel that takes 128 from each input */
    float scale[BLOCK];
} block_header;

/* Steps are in items, and may be zero or negative. */
typedef struct {
    unsigned char *start;
    ptrdiff_t row_step, column_step;
} matrix;

/* An instruction whose addresses have become pointers. */
typedef struct {
    operation op;
    int rows, columns;
    matrix out, a, b;
    operation_settings with;
} job;

typedef struct {
    const char *name;
    int lanes;
    /* Columns come in multiples of `lanes`. With more than one lane they must lie side by side,
     * though b may repeat one float or run backwards. */
    void (*each)(const job *work);
    void (*product)(const job *work);
    void (*convolve)(const job *work);
} kernels;

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define HAS_X86_KERNELS
INTERNAL kernels avx2_kernels(void);
INTERNAL kernels avx512_kernels(void);
#elif defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON)
#define HAS_NEON_KERNELS
INTERNAL kernels neon_kernels(void);
#elif defined(__wasm_simd128__)
#define HAS_WASM_KERNELS
INTERNAL kernels wasm_kernels(void);
#endif
INTERNAL kernels portable_kernels(void);
INTERNAL kernels fastest_kernels(void);

/* As the model's file holds it. Addresses are in bytes. */
typedef struct {
    const unsigned char *instructions, *constants;
    size_t instruction_bytes, constant_bytes;
    int memory_bytes, input_at, input_samples, outputs_at;
} program;

/* Whether all that it reads and writes is within its memory and constants, and aligned. */
INTERNAL bool program_is_sound(const program *code, int output_count);
INTERNAL void run_program(const program *code, const kernels *fast, unsigned char *memory);

#endif
