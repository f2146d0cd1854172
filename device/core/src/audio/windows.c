/* Cutting sound into strides and windows. They are the same however the chunks were cut. */
#include "audio.h"

#define PCM16_SCALE (1 / 32768.0f)
#define SPARE_PADDING 2 /* strides, so that the last frame is centred past the end */

INTERNAL void lay_out_windower(windower *w, const settings *s, arena *memory) {
    w->s = s;
    w->filling = reserve(memory, s->stride_samples, sizeof(float));
    w->band_work = reserve(memory, 4 * s->breath_fft, sizeof(float));
    if (w->band_work) prepare_bands(s, w->band_work);
    w->ring = reserve(memory, s->window_samples, sizeof(held_sample));
    w->strides = reserve(memory, s->window_strides, sizeof(model_stride));
    w->levels_db = reserve(memory, s->window_strides, sizeof(double));
}

/* The source's sample at which this stride starts. */
static int64_t stride_edge(const windower *w, int64_t stride) {
    int64_t samples = stride * w->s->stride_samples, from = w->s->sample_rate,
            to = w->resampler.in_rate;
    return samples / from * to + samples % from * to / from;
}

INTERNAL void lay_out_source(windower *w, int rate, arena *memory) {
    lay_out_resampler(&w->resampler, w->s, rate, memory);
    w->source_slots =
        w->s->window_strides + (int)ceil(resampler_lag_s(&w->resampler) / w->s->stride_s) + 3;
    w->sources = reserve(memory, w->source_slots, sizeof(source_stride));
    w->waiting = reserve(memory, stride_edge(w, 1) + 1, sizeof(float));
}

INTERNAL double audio_end_s(const windower *w) {
    return w->start_s + (double)w->pushed / w->resampler.in_rate;
}

static void hold_stride(windower *w) {
    int slot = (int)(w->strides_made++ % w->s->window_strides), count = w->s->stride_samples;
    held_sample *held = w->ring + slot * count;
    w->strides[slot] = measure_resampled(w->s, w->filling);
    if (w->s->breath_fft) measure_bands(w->s, w->filling, w->band_work, w->strides[slot].bands);
#ifdef EDGEUQ_SMALL_WINDOW
    float peak = 1e-30f;
    for (int i = 0; i < count; i++) peak = GREATER(peak, fabsf(w->filling[i]));
    w->strides[slot].step = peak / INT16_MAX;
    for (int i = 0; i < count; i++)
        held[i] = (held_sample)lrintf(w->filling[i] / w->strides[slot].step);
#else
    memcpy(held, w->filling, (size_t)count * sizeof *held);
#endif
}

INTERNAL void copy_window(const windower *w, int start, int count, float *samples) {
    int size = w->s->stride_samples;
    for (int at = start; at < start + count; at += size, samples += size) {
        if (at < 0) {
            memset(samples, 0, (size_t)size * sizeof *samples);
            continue;
        }
        int slot = (int)((w->strides_made + at / size) % w->s->window_strides);
#ifdef EDGEUQ_SMALL_WINDOW
        for (int i = 0; i < size; i++)
            samples[i] = w->ring[slot * size + i] * w->strides[slot].step;
#else
        memcpy(samples, w->ring + slot * size, (size_t)size * sizeof *samples);
#endif
    }
}

/* The one that ends with the latest whole stride. Padding counts in neither share. */
static void give_window(windower *w) {
    const settings *s = w->s;
    int64_t start = w->strides_made - s->window_strides;
    double clipped = 0, silent = 0, real = 0;
    for (int i = 0; i < s->window_strides; i++) {
        const model_stride *stride = &w->strides[(start + i) % s->window_strides];
        int64_t fed = start + i - s->pad_strides;
        w->levels_db[i] = stride->level_db;
        if (fed < 0 || fed >= w->strides_fed) continue;
        const source_stride *source = &w->sources[fed % w->source_slots];
        real++;
        clipped += source->clipped_share;
        silent += stride->quiet || source->dead;
    }
    window next = {w->first_frame + start,
                   real ? clipped / real : 0,
                   real ? silent / real : 1,
                   w->levels_db,
                   w->strides,
                   (int)(start % s->window_strides)};
    w->sink(w->context, &next);
}

/* NULL stands for zeros. */
static void add_resampled(void *context, const float *samples, int count) {
    windower *w = context;
    const settings *s = w->s;
    for (int done = 0, part; done < count; done += part) {
        part = LESSER(count - done, s->stride_samples - w->filled);
        if (samples) memcpy(w->filling + w->filled, samples + done, (size_t)part * sizeof(float));
        else memset(w->filling + w->filled, 0, (size_t)part * sizeof(float));
        if ((w->filled += part) < s->stride_samples) return;
        hold_stride(w);
        w->filled = 0;
        if (w->strides_made - s->window_strides < w->next_start) continue;
        w->next_start += s->hop_frames;
        give_window(w);
    }
}

INTERNAL void start_audio(windower *w, double start_s) {
    const settings *s = w->s;
    w->start_s = start_s;
    w->first_frame = (int64_t)rint(start_s / s->stride_s) - s->pad_strides;
    w->offset = w->last_offset = 0;
    w->waiting_count = w->filled = 0;
    w->pushed = w->strides_fed = w->strides_made = w->next_start = 0;
    w->resampler.sink = add_resampled;
    w->resampler.context = w;
    restart_resampler(&w->resampler);
    add_resampled(w, NULL, s->pad_strides * s->stride_samples);
}

static void feed_stride(windower *w, bool whole) {
    int count = w->waiting_count;
    if (count && !w->strides_fed) w->offset = plain_offset(w->s, w->waiting, count);
    if (count && whole && w->s->padded) w->last_offset = plain_offset(w->s, w->waiting, count);
    w->sources[w->strides_fed++ % w->source_slots] = measure_source(w->s, w->waiting, count);
    for (int i = 0; w->offset && i < count; i++) w->waiting[i] -= w->offset;
    w->waiting_count = 0;
    resample(&w->resampler, w->waiting, count);
}

static void widen_pcm(float *restrict floats, const int16_t *restrict pcm, size_t count) {
    size_t at = 0;
    for (; at + 8 <= count; at += 8)
        for (int i = 0; i < 8; i++) floats[at + i] = pcm[at + i] * PCM16_SCALE;
    for (; at < count; at++) floats[at] = pcm[at] * PCM16_SCALE;
}

INTERNAL void push_audio(windower *w, const float *floats, const int16_t *pcm, size_t count) {
    for (size_t done = 0, part; done < count; done += part) {
        size_t missing = (size_t)(stride_edge(w, w->strides_fed + 1) - w->pushed);
        part = LESSER(count - done, missing);
        if (floats) memcpy(w->waiting + w->waiting_count, floats + done, part * sizeof *floats);
        else widen_pcm(w->waiting + w->waiting_count, pcm + done, part);
        w->waiting_count += (int)part;
        w->pushed += (int64_t)part;
        if (part == missing) feed_stride(w, true);
    }
}

/* A last window is set against the end, so that the end is heard too. */
INTERNAL void end_audio(windower *w) {
    const settings *s = w->s;
    int partial = w->waiting_count;
    feed_stride(w, false);
    if (s->padded && w->pushed) {
        int64_t to_fill = s->window_strides - s->pad_strides - w->strides_fed;
        double strides = (double)(GREATER(s->pad_strides, to_fill) + SPARE_PADDING);
        float level = w->last_offset - w->offset;
        for (int64_t i = (int64_t)(strides * s->stride_s * w->resampler.in_rate); i > partial; i--)
            resample(&w->resampler, &level, 1);
    }
    flush_resampler(&w->resampler);
    if (w->next_start && w->strides_made - s->window_strides > w->next_start - s->hop_frames)
        give_window(w);
}
