/* Sound at any rate, in chunks of any size, to overlapping windows at the model's rate. */
#ifndef EDGEUQ_AUDIO_H
#define EDGEUQ_AUDIO_H

#include "../graph/graph.h"
#include "../settings.h"

#define RUN 128 /* samples that a stage of the resampler makes at a time */

typedef struct {
    int in_rate, out_rate;
    int factor; /* of a stage whose rates divide, else 0 */
    int half, taps, phases, capacity, held;
    int64_t position; /* of the next output among the held inputs, times out_rate */
    float *filter, *inputs, *outputs;
} stage;

typedef void sample_sink(void *context, const float *samples, int count);

/* A short filter goes to twice the model's rate, and a sharp one from there. Neither delays. */
typedef struct {
    const kernels *fast;
    stage stages[2];
    int stage_count, in_rate, out_rate;
    int64_t taken, made, wanted;
    sample_sink *sink;
    void *context;
} resampler;

INTERNAL void lay_out_resampler(resampler *r, const settings *s, int rate, arena *memory);
INTERNAL void design_resampler(resampler *r, const settings *s);
INTERNAL void restart_resampler(resampler *r);
INTERNAL void resample(resampler *r, const float *samples, int count);
INTERNAL void flush_resampler(resampler *r);
INTERNAL double resampler_lag_s(const resampler *r);

/* What is measured of one stride before resampling rounds it off, and after. */
typedef struct {
    double clipped_share;
    bool dead;
} source_stride;

typedef struct {
    double level_db;
    float bands[BREATH_BANDS]; /* the log of their power */
    float step;                /* what 1 stands for among its held samples */
    bool quiet;
} model_stride;

/* How many are as large as the limit, or are NaN. */
INTERNAL size_t count_beyond(const float *samples, size_t count, float limit);
INTERNAL source_stride measure_source(const settings *s, const float *samples, int count);
INTERNAL model_stride measure_resampled(const settings *s, const float *samples);
/* `work` holds four times breath_fft floats, and lasts from prepare_bands on. */
INTERNAL void prepare_bands(const settings *s, float *work);
INTERNAL void measure_bands(const settings *s, const float *samples, float *work, float *bands);
/* A DC offset that stands out, else 0. The step from silence to it would be heard as a click. */
INTERNAL float plain_offset(const settings *s, const float *samples, int count);

typedef struct {
    int64_t first_frame; /* in strides from the start of the take */
    double clipped_share, silent_share;
    const double *levels_db;     /* of each stride, or NULL if they are not known */
    const model_stride *strides; /* a ring that starts at first_slot, or NULL */
    int first_slot;
} window;

/* A microcontroller can hold the window in half the memory, each stride scaled to fill 16 bits. The
 * answers are then near those of other builds, and no longer the very same. */
#ifdef EDGEUQ_SMALL_WINDOW
typedef int16_t held_sample;
#else
typedef float held_sample;
#endif

typedef void window_sink(void *context, const window *next);

typedef struct {
    const settings *s;
    window_sink *sink;
    void *context;
    /* At the source's rate: less than a stride of samples, and the latest strides' measures. */
    resampler resampler;
    float *waiting, offset, last_offset;
    source_stride *sources;
    int waiting_count, source_slots;
    int64_t pushed, strides_fed;
    /* At the model's rate: the stride that is being filled, and a ring of the window before it. */
    float *filling, *band_work;
    held_sample *ring;
    model_stride *strides;
    double *levels_db, start_s;
    int filled;
    int64_t first_frame, strides_made, next_start;
} windower;

INTERNAL void lay_out_windower(windower *w, const settings *s, arena *memory);
/* The memory that depends on the source's rate. */
INTERNAL void lay_out_source(windower *w, int rate, arena *memory);
INTERNAL void start_audio(windower *w, double start_s);
/* Of the two kinds of samples, one is NULL. */
INTERNAL void push_audio(windower *w, const float *floats, const int16_t *pcm, size_t count);
INTERNAL void end_audio(windower *w);
INTERNAL double audio_end_s(const windower *w);
/* Whole strides, from the window that the sink has been given. Before its start there are zeros. */
INTERNAL void copy_window(const windower *w, int start, int count, float *samples);

#endif
