/* Many windows to one body of evidence, in constant memory. */
#include "rules.h"

static void lay_out_pool(const settings *s, pool *p, int room_for_events, arena *memory) {
    p->findings = reserve(memory, s->findings, sizeof *p->findings);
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
}

static void clear_pool(const settings *s, pool *p, int most_listed) {
    *p = (pool){.findings = p->findings};
    for (int f = 0; f < s->findings; f++) {
        pooled_finding *own = &p->findings[f];
        own->log_odds_sum = own->largest_logit = own->largest_score = -INFINITY;
        clear_tracker(s, &own->events, f, most_listed);
    }
}

INTERNAL void clear_take(const settings *s, take *t, int most_listed, bool whole) {
    *t = (take){.judged = t->judged,
                .heard = t->heard,
                .findings = t->findings,
                .has_totals = whole && s->counted};
    clear_pool(s, &t->judged, most_listed);
    clear_pool(s, &t->heard, 0);
}

INTERNAL double calibrated(const settings *s, int finding, double score) {
    return score * s->segment_slopes[finding] + s->segment_intercepts[finding];
}

static double segment_logit(const settings *s, const pool *p, int finding) {
    int count = (int)LESSER(p->windows, s->segment_windows);
    double sum = 0;
    for (int i = 0; i < count; i++) sum += p->findings[finding].segment[i];
    return calibrated(s, finding, sum / count);
}

static void cover(coverage *covered, int64_t start, int64_t end) {
    covered->samples += GREATER(0, end - GREATER(start, covered->until));
    covered->until = GREATER(end, covered->until);
}

/* A window's frames lie in its middle, and an event at its edge is another window's to find.
 * Without padding no frame could cover a take's ends, so then the whole window counts. */
static void time_listening(const settings *s, take *t, const gated_window *gated) {
    int64_t start = gated->first_frame * s->stride_samples, size = s->window_samples;
    if (s->padded) {
        start += (int64_t)floor((s->receptive_samples - s->stride_samples) / 2.0);
        size = (int64_t)s->window_frames * s->stride_samples;
    }
    if (gated->fault == NO_FAULT) cover(&t->listening, start, start + size);
    if (gated->fault == NO_FAULT || gated->fault == NOISE)
        cover(&t->listening_or_noisy, start, start + size);
}

static void add_to_pool(const settings *s, pool *p, const gated_window *gated) {
    int64_t start = gated->first_frame * s->stride_samples;
    int slot = (int)(p->windows++ % s->segment_windows);
    cover(&p->covered, start, start + s->window_samples);
    for (int i = 0; i < MEASURES; i++) p->sums[i] += gated->measures[i];
    for (int f = 0; f < s->findings; f++) {
        pooled_finding *own = &p->findings[f];
        track_window(s, &own->events, gated);
        own->segment[slot] = gated->scores[f];
        own->largest_score = fmax(own->largest_score, gated->scores[f]);
        if (p->windows < s->segment_windows) continue;
        double latest = segment_logit(s, p, f);
        own->log_odds_sum = log_add(own->log_odds_sum, latest);
        own->largest_logit = fmax(own->largest_logit, latest);
    }
}

INTERNAL void add_window(const settings *s, take *t, const gated_window *gated) {
    if (gated->fault != NO_FAULT && !t->faults[gated->fault]++)
        t->first_seen[gated->fault] = t->windows;
    t->windows++;
    if (t->has_totals) time_listening(s, t, gated);
    /* The next judged window may be hours away, too long to wait. */
    for (int f = 0; t->has_totals && gated->fault != NO_FAULT && f < s->findings; f++)
        close_event(s, &t->judged.findings[f].events);
    if (gated->has_sound) add_to_pool(s, &t->heard, gated);
    if (gated->has_sound && gated->fault == NO_FAULT) add_to_pool(s, &t->judged, gated);
}

/* The mean odds of the segments. A counted finding goes by its likeliest frame: one is enough. */
INTERNAL double chance_in(const settings *s, const pool *p, int finding) {
    const pooled_finding *own = &p->findings[finding];
    if (s->counted) {
        return sigmoid(
            calibrated(s, finding, log(fmax(odds_of(own->events.likeliest.peak), 1e-300))));
    }
    if (p->windows < s->segment_windows) return sigmoid(segment_logit(s, p, finding));
    return sigmoid(own->log_odds_sum - log((double)(p->windows - s->segment_windows + 1)));
}

/* Less the padding after the end of the sound. */
INTERNAL double seconds_until(const settings *s, coverage covered, double end_s) {
    double padding_s = fmax(0, (double)covered.until / s->sample_rate - end_s);
    return fmax(0, (double)covered.samples / s->sample_rate - padding_s);
}

INTERNAL double seconds_in(const settings *s, const pool *p, double end_s) {
    return seconds_until(s, p->covered, s->padded ? end_s : INFINITY);
}
