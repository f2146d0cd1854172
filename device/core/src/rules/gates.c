/* What one window says, and whether it may be judged. */
#include "rules.h"

INTERNAL void lay_out_gates(const settings *s, gates *g, arena *memory) {
    g->scratch = reserve(memory, s->features + s->rank, sizeof *g->scratch);
    g->events_db = reserve(memory, s->reference_windows, sizeof *g->events_db);
}

/* Until enough coughs have been heard, the model's own level counts as one of them. */
INTERNAL void clear_gates(const settings *s, gates *g) {
    g->events_db[0] = s->event_db;
    g->events = 1;
    g->noise_db = INFINITY;
}

static double dot_of(const double *a, const double *b, int count) {
    double even = 0, odd = 0; /* two sums, so that each addition need not wait for the last */
    int i = 0;
    for (; i + 1 < count; i += 2) {
        even += a[i] * b[i];
        odd += a[i + 1] * b[i + 1];
    }
    return even + odd + (i < count ? a[i] * b[i] : 0);
}

/* The distance from the nearest class and the head's, as one spread: training sound lies near 1. */
static double unfamiliarity_of(const settings *s, const float *features, const float *distances,
                               double *scratch) {
    double nearest = INFINITY, density = -INFINITY, *scaled = scratch,
           *along = scratch + s->features;
    for (int i = 0; i < s->features; i++) scaled[i] = features[i] / s->feature_scale[i];
    for (int r = 0; r < s->rank; r++)
        along[r] = dot_of(scaled, s->directions + r * s->features, s->features);
    for (int c = 0; c < s->classes; c++) {
        const double *centre = s->centres + c * s->features;
        double rest = 0, distance = 0;
        for (int i = 0; i < s->features; i++)
            rest += (scaled[i] - centre[i]) * (scaled[i] - centre[i]);
        for (int r = 0; r < s->rank; r++) {
            double offset = along[r] - s->centres_along[c * s->rank + r];
            distance += offset * offset / s->variances[r];
            rest -= offset * offset;
        }
        nearest = fmin(nearest, distance + rest / s->variances[s->rank]);
        density =
            log_add(density, s->head_log_weights[c] - distances[c] / s->head_variances[c] / 2);
    }
    return sqrt(fmax(0, nearest - 2 * density) / s->degrees);
}

static refusal level_fault(const settings *s, const window *raw) {
    if (raw->clipped_share > s->max_clipped_share) return CLIPPED;
    return raw->silent_share > s->max_silent_share ? SILENT : NO_FAULT;
}

static refusal sound_fault(const settings *s, const float *quality, bool familiar) {
    if (!s->on_chest) return familiar ? NO_FAULT : UNFAMILIAR;
    double faults[KNOWN_QUALITY_OUTPUTS];
    int cause = FIRST_CAUSE_OUTPUT;
    for (int i = 0; i < KNOWN_QUALITY_OUTPUTS; i++)
        faults[i] = i < s->quality_outputs ? sigmoid(quality[i]) : 0;
    for (int i = cause; i < KNOWN_QUALITY_OUTPUTS; i++)
        cause = faults[i] > faults[cause] ? i : cause;
    /* Spoiled sound is strange too, but its cause is the more useful thing to say. */
    if (faults[cause] >= EVEN_ODDS &&
        faults[NOT_CHEST_OUTPUT] < fmin(faults[cause], s->surely_not_chest)) {
        return (refusal)(NO_BREATHING + cause - FIRST_CAUSE_OUTPUT);
    }
    if (faults[NOT_CHEST_OUTPUT] > s->not_chest || !familiar) return UNFAMILIAR;
    return faults[POOR_OUTPUT] > s->poor ? POOR_QUALITY : NO_FAULT;
}

/* The upper one, of an even count. Each value that is tried narrows where it can be. */
static double median_of(const double *values, int count) {
    double low = -INFINITY, high = INFINITY;
    for (int i = 0; i < count; i++) {
        if (!(values[i] > low && values[i] < high)) continue;
        int smaller = 0;
        for (int j = 0; j < count; j++) smaller += values[j] < values[i];
        if (smaller <= count / 2) low = values[i];
        else high = values[i];
    }
    return low;
}

/* Whether the noise is too near the level of the loudest of the last few coughs. */
static bool noise_hides(const settings *s, gates *g, const double *levels_db,
                        const double *chances) {
    const double *frames_db = levels_db + s->receptive_samples / 2 / s->stride_samples;
    double event_db = -INFINITY, loudest_db = -INFINITY;
    for (int i = 0; i < s->window_frames * s->findings; i++)
        if (chances[i] >= s->reference_probability)
            event_db = fmax(event_db, frames_db[i / s->findings]);
    double noise_db = median_of(levels_db, s->window_strides);
    if (isfinite(event_db)) {
        g->events_db[g->events++ % s->reference_windows] = event_db;
        /* A bout and its echo can fill a window, and must not be refused as its own noise. */
        noise_db = fmin(noise_db, g->noise_db);
    }
    g->noise_db = noise_db;
    for (int i = 0; i < LESSER(g->events, s->reference_windows); i++)
        loudest_db = fmax(loudest_db, g->events_db[i]);
    return noise_db > loudest_db - s->margin_db;
}

INTERNAL void gate_window(const settings *s, gates *g, const window *raw, const float *outputs,
                          gated_window *gated) {
    gated->first_frame = raw->first_frame;
    gated->fault = level_fault(s, raw);
    gated->has_sound = outputs != NULL;
    if (!outputs) return;
    const float *distances = outputs, *frames = distances + s->classes;
    const float *quality = frames + s->window_frames * s->findings,
                *features = quality + s->quality_outputs;
    const float *scores = features + s->features, *uncertainty = scores + s->findings;

    double likeliest = 0;
    for (int f = 0; f < s->findings; f++) {
        gated->scores[f] = scores[f];
        for (int i = f; i < s->window_frames * s->findings; i += s->findings) {
            gated->chances[i] = sigmoid(frames[i] * s->frame_slopes[f] + s->frame_intercepts[f]);
            likeliest = GREATER(likeliest, gated->chances[i]);
        }
    }
    gated->measures[ALEATORIC] = uncertainty[0];
    gated->measures[EPISTEMIC] = uncertainty[1];
    gated->measures[UNFAMILIARITY] = unfamiliarity_of(s, features, distances, g->scratch);
    gated->measures[QUALITY] = 1 - sigmoid(quality[POOR_OUTPUT]);

    bool familiar = gated->measures[UNFAMILIARITY] <= s->unfamiliarity;
    /* A browser's noise gate silences all but a cough, which must not be discarded too. */
    bool gated_cough = !s->on_chest && s->counted && likeliest >= EVEN_ODDS && familiar;
    bool noisy =
        s->has_noise_limit && raw->levels_db && noise_hides(s, g, raw->levels_db, gated->chances);
    if (gated->fault == NO_FAULT) gated->fault = noisy ? NOISE : sound_fault(s, quality, familiar);
    else if (gated->fault == SILENT && gated_cough) gated->fault = NO_FAULT;
}
