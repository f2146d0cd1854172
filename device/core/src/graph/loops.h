/* The kernels' loops, written once. Each instruction set's file defines these and then includes
 * this.
 *
 *   NAMED(name), NAME, TARGET    its functions' names, its own name, and their attributes
 *   LANES, FLOATS, INTS          its vectors, on which C's operators work; INTS are unsigned
 *   TILE                         the rows or pixels that its registers can sum at once
 *   SPLAT, GREATEST, LEAST, SQRT, TO_FLOATS, AS_FLOATS, AS_INTS, LOAD_BYTES, STORE_BYTES
 *   DOT(sums, inputs, weights)   adds to each lane the products of GROUP inputs with its weights
 *   BIAS                         the member of block_header that DOT needs
 *
 * Each lane does the same sums in the same order in all of them, so all give the same bits.
 */
#define VECTORS (BLOCK / LANES)
#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define UNROLLED
#endif
#define UNROLLED_FOR UNROLLED for
#if defined(__GNUC__)
#define INLINED static inline __attribute__((always_inline)) TARGET
#else
#define INLINED static inline
#endif

INLINED FLOATS NAMED(load)(const void *from) {
    FLOATS values;
    memcpy(&values, from, sizeof values);
    return values;
}

/* A step of 0 repeats one float, and one of -1 reads backwards. */
INLINED FLOATS NAMED(load_by)(const float *from, ptrdiff_t step) {
    float lanes[LANES];
    if (step == 1) return NAMED(load)(from);
    if (step == 0) return SPLAT(*from);
    UNROLLED_FOR (int i = 0; i < LANES; i++) {
        lanes[i] = from[-i];
    }
    return NAMED(load)(lanes);
}

INLINED void NAMED(store)(void *to, FLOATS values) { memcpy(to, &values, sizeof values); }

/* To the nearest step of a grid, with halves to even. Adding 1.5 * 2^23 leaves a float no fraction.
 */
INLINED INTS NAMED(to_grid)(FLOATS steps, float zero) {
    FLOATS within = LEAST(GREATEST(steps, SPLAT(-zero)), SPLAT(255 - zero));
    return AS_INTS(within + 12582912.0f + zero) & 255u;
}

/* The polynomial is that of Moshier's Cephes library, on a mantissa from 0.71 to 1.41. */
INLINED FLOATS NAMED(log)(FLOATS value) {
    INTS bits = AS_INTS(GREATEST(value, SPLAT(1.17549435e-38f))) + (0x3f800000u - 0x3f3504f3u);
    FLOATS exponent = TO_FLOATS(bits >> 23) - 127.0f;
    FLOATS x = AS_FLOATS((bits & 0x7fffffu) + 0x3f3504f3u) - 1.0f, square = x * x;
    FLOATS high = (x * 7.0376836292e-2f - 1.1514610310e-1f) * x + 1.1676998740e-1f;
    FLOATS middle = (x * -1.2420140846e-1f + 1.4249322787e-1f) * x - 1.6668057665e-1f;
    FLOATS low = (x * 2.0000714765e-1f - 2.4999993993e-1f) * x + 3.3333331174e-1f;
    FLOATS cube = square * x, series = ((high * cube + middle) * cube + low) * cube;
    FLOATS not_finite = value * 0.0f; /* NaN if it is, so that a failure is seen in the outputs */
    return x + (series - square * 0.5f) + exponent * 0.69314718f + not_finite;
}

/* These name the items of a job called `at`, inside the loops of EACH_ITEM. */
#define EACH_ITEM(statement)                                                                       \
    for (ptrdiff_t row = 0; row < at.rows; row++)                                                  \
        for (ptrdiff_t column = 0; column < at.columns; column += LANES) statement
#define ITEM(of, bytes)                                                                            \
    (at.of.start + (row * at.of.row_step + column * (LANES > 1 ? 1 : at.of.column_step)) * bytes)
#define A NAMED(load)(ITEM(a, 4))
#define B NAMED(load_by)(b + row * at.b.row_step + column * at.b.column_step, at.b.column_step)
#define BYTES(of) TO_FLOATS(LOAD_BYTES(ITEM(of, 1)))
#define EACH_FLOAT(value) EACH_ITEM(NAMED(store)(ITEM(out, 4), value))
#define EACH_BYTE(steps, zero) EACH_ITEM(STORE_BYTES(ITEM(out, 1), NAMED(to_grid)(steps, zero)))

static TARGET void NAMED(each)(const job *work) {
    const job at = *work; /* a copy, which no store can be thought to change */
    const float *b = (const void *)at.b.start, scale = at.with.grid.scale, zero = at.with.grid.zero;
    const float a_ratio = at.with.sum.a_ratio, b_ratio = at.with.sum.b_ratio;
    const float offset = at.with.sum.offset;
    switch (at.op) {
    case OP_ADD: EACH_FLOAT(A + B); break;
    case OP_SUBTRACT: EACH_FLOAT(A - B); break;
    case OP_MULTIPLY: EACH_FLOAT(A * B); break;
    case OP_DIVIDE: EACH_FLOAT(A / B); break;
    case OP_MAXIMUM: EACH_FLOAT(GREATEST(A, B)); break;
    case OP_MINIMUM: EACH_FLOAT(LEAST(A, B)); break;
    case OP_SQRT: EACH_FLOAT(SQRT(A)); break;
    case OP_LOG: EACH_FLOAT(NAMED(log)(A)); break;
#if LANES == 1
    case OP_EXP: EACH_FLOAT((float)exp(A)); break;
    case OP_TANH: EACH_FLOAT((float)tanh(A)); break;
#endif
    case OP_QUANTISE: EACH_BYTE(A / scale, zero); break;
    case OP_DEQUANTISE: EACH_FLOAT((BYTES(a) - zero) * scale); break;
    case OP_ACCUMULATE: EACH_FLOAT(A + BYTES(b)); break;
    case OP_ADD_BYTES: EACH_BYTE(BYTES(a) * a_ratio + (BYTES(b) * b_ratio + offset), 0); break;
    default: break;
    }
}

/* One block of columns, for `rows` rows from `first` on. */
INLINED void NAMED(product_tile)(const job *work, ptrdiff_t first, int rows, ptrdiff_t column) {
    const ptrdiff_t down = work->a.row_step, across = work->a.column_step,
                    b_step = work->b.row_step;
    const float *a = (const float *)(void *)work->a.start + first * down;
    const float *b = (const float *)(void *)work->b.start + column;
    FLOATS sums[TILE][VECTORS];
    UNROLLED_FOR (int row = 0; row < rows; row++) {
        UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
            sums[row][v] = SPLAT(0);
        }
    }
    for (ptrdiff_t k = 0, depth = work->with.product.depth; k < depth; k++) {
        UNROLLED_FOR (int row = 0; row < rows; row++) {
            UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
                sums[row][v] +=
                    NAMED(load)(b + k * b_step + v * LANES) * a[row * down + k * across];
            }
        }
    }
    UNROLLED_FOR (int row = 0; row < rows; row++) {
        float *out = (float *)(void *)work->out.start + (first + row) * work->out.row_step + column;
        UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
            NAMED(store)(out + v * LANES, sums[row][v]);
        }
    }
}

static TARGET void NAMED(product)(const job *work) {
    for (int column = 0; column < work->columns; column += BLOCK) {
        int row = 0;
        for (; row + TILE <= work->rows; row += TILE) NAMED(product_tile)(work, row, TILE, column);
        for (; TILE > 1 && row < work->rows; row++) NAMED(product_tile)(work, row, 1, column);
    }
}

/* Sums in 32 bits, one float multiply and rounding half to even give onnxruntime's very bytes. */
static TARGET void NAMED(convolve)(const job *work) {
    const job at = *work;
    const ptrdiff_t run = at.with.convolution.run, tap_step = at.with.convolution.tap_step;
    const float zero = (float)at.with.convolution.zero;
    for (ptrdiff_t row = 0, column = 0; row < at.rows;) {
        /* Past the last pixel, a tile does its first again. */
        const unsigned char *in[TILE], *weights = at.b.start;
        unsigned char *out[TILE];
        for (int p = 0; p < TILE; p++) {
            bool real = p == 0 || row < at.rows;
            in[p] = real ? at.a.start + (row * at.a.row_step + column * at.a.column_step) : in[0];
            out[p] = real ? at.out.start + (row * at.out.row_step + column * at.out.column_step)
                          : out[0];
            if (++column == at.columns) {
                column = 0;
                row++;
            }
        }
        for (int channel = 0; channel < at.with.convolution.channels; channel += BLOCK) {
            const block_header *header = (const block_header *)(const void *)weights;
            INTS sums[TILE][VECTORS];
            UNROLLED_FOR (int p = 0; p < TILE; p++) {
                UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
                    memcpy(&sums[p][v], header->BIAS + v * LANES, sizeof(INTS));
                }
            }
            weights += sizeof *header;
            for (ptrdiff_t tap = 0; tap < at.with.convolution.taps; tap++) {
                for (ptrdiff_t i = tap * tap_step, end = i + run; i < end; i += GROUP) {
                    UNROLLED_FOR (int p = 0; p < TILE; p++) {
                        UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
                            sums[p][v] = DOT(sums[p][v], in[p] + i, weights + v * LANES * GROUP);
                        }
                    }
                    weights += BLOCK * GROUP;
                }
            }
            UNROLLED_FOR (int p = 0; p < TILE; p++) {
                UNROLLED_FOR (int v = 0; v < VECTORS; v++) {
                    FLOATS steps = TO_FLOATS(sums[p][v]) * NAMED(load)(header->scale + v * LANES);
                    STORE_BYTES(out[p] + channel + v * LANES, NAMED(to_grid)(steps, zero));
                }
            }
        }
    }
}

INTERNAL kernels NAMED(kernels)(void) {
    return (kernels){NAME, LANES, NAMED(each), NAMED(product), NAMED(convolve)};
}

#undef VECTORS
#undef UNROLLED
#undef INLINED
#undef EACH_ITEM
#undef ITEM
#undef EACH_FLOAT
#undef EACH_BYTE
#undef UNROLLED_FOR
#undef A
#undef B
#undef BYTES
#undef NAMED
#undef NAME
#undef TARGET
#undef LANES
#undef FLOATS
#undef INTS
#undef TILE
#undef SPLAT
#undef GREATEST
#undef LEAST
#undef SQRT
#undef TO_FLOATS
#undef AS_FLOATS
#undef AS_INTS
#undef LOAD_BYTES
#undef STORE_BYTES
#undef DOT
#undef BIAS
