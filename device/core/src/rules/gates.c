/* What one window says, and whether it may be judged. */
#include "rules.h"

INTERNAL void lay_out_gates(const settings *s, gates *g, arena *memory) {
    g->scratch = reserve(memory, s->features + s->rank, sizeof *g->scratch);
}

static double dot_of(const double *a, const double *b, int count) {
    double sums[4] = {0}; /* several, so that each addition need not wait for the last */
    ptrdiff_t at = 0;
    for (; at + 4 <= count; at += 4)
        for (int i = 0; i < 4; i++) sums[i] += a[at + i] * b[at + i];
    for (; at < count; at++) sums[0] += a[at] * b[at];
    return sums[0] + sums[1] + (sums[2] + sums[3]);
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

static double distance_from(const settings *s, int region, const float *features, double *offsets) {
    int bands = s->spectrum_bands;
    for (int i = 0; i < bands; i++)
        offsets[i] = features[i] - s->region_centres[region * bands + i];
    double squared = dot_of(offsets, offsets, bands) / s->residual_variances[region];
    for (int r = 0; r < s->region_rank; r++) {
        double along =
            dot_of(offsets, s->region_axes + (region * s->region_rank + r) * bands, bands);
        squared -= along * along;
    }
    return sqrt(fmax(0, squared / bands));
}

static refusal chest_fault(const settings *s, const float *quality, bool familiar) {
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
    if (faults[POOR_OUTPUT] > s->poor) return POOR_QUALITY;
    return faults[FIRST_CAUSE_OUTPUT] > s->no_breathing ? NO_BREATHING : NO_FAULT;
}

static refusal room_fault(const settings *s, noise_gate *g, const window *raw, bool spoiled,
                          bool familiar, gated_window *gated) {
    refusal level = gated->fault;
    spoiled &= level != SILENT;
    int lead = g->spoiled + (spoiled ? s->spoiled_weight : -1);
    g->spoiled = LESSER(GREATER(lead, 0), s->most_spoiled_lead);
    /* What passes among spoiled windows came from the same recorder. */
    if (spoiled || g->spoiled >= s->spoiled_lead) {
        interrupt_noise(g);
        return level == NO_FAULT ? SPOILED : level;
    }
    bool hidden = noise_hides(s, g, raw, gated->chances, &gated->vouched);
    if (level != NO_FAULT || !hidden) interrupt_noise(g);
    if (level == NO_FAULT) return hidden ? NOISE : familiar ? NO_FAULT : UNFAMILIAR;
    /* A browser's noise gate silences all but a cough, which must not be discarded too. */
    for (int i = 0; level == SILENT && s->counted && i < s->window_frames * s->findings; i++)
        if (familiar && gated->chances[i] >= EVEN_ODDS) return NO_FAULT;
    return level;
}

INTERNAL void gate_window(const settings *s, gates *g, const window *raw, const float *outputs,
                          gated_window *gated) {
    gated->first_frame = raw->first_frame;
    gated->fault = level_fault(s, raw);
    gated->vouched = 0;
    gated->has_sound = outputs != NULL;
    if (!outputs) return;
    const float *distances = outputs, *frames = distances + s->classes;
    const float *quality = frames + s->window_frames * s->findings,
                *features = quality + s->quality_outputs;
    const float *scores = features + s->features, *uncertainty = scores + s->findings;

    for (int f = 0; f < s->findings; f++) {
        gated->scores[f] = scores[f];
        for (int i = f; i < s->window_frames * s->findings; i += s->findings)
            gated->chances[i] = sigmoid(frames[i] * s->frame_slopes[f] + s->frame_intercepts[f]);
    }
    gated->measures[ALEATORIC] = uncertainty[0];
    gated->measures[EPISTEMIC] = uncertainty[1];
    gated->measures[UNFAMILIARITY] = unfamiliarity_of(s, features, distances, g->scratch);
    gated->measures[QUALITY] = 1 - sigmoid(quality[POOR_OUTPUT]);
    for (int i = 0; i < s->sources - 1; i++)
        gated->distances[i] = distance_from(s, i, features, g->scratch);

    bool familiar = gated->measures[UNFAMILIARITY] <= s->unfamiliarity;
    if (!s->on_chest) {
        bool spoiled = sigmoid(quality[POOR_OUTPUT]) > s->poor;
        gated->fault = room_fault(s, &g->noise, raw, spoiled, familiar, gated);
    } else if (gated->fault == NO_FAULT) {
        gated->fault = chest_fault(s, quality, familiar);
    }
    if (gated->fault != NO_FAULT) gated->vouched = 0;
}
