/* Checking the graph's instructions, and running them. */
#include "graph.h"

#define CONSTANT (1 << 30) /* marks an address as one among the constants */
#define GREATEST_SIZE (1 << 24)
#define GREATEST_MEMORY (1 << 28)
#define GREATEST_WORK 1e10 /* multiplications in a hop, which bounds how long a push can take */

typedef struct {
    int32_t address, row_step, column_step;
} operand;

typedef struct {
    int32_t op, rows, columns;
    operand out, a, b;
    operation_settings with;
} instruction;

/* The bytes in an item of out, a and b; 0 for an operand that is not used. */
static const struct {
    unsigned char out, a, b;
} ITEM_BYTES[OPERATIONS] = {
    [OP_COPY] = {4, 4, 0},      [OP_ADD] = {4, 4, 4},        [OP_SUBTRACT] = {4, 4, 4},
    [OP_MULTIPLY] = {4, 4, 4},  [OP_DIVIDE] = {4, 4, 4},     [OP_MAXIMUM] = {4, 4, 4},
    [OP_MINIMUM] = {4, 4, 4},   [OP_SQRT] = {4, 4, 0},       [OP_LOG] = {4, 4, 0},
    [OP_EXP] = {4, 4, 0},       [OP_TANH] = {4, 4, 0},       [OP_COPY_BYTES] = {1, 1, 0},
    [OP_QUANTISE] = {1, 4, 0},  [OP_DEQUANTISE] = {4, 1, 0}, [OP_ACCUMULATE] = {4, 4, 1},
    [OP_ADD_BYTES] = {1, 1, 1}, [OP_PRODUCT] = {4, 4, 4},    [OP_CONVOLVE] = {1, 1, 1}};

static bool is_size(int32_t value) { return value > 0 && value <= GREATEST_SIZE; }

/* `reach` is how many items are touched from each place on. */
static bool fits(const program *code, operand at, int item, int rows, int columns, int64_t reach) {
    if (!item) return !at.address && !at.row_step && !at.column_step;
    if (at.address < 0 || at.address % item || at.row_step < -GREATEST_SIZE ||
        at.row_step > GREATEST_SIZE || at.column_step < -GREATEST_SIZE ||
        at.column_step > GREATEST_SIZE) {
        return false;
    }
    int64_t size = at.address & CONSTANT ? (int64_t)code->constant_bytes : code->memory_bytes;
    int64_t down = (int64_t)(rows - 1) * at.row_step,
            across = (int64_t)(columns - 1) * at.column_step;
    int64_t start = (at.address & ~CONSTANT) / item;
    return start + LESSER(down, 0) + LESSER(across, 0) >= 0 &&
           start + GREATER(down, 0) + GREATER(across, 0) + reach <= size / item;
}

/* How many multiplications it takes, or infinity if it is unsound. */
static double work_in(const program *code, const instruction *in) {
    int rows = in->rows, columns = in->columns;
    if (in->op < 0 || in->op >= OPERATIONS || !is_size(rows) || !is_size(columns) ||
        in->out.address & CONSTANT) {
        return INFINITY;
    }
    double places = (double)rows * columns;
    if (in->op == OP_PRODUCT) {
        int depth = in->with.product.depth;
        bool sound = is_size(depth) && columns % BLOCK == 0 && in->out.column_step == 1 &&
                     in->b.column_step == 1 && fits(code, in->out, 4, rows, columns, 1) &&
                     fits(code, in->a, 4, rows, depth, 1) &&
                     fits(code, in->b, 4, depth, columns, 1);
        return sound ? places * depth : INFINITY;
    }
    if (in->op == OP_CONVOLVE) {
        int run = in->with.convolution.run, taps = in->with.convolution.taps;
        int step = in->with.convolution.tap_step, channels = in->with.convolution.channels;
        if (!is_size(run) || !is_size(taps) || !is_size(channels) || step < 0 ||
            (double)run * taps * channels > GREATEST_MEMORY) {
            return INFINITY;
        }
        int64_t weights =
            (int64_t)run * taps * channels + channels / BLOCK * (int)sizeof(block_header);
        bool sound = run % GROUP == 0 && channels % BLOCK == 0 && in->b.address % 4 == 0 &&
                     fits(code, in->out, 1, rows, columns, channels) &&
                     fits(code, in->a, 1, rows, columns, (int64_t)(taps - 1) * step + run) &&
                     fits(code, in->b, 1, 1, 1, weights);
        return sound ? places * run * taps * channels : INFINITY;
    }
    bool sound = fits(code, in->out, ITEM_BYTES[in->op].out, rows, columns, 1) &&
                 fits(code, in->a, ITEM_BYTES[in->op].a, rows, columns, 1) &&
                 fits(code, in->b, ITEM_BYTES[in->op].b, rows, columns, 1);
    return sound ? places : INFINITY;
}

INTERNAL bool program_is_sound(const program *code, int output_count) {
    operand input = {code->input_at, 0, 0}, outputs = {code->outputs_at, 0, 0};
    if (code->memory_bytes > GREATEST_MEMORY || code->instruction_bytes % sizeof(instruction) ||
        (code->input_at | code->outputs_at) & CONSTANT || !is_size(code->input_samples) ||
        !fits(code, input, 4, 1, 1, code->input_samples) ||
        !fits(code, outputs, 4, 1, 1, output_count)) {
        return false;
    }
    double work = 0;
    for (size_t at = 0; at < code->instruction_bytes; at += sizeof(instruction)) {
        instruction next;
        memcpy(&next, code->instructions + at, sizeof next);
        work += work_in(code, &next);
    }
    return work <= GREATEST_WORK;
}

static matrix located(const program *code, unsigned char *memory, operand at) {
    unsigned char *base = at.address & CONSTANT ? (unsigned char *)code->constants : memory;
    return (matrix){base + (at.address & ~CONSTANT), at.row_step, at.column_step};
}

/* Rows go in order and may overlap, which is how a history moves up. */
static void copy_items(const job *work) {
    ptrdiff_t item = ITEM_BYTES[work->op].out, columns = work->columns;
    ptrdiff_t out_step = work->out.column_step * item, in_step = work->a.column_step * item;
    for (int row = 0; row < work->rows; row++) {
        unsigned char *out = work->out.start + row * work->out.row_step * item;
        const unsigned char *in = work->a.start + row * work->a.row_step * item;
        if (out_step == item && in_step == item) memmove(out, in, (size_t)(columns * item));
        else if (out_step == 1 && in_step == 0) memset(out, *in, (size_t)columns);
        else if (item == 1)
            for (ptrdiff_t i = 0; i < columns; i++) out[i * out_step] = in[i * in_step];
        else
            for (ptrdiff_t i = 0; i < columns; i++)
                memmove(out + i * out_step, in + i * in_step, 4);
    }
}

/* The fast kernels take what columns they can, and the portable ones the rest. */
static void run_each(job *work, const kernels *fast) {
    int b_bytes = ITEM_BYTES[work->op].b, columns = work->columns;
    ptrdiff_t b_step = work->b.column_step;
    bool side_by_side =
        work->out.column_step == 1 && work->a.column_step == 1 &&
        (!b_bytes || b_step == 1 || (b_bytes == 4 && (b_step == 0 || b_step == -1)));
    bool in_libm = work->op == OP_EXP || work->op == OP_TANH;
    int done = side_by_side && !in_libm ? columns - columns % fast->lanes : 0;
    work->columns = done;
    if (done) fast->each(work);
    if (done == columns) return;
    work->columns = columns - done;
    work->out.start += done * ITEM_BYTES[work->op].out;
    work->a.start += done * ITEM_BYTES[work->op].a;
    work->b.start += done * b_step * b_bytes;
    portable_kernels().each(work);
}

INTERNAL void run_program(const program *code, const kernels *fast, unsigned char *memory) {
    for (size_t at = 0; at < code->instruction_bytes; at += sizeof(instruction)) {
        instruction in;
        memcpy(&in, code->instructions + at, sizeof in);
        job work = {(operation)in.op,
                    in.rows,
                    in.columns,
                    located(code, memory, in.out),
                    located(code, memory, in.a),
                    located(code, memory, in.b),
                    in.with};
        if (work.op == OP_CONVOLVE) fast->convolve(&work);
        else if (work.op == OP_PRODUCT) fast->product(&work);
        else if (work.op == OP_COPY || work.op == OP_COPY_BYTES) copy_items(&work);
        else run_each(&work, fast);
    }
}
