/* From a window to the graph, the present take and the monitor. */
#include "screener.h"

#define NO_FRAME INT64_MIN

INTERNAL take *present_take(edgeuq *e) {
    take *t = &e->takes[e->takes_done];
    t->end_s = fmax(t->end_s, audio_end_s(&e->windower));
    return t;
}

/* Only what is new in a window that follows another is computed. The graph remembers no more than
 * a window, so hearing any other through replaces what it remembers. */
static const float *run_graph(edgeuq *e, int64_t first_frame) {
    const settings *s = &e->s;
    int step = s->graph.input_samples;
    int steps = first_frame == e->following_frame ? 1 : (s->window_samples + step - 1) / step;
    for (; steps; steps--) {
        void *input = e->graph_memory + s->graph.input_at;
        copy_window(&e->windower, s->window_samples - steps * step, step, input);
        run_program(&s->graph, &e->fast, e->graph_memory);
    }
    e->following_frame = first_frame + s->hop_frames;
    return (void *)(e->graph_memory + s->graph.outputs_at);
}

/* A monitor answers for the segment that ends with each window, in a take that it does not need. */
static void answer_segment(edgeuq *e, const gated_window *latest) {
    const settings *s = &e->s;
    take *t = &e->takes[1];
    clear_take(s, t, e->room_for_events, false);
    for (int64_t i = GREATER(0, e->segment_count - s->segment_windows); i < e->segment_count; i++)
        add_window(s, t, &e->segment[i % s->segment_windows]);
    t->start_s = (double)latest->first_frame * s->stride_s;
    t->end_s = t->start_s + (double)s->window_samples / s->sample_rate;
    if (s->padded) t->start_s = fmax(t->start_s, e->windower.start_s);
    /* After a gap, any window may end a part of a stride past the sound that has come so far. */
    if (s->padded && e->ending) t->end_s = fmin(t->end_s, present_take(e)->end_s);
    summarise_take(s, t, latest->fault);
    decide(s, t, 1, &e->answer);
    monitor_window(s, &e->monitor, &e->answer);
}

INTERNAL void weigh_window(edgeuq *e, const window *raw, const float *outputs) {
    gated_window *gated = &e->segment[e->segment_count++ % e->s.segment_windows];
    gate_window(&e->s, &e->gates, raw, outputs, gated);
    if (e->mode == MONITORING) answer_segment(e, gated);
    add_window(&e->s, present_take(e), gated);
}

INTERNAL void hear_window(void *screener, const window *raw) {
    edgeuq *e = screener;
    const float *outputs = raw->silent_share < 1 ? run_graph(e, raw->first_frame) : NULL;
    if (outputs && count_beyond(outputs, (size_t)e->s.output_count, INFINITY)) e->failed = true;
    else weigh_window(e, raw, outputs);
}

static void tell_listener(void *screener, edgeuq_notice *notice, const char *why) {
    edgeuq *e = screener;
    if (notice->type == EDGEUQ_EPISODE) {
        notice->label = e->info.finding_names[notice->episode.finding];
    } else {
        word_state(&e->s, notice->state, why, &e->message);
        notice->message = e->message.text;
    }
    e->notice = *notice;
    e->latest = SAID_NOTICE;
    e->telling = true;
    if (e->listener) e->listener(e->context, &e->notice);
    e->telling = false;
}

/* Frames can reach into the padding, past the end of the sound. */
static void announce_counted(void *screener, edgeuq_event event) {
    edgeuq *e = screener;
    double end_s = in_millis(present_take(e)->end_s);
    event.start_s = fmin(event.start_s, end_s);
    event.end_s = fmin(event.end_s, end_s);
    announce_episode(&e->monitor, event);
}

INTERNAL void start_monitoring(edgeuq *e) {
    e->mode = MONITORING;
    clear_monitor(&e->s, &e->monitor);
    e->monitor.sink = tell_listener;
    e->monitor.context = e;
    for (int f = 0; e->s.counted && f < e->s.findings; f++) {
        tracker *own = &present_take(e)->judged.findings[f].events;
        own->sink = announce_counted;
        own->context = e;
    }
}

INTERNAL double end_sound(edgeuq *e) {
    take *t = present_take(e);
    e->ending = true;
    end_audio(&e->windower);
    e->ending = false;
    for (int f = 0; f < e->s.findings; f++) close_event(&e->s, &t->judged.findings[f].events);
    if (e->mode == MONITORING) wind_up_monitor(&e->s, &e->monitor, t->end_s);
    return t->end_s;
}

INTERNAL void start_sound(edgeuq *e, double start_s) {
    e->following_frame = NO_FRAME;
    e->segment_count = 0;
    start_audio(&e->windower, start_s);
}
