/* What is measured of each stride: clipping, silence, level and offset. */
#include "audio.h"

#define PARTS 8 /* sums that are kept apart, so that a compiler may use vectors */

typedef struct {
    double mean, variance;
} moments;

/* About the first sample, so that a large offset does not swamp a faint sound. */
static moments moments_of(const float *samples, int count) {
    float sums[PARTS] = {0}, squares[PARTS] = {0}, first = samples[0];
    ptrdiff_t at = 0;
    for (; at + PARTS <= count; at += PARTS) {
        float values[PARTS];
        for (int i = 0; i < PARTS; i++) values[i] = samples[at + i] - first;
        for (int i = 0; i < PARTS; i++) sums[i] += values[i];
        for (int i = 0; i < PARTS; i++) squares[i] += values[i] * values[i];
    }
    double sum = 0, square = 0;
    for (; at < count; at++) {
        sum += samples[at] - first;
        square += (double)(samples[at] - first) * (samples[at] - first);
    }
    for (int i = 0; i < PARTS; i++) {
        sum += sums[i];
        square += squares[i];
    }
    return (moments){first + sum / count, fmax(0, square / count - (sum / count) * (sum / count))};
}

INTERNAL float plain_offset(const settings *s, const float *samples, int count) {
    moments own = moments_of(samples, count);
    return fabs(own.mean) > fmax(s->least_offset, s->offset_deviations * sqrt(own.variance))
               ? (float)own.mean
               : 0;
}

INTERNAL size_t count_beyond(const float *samples, size_t count, float limit) {
    size_t at = 0, total = 0;
    for (; at + 8 * PARTS <= count; at += 8 * PARTS) {
        int within = 0;
        for (int i = 0; i < 8 * PARTS; i++) within += fabsf(samples[at + i]) < limit;
        total += 8 * PARTS - (size_t)within;
    }
    for (; at < count; at++) total += !(fabsf(samples[at]) < limit);
    return total;
}

/* The sum of the squared differences between samples that are `lag` apart. */
static double step_energy(const float *samples, int count, int lag) {
    float parts[PARTS] = {0};
    double energy = 0;
    ptrdiff_t at = lag;
    for (; at + PARTS <= count; at += PARTS) {
        for (int i = 0; i < PARTS; i++) {
            float step = samples[at + i] - samples[at + i - lag];
            parts[i] += step * step;
        }
    }
    for (; at < count; at++)
        energy += (double)(samples[at] - samples[at - lag]) * (samples[at] - samples[at - lag]);
    for (int i = 0; i < PARTS; i++) energy += parts[i];
    return energy;
}

/* Whether it is constant, or has only a converter's hiss: a few neighbouring values, and white. */
static bool is_dead(const settings *s, const float *samples, int count) {
    float values[MAX_HISS_VALUES], least = INFINITY, greatest = -INFINITY;
    int distinct = 0;
    for (int at = 0; at < count; at++) {
        int known = 0;
        while (known < distinct && values[known] != samples[at]) known++;
        if (known < distinct) continue;
        least = LESSER(least, samples[at]);
        greatest = GREATER(greatest, samples[at]);
        if (distinct == s->hiss_values || greatest - least > s->dead_span) return false;
        values[distinct++] = samples[at];
    }
    return distinct <= s->dead_values ||
           step_energy(samples, count, 1) >=
               s->hiss_step_power * moments_of(samples, count).variance * count;
}

INTERNAL source_stride measure_source(const settings *s, const float *samples, int count) {
    double clipped = (double)count_beyond(samples, (size_t)count, (float)s->full_scale);
    return (source_stride){clipped / GREATER(1, count), is_dead(s, samples, count)};
}

INTERNAL model_stride measure_resampled(const settings *s, const float *samples) {
    int count = s->stride_samples;
    model_stride stride = {
        .step = 1, .quiet = moments_of(samples, count).variance < s->silent_rms * s->silent_rms};
    if (!s->on_chest && count > s->level_lag) {
        stride.level_db =
            10 * log10(step_energy(samples, count, s->level_lag) / (count - s->level_lag) +
                       s->least_level_power);
    }
    return stride;
}
