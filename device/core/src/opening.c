/* Opening a model: one block of memory, dealt out once. */
#include "screener.h"

#ifndef EDGEUQ_NO_HEAP
#include <stdlib.h>
#endif

#define DEFAULT_EVENTS 200
#define GREATEST_EVENTS 1000000
#define GREATEST_BYTES ((uint64_t)1 << 30)

static const int USUAL_RATES[] = {8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000};

static uint64_t source_bytes_at(const settings *s, int rate) {
    windower trial = {.s = s};
    arena counting = {NULL, 0};
    lay_out_source(&trial, rate, &counting);
    return counting.used;
}

static const char *const *listed_names(text_list names, int count, arena *memory) {
    const char **list = reserve(memory, count, sizeof *list);
    for (int i = 0; list && i < count; i++) list[i] = text_at(names, i);
    return list;
}

/* It runs twice: first with no block, to find the size of the block. */
static COLD void lay_out_screener(edgeuq *e, const edgeuq_options *options, arena *memory) {
    const settings *s = &e->s;
    e->graph_memory = reserve(memory, GREATER(s->graph.memory_bytes, 4 * ALIGNMENT), 1);
    lay_out_windower(&e->windower, s, memory);
    e->source_bytes = source_bytes_at(s, options->sample_rate);
    for (size_t i = 0; !options->fixed_rate && i < COUNT_OF(USUAL_RATES); i++) {
        uint64_t bytes = source_bytes_at(s, USUAL_RATES[i]);
        e->source_bytes = GREATER(e->source_bytes, bytes);
    }
    e->source_memory = reserve(memory, (int64_t)e->source_bytes, 1);
    lay_out_gates(s, &e->gates, memory);
    lay_out_breaths(s, &e->breaths, memory);
    e->segment = reserve(memory, s->segment_windows, sizeof *e->segment);
    for (int i = 0; i < s->segment_windows; i++) {
        double *numbers = reserve(
            memory, (int64_t)(s->window_frames + 1) * s->findings + s->sources, sizeof *numbers);
        if (numbers) {
            e->segment[i].scores = numbers;
            e->segment[i].chances = numbers + s->findings;
            e->segment[i].distances = numbers + (s->window_frames + 1) * s->findings;
        }
    }
    /* However few are listed, a monitor must see all the events of a segment. */
    int segment_frames = s->window_frames + (s->segment_windows - 1) * s->hop_frames;
    e->max_events = options->max_events ? options->max_events : DEFAULT_EVENTS;
    e->room_for_events = GREATER(e->max_events, segment_frames / 2 + 1);
    for (int i = 0; i < EDGEUQ_MAX_TAKES; i++)
        lay_out_take(s, &e->takes[i], e->room_for_events, memory);
    lay_out_answer(s, &e->answer, e->room_for_events, memory);
    lay_out_monitor(s, &e->monitor, memory);
    e->message.room = reserve(memory, (int64_t)room_for_message(s), 1);
    e->info.finding_names = listed_names(s->finding_names, s->findings, memory);
    e->info.class_names = listed_names(s->class_names, s->classes, memory);
}

INTERNAL void tune_to_rate(edgeuq *e, int rate) {
    if (rate == e->windower.resampler.in_rate) return;
    arena memory = {e->source_memory, 0};
    lay_out_source(&e->windower, rate, &memory);
    design_resampler(&e->windower.resampler, &e->s);
}

INTERNAL edgeuq_status check_rate(const edgeuq *e, int rate) {
    if (rate < LEAST_RATE || rate > GREATEST_RATE) return EDGEUQ_BAD_RATE;
    return e && source_bytes_at(&e->s, rate) > e->source_bytes ? EDGEUQ_NO_MEMORY : EDGEUQ_OK;
}

static edgeuq *lay_out_start(arena *memory, size_t copied_bytes, unsigned char **copy) {
    edgeuq *e = reserve(memory, 1, sizeof *e);
    *copy = reserve(memory, (int64_t)copied_bytes, 1);
    return e;
}

edgeuq_status edgeuq_memory_needed(const void *model, size_t model_bytes,
                                   const edgeuq_options *options, size_t *bytes) {
    if (!model || !options || !bytes || options->max_events < 0 ||
        options->max_events > GREATEST_EVENTS ||
        (options->in_place && (uintptr_t)model % sizeof(double))) {
        return EDGEUQ_BAD_ARGUMENT;
    }
    edgeuq trial;
    edgeuq_status status = check_rate(NULL, options->sample_rate);
    if (status || (status = read_settings(&trial.s, model, model_bytes))) return status;
    arena counting = {NULL, 0};
    unsigned char *copy;
    lay_out_start(&counting, options->in_place ? 0 : model_bytes, &copy);
    lay_out_screener(&trial, options, &counting);
    if (counting.used > GREATEST_BYTES) return EDGEUQ_NO_MEMORY;
    *bytes = (size_t)counting.used + ALIGNMENT;
    return EDGEUQ_OK;
}

static void *take_block(const edgeuq_options *options, size_t bytes) {
    if (options->memory)
        return options->memory_bytes < bytes ? NULL : memset(options->memory, 0, bytes);
#ifdef EDGEUQ_NO_HEAP
    return NULL;
#else
    return calloc(1, bytes);
#endif
}

edgeuq_status edgeuq_open_model(const void *model, size_t model_bytes,
                                const edgeuq_options *options, edgeuq **screener) {
    if (!screener) return EDGEUQ_BAD_ARGUMENT;
    *screener = NULL;
    size_t bytes;
    edgeuq_status status = edgeuq_memory_needed(model, model_bytes, options, &bytes);
    if (status) return status;
    unsigned char *block = take_block(options, bytes), *copy;
    if (!block) return EDGEUQ_NO_MEMORY;

    arena memory = {block + (0 - (uintptr_t)block) % ALIGNMENT, 0};
    edgeuq *e = lay_out_start(&memory, options->in_place ? 0 : model_bytes, &copy);
    const settings *s = &e->s;
    e->allocation = options->memory ? NULL : block;
    status = read_settings(&e->s, options->in_place ? model : memcpy(copy, model, model_bytes),
                           model_bytes);
    if (status) {
        edgeuq_close(e);
        return status;
    }
    e->fast = options->portable ? portable_kernels() : fastest_kernels();
    e->info =
        (edgeuq_model_info){s->name,      s->hash,    s->sensor,      s->population, s->validated,
                            s->certified, s->counted, s->sample_rate, s->findings,   s->classes,
                            NULL,         NULL,       e->fast.name};
    lay_out_screener(e, options, &memory);
    e->windower.sink = hear_window;
    e->windower.context = e;
    e->windower.resampler.fast = &e->fast;
    tune_to_rate(e, options->sample_rate);
    *screener = e;
    return edgeuq_reset(e);
}

void edgeuq_close(edgeuq *e) {
#ifdef EDGEUQ_NO_HEAP
    (void)e;
#else
    if (e) free(e->allocation);
#endif
}

const edgeuq_model_info *edgeuq_info(const edgeuq *e) { return e ? &e->info : NULL; }

double edgeuq_take_s(const edgeuq *e) { return e ? e->s.take_s : NAN; }
