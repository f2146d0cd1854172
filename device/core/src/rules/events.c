/* Frames' chances to timed events. Only the likeliest are listed, but all are counted. */
#include "rules.h"

INTERNAL void clear_tracker(const settings *s, tracker *t, int finding, int most_listed) {
    *t = (tracker){.finding = finding,
                   .most_listed = most_listed,
                   .list = t->list,
                   .likeliest = {0, 0, 1},
                   .next_frame = -s->pad_strides,
                   .last_end = -INFINITY};
}

static double frame_edge_s(const settings *s, int64_t frame) {
    return (((double)frame - 0.5) * s->stride_samples + s->receptive_samples / 2.0) /
           s->sample_rate;
}

INTERNAL edgeuq_event timed_event(const settings *s, frame_run run, int finding) {
    return (edgeuq_event){fmax(0, in_millis(frame_edge_s(s, run.start))),
                          in_millis(frame_edge_s(s, run.end)), run.peak, finding};
}

INTERNAL bool is_in_event(const settings *s, const tracker *t) {
    double start = s->event_starts[t->finding];
    if (!t->is_open) return false;
    if (!s->counted)
        return t->open.peak >= start && t->open.end - t->open.start >= s->least_event_frames;
    /* Coughs come in bouts, so one that closely follows another needs less. */
    bool follows = ((double)t->open.start - t->last_end) * s->stride_s <= s->following_gap_s;
    return t->open.peak >= (follows ? fmin(start, s->following_start) : start);
}

INTERNAL int64_t events_in(const settings *s, const tracker *t) {
    return t->count + is_in_event(s, t);
}

INTERNAL int64_t bouts_in(const settings *s, const tracker *t) {
    return t->bouts + (is_in_event(s, t) &&
                       ((double)t->open.start - t->last_end) * s->stride_s >= s->bout_gap_s);
}

/* The list stays in order of time. When it is full the weakest goes, or the earliest of equals. */
static void list_event(tracker *t) {
    if (t->listed == t->most_listed) {
        int weakest = 0;
        for (int i = 1; i < t->listed; i++)
            weakest = t->list[i].peak < t->list[weakest].peak ? i : weakest;
        if (!t->listed || t->open.peak < t->list[weakest].peak) return;
        t->listed--;
        memmove(t->list + weakest, t->list + weakest + 1,
                (size_t)(t->listed - weakest) * sizeof *t->list);
    }
    t->list[t->listed++] = t->open;
}

INTERNAL void close_event(const settings *s, tracker *t) {
    if (is_in_event(s, t)) {
        t->bouts = bouts_in(s, t);
        t->count++;
        t->last_end = (double)t->open.end;
        list_event(t);
        if (t->sink) t->sink(t->context, timed_event(s, t->open, t->finding));
    }
    t->is_open = false;
}

static void extend_event(const settings *s, tracker *t, int64_t frame, double chance) {
    if (!t->is_open) {
        t->open = (frame_run){0, frame, frame};
    } else if (s->counted && t->dip < s->cough_dip * fmin(t->open.peak, chance)) {
        t->open.end = t->dip_frame;
        close_event(s, t);
        t->open = (frame_run){0, t->dip_frame + 1, frame};
    }
    if (chance >= t->open.peak) {
        t->dip = INFINITY;
    } else if (chance < t->dip) {
        t->dip = chance;
        t->dip_frame = frame;
    }
    t->open.peak = fmax(t->open.peak, chance);
    t->open.end = frame + 1;
    t->is_open = true;
}

/* Each frame is read once, from the first window that has it. */
INTERNAL void track_window(const settings *s, tracker *t, const gated_window *gated) {
    int64_t first = gated->first_frame, end = first + s->window_frames;
    if (first > t->next_frame) close_event(s, t);
    for (int64_t frame = GREATER(first, t->next_frame); frame < end; frame++) {
        double chance = gated->chances[(frame - first) * s->findings + t->finding];
        if (chance > t->likeliest.peak) t->likeliest = (frame_run){chance, frame, frame + 1};
        if (chance >= s->event_stop) extend_event(s, t, frame, chance);
        else if (t->is_open) close_event(s, t);
    }
    t->next_frame = end;
}
