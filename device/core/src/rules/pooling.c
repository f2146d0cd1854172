/* Many windows to one body of evidence, in constant memory. */
#include "rules.h"

static void lay_out_pool(const settings *s, pool *p, int room_for_events, arena *memory) {
    p->findings = reserve(memory, s->findings, sizeof *p->findings);
    p->distances = reserve(memory, s->sources, sizeof *p->distances);
    for (int f = 0; f < s->findings; f++) {
        double *segment = reserve(memory, s->segment_windows, sizeof *segment);
        frame_run *list = reserve(memory, room_for_events, sizeof *list);
        if (p->findings) {
            p->findings[f].segment = segment;
            p->findings[f].events.list = list;
        }
    }
}

/* Only judged events are ever shown, so only they are listed. */
INTERNAL void lay_out_take(const settings *s, take *t, int room_for_events, arena *memory) {
    lay_out_pool(s, &t->judged, room_for_events, memory);
    lay_out_pool(s, &t->heard, 0, memory);
    t->findings = reserve(memory, s->findings, sizeof *t->findings);
    t->peaks = reserve(memory, s->findings, sizeof *t->peaks);
}

static void clear_pool(const settings *s, pool *p, int most_listed) {
    *p = (pool){.findings = p->findings, .distances = p->distances};
    memset(p->distances, 0, (size_t)s->sources * sizeof *p->distances);
    for (int f = 0; f < s->findings; f++) {
        pooled_finding *own = &p->findings[f];
        own->soft_sum = own->largest_score = -INFINITY;
        clear_tracker(s, &own->events, f, most_listed);
    }
}

INTERNAL void clear_take(const settings *s, take *t, int most_listed, bool whole) {
    *t = (take){.judged = t->judged,
                .heard = t->heard,
                .findings = t->findings,
                .peaks = t->peaks,
                .moved = -1,
                .has_totals = whole && s->counted};
    clear_pool(s, &t->judged, most_listed);
    clear_pool(s, &t->heard, 0);
}

static double calibrated(const settings *s, int finding, double score) {
    return score * s->score_slopes[finding] + s->score_intercepts[finding];
}

static int smoothing_of(const settings *s, int finding) {
    return (int)fmin(fmax(s->smoothing[finding], 1), s->segment_windows);
}

static double smoothed_score(const settings *s, const pool *p, int finding) {
    int count = (int)LESSER(p->windows, smoothing_of(s, finding));
    double sum = 0;
    for (int i = 0; i < count; i++) sum += p->findings[finding].segment[i];
    return sum / count;
}

static void cover(coverage *covered, int64_t start, int64_t end) {
    covered->samples += GREATER(0, end - GREATER(start, covered->until));
    covered->until = GREATER(end, covered->until);
}

/* A window's frames lie in its middle, and an event at its edge is another window's to find.
 * Without padding no frame could cover a take's ends, so then the whole window counts. */
INTERNAL int64_t frames_span(const settings *s, int64_t first_frame, int64_t *size) {
    *size = s->padded ? (int64_t)s->window_frames * s->stride_samples : s->window_samples;
    return first_frame * s->stride_samples +
           (s->padded ? (int64_t)floor((s->receptive_samples - s->stride_samples) / 2.0) : 0);
}

static void time_listening(const settings *s, take *t, const gated_window *gated) {
    int64_t size, start = frames_span(s, gated->first_frame, &size);
    if (gated->fault == NO_FAULT)
        cover(&t->listening, start - (int64_t)gated->vouched * s->hop_samples, start + size);
    if (gated->fault == NO_FAULT || gated->fault == NOISE)
        cover(&t->listening_or_noisy, start, start + size);
}

static void add_to_pool(const settings *s, pool *p, const gated_window *gated) {
    int64_t start = gated->first_frame * s->stride_samples;
    p->windows++;
    cover(&p->covered, start, start + s->window_samples);
    for (int i = 0; i < MEASURES; i++) p->sums[i] += gated->measures[i];
    for (int i = 0; i < s->sources - 1; i++) p->distances[i] += gated->distances[i];
    for (int f = 0; f < s->findings; f++) {
        pooled_finding *own = &p->findings[f];
        track_window(s, &own->events, gated);
        own->segment[(p->windows - 1) % smoothing_of(s, f)] = gated->scores[f];
        own->largest_score = fmax(own->largest_score, gated->scores[f]);
        if (p->windows >= smoothing_of(s, f))
            own->soft_sum = log_add(own->soft_sum, s->sharpness[f] * smoothed_score(s, p, f));
    }
}

INTERNAL void add_window(const settings *s, take *t, const gated_window *gated) {
    if (gated->fault != NO_FAULT && !t->faults[gated->fault]++)
        t->first_seen[gated->fault] = t->windows;
    t->windows++;
    if (s->counted) t->faults[NOISE] -= LESSER(t->faults[NOISE], gated->vouched);
    if (t->has_totals) time_listening(s, t, gated);
    /* The next judged window may be hours away, too long to wait. */
    for (int f = 0; t->has_totals && gated->fault != NO_FAULT && f < s->findings; f++)
        close_event(s, &t->judged.findings[f].events);
    if (gated->has_sound) add_to_pool(s, &t->heard, gated);
    if (gated->has_sound && gated->fault == NO_FAULT) add_to_pool(s, &t->judged, gated);
}

/* A soft maximum, less a term for the length. A counted finding goes by its likeliest frame. */
INTERNAL double logit_in(const settings *s, const pool *p, int f) {
    const pooled_finding *own = &p->findings[f];
    double averages = (double)(p->windows - smoothing_of(s, f) + 1);
    if (s->counted) return calibrated(s, f, log(fmax(odds_of(own->events.likeliest.peak), 1e-300)));
    if (averages < 1) return calibrated(s, f, smoothed_score(s, p, f));
    return calibrated(s, f, own->soft_sum / s->sharpness[f]) - s->length[f] * log(averages);
}

INTERNAL double peak_logit_in(const settings *s, const pool *p, int f) {
    return s->counted ? logit_in(s, p, f) : calibrated(s, f, p->findings[f].largest_score);
}

/* The nearest source that the windows are within reach of, or else the last. */
INTERNAL int source_of(const settings *s, const pool *p) {
    int nearest = s->sources - 1;
    double least = 1;
    for (int i = s->sources - 2; i >= 0; i--) {
        double share = p->distances[i] / (double)p->windows / s->reaches[i];
        if (share <= least) least = share, nearest = i;
    }
    return nearest;
}

/* Less the padding after the end of the sound. */
INTERNAL double seconds_until(const settings *s, coverage covered, double end_s) {
    double padding_s = fmax(0, (double)covered.until / s->sample_rate - end_s);
    return fmax(0, (double)covered.samples / s->sample_rate - padding_s);
}

INTERNAL double seconds_in(const settings *s, const pool *p, double end_s) {
    return seconds_until(s, p->covered, s->padded ? end_s : INFINITY);
}
