/* One hop of a model and of its rivals, in turns: core_hops ROUNDS decision.bin RIVAL...
 *
 * A rival's file holds one or more programs, as speed/core.py writes them. Each round prints a line
 * of milliseconds, with the model's first. The core's source is included, to reach its insides.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "edgeuq.c"

#define MOST_RIVALS 8
#define MOST_MEMBERS 15
#define HOPS 10 /* in a row, so that each is timed with its own weights in the caches */

typedef struct {
    int count;
    program members[MOST_MEMBERS];
    unsigned char *memories[MOST_MEMBERS];
} rival;

static double model[1 << 18];
static float sound[1 << 18];
static volatile double unfamiliarity;

static unsigned char *new_block(size_t bytes) {
    bytes += ALIGNMENT - bytes % ALIGNMENT;
    return memset(aligned_alloc(ALIGNMENT, bytes), 0, bytes);
}

static unsigned char *read_block(FILE *file, size_t bytes) {
    unsigned char *block = new_block(bytes);
    if (fread(block, 1, bytes, file) != bytes) exit(1);
    return block;
}

static void read_rival(FILE *file, rival *r) {
    for (int32_t head[5]; r->count < MOST_MEMBERS && fread(head, sizeof head, 1, file);) {
        size_t code_bytes = (size_t)head[0], constant_bytes = (size_t)head[1];
        unsigned char *code = read_block(file, code_bytes);
        unsigned char *constants = read_block(file, constant_bytes);
        r->memories[r->count] = new_block((size_t)head[2]);
        r->members[r->count++] =
            (program){code, constants, code_bytes, constant_bytes, head[2], head[3], head[4], 0};
    }
}

static void hop(const program *code, const kernels *fast, unsigned char *memory) {
    memcpy(memory + code->input_at, sound, (size_t)code->input_samples * sizeof *sound);
    run_program(code, fast, memory);
}

/* It includes the distance that follows the graph. */
static void our_hop(edgeuq *e) {
    const settings *s = &e->s;
    hop(&s->graph, &e->fast, e->graph_memory);
    const float *distances = (void *)(e->graph_memory + s->graph.outputs_at);
    const float *features =
        distances + s->classes + s->window_frames * s->findings + s->quality_outputs;
    unfamiliarity = unfamiliarity_of(s, features, distances, e->gates.scratch);
}

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    static rival rivals[MOST_RIVALS];
    if (count < 3 || count - 3 > MOST_RIVALS) return 2;
    size_t size = fread(model, 1, sizeof model, fopen(arguments[2], "rb"));
    edgeuq *e;
    if (edgeuq_open_model(model, size, &(edgeuq_options){.sample_rate = 16000}, &e)) return 1;
    for (int i = 3; i < count; i++) read_rival(fopen(arguments[i], "rb"), &rivals[i - 3]);
    for (size_t i = 0; i < COUNT_OF(sound); i++) sound[i] = (float)(rand() % 201 - 100) / 1000;

    for (int round = atoi(arguments[1]); round > 0; round--) {
        for (int turn = -1; turn < count - 3; turn++) {
            double began = 0;
            for (int i = -1; i < HOPS; i++) {
                if (i == 0) began = cpu_ms();
                if (turn < 0) our_hop(e);
                for (int m = 0; turn >= 0 && m < rivals[turn].count; m++)
                    hop(&rivals[turn].members[m], &e->fast, rivals[turn].memories[m]);
            }
            printf("%f ", (cpu_ms() - began) / HOPS);
        }
        puts("");
    }
    return 0;
}
