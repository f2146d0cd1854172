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
static const float *run_graph(edgeuq *e, bool follows) {
    const settings *s = &e->s;
    int step = s->graph.input_samples;
    int steps = follows ? 1 : (s->window_samples + step - 1) / step;
    for (; steps; steps--) {
        void *input = e->graph_memory + s->graph.input_at;
        copy_window(&e->windower, s->window_samples - steps * step, step, input);
        run_program(&s->graph, &e->fast, e->graph_memory);
    }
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
    summarise_take(s, t, latest->fault, 0);
    decide(s, t, 1, -1, &e->answer);
    monitor_window(&e->monitor, latest, &e->answer);
}

INTERNAL void weigh_window(edgeuq *e, const window *raw, const float *outputs) {
    gated_window *gated = &e->segment[e->segment_count++ % e->s.segment_windows];
    gate_window(&e->s, &e->gates, raw, outputs, gated);
    if (e->mode == MONITORING) answer_segment(e, gated);
    add_window(&e->s, present_take(e), gated);
}

static void end_breath_block(edgeuq *e, bool broken) {
    int rate = latest_rate(&e->s, &e->breaths);
    if (rate) present_take(e)->rates[rate]++;
    if (rate) e->monitor.minute.breaths_per_minute = rate;
    e->breaths.fresh = 0;
    if (broken) e->breaths.strides = 0;
}

INTERNAL void summarise_present(edgeuq *e) {
    summarise_take(&e->s, present_take(e), NO_FAULT, latest_rate(&e->s, &e->breaths));
    present_take(e)->moved = (int)e->gates.noise.moved;
}

INTERNAL void hear_window(void *screener, const window *raw) {
    edgeuq *e = screener;
    const settings *s = &e->s;
    int fresh =
        e->last_frame == NO_FRAME ? s->window_strides : (int)(raw->first_frame - e->last_frame);
    const float *outputs = raw->silent_share < 1
                               ? run_graph(e, e->last_frame != NO_FRAME && fresh == s->hop_frames)
                               : NULL;
    e->last_frame = outputs ? raw->first_frame : NO_FRAME;
    if (outputs && count_beyond(outputs, (size_t)s->output_count, INFINITY)) {
        e->failed = true;
        return;
    }
    weigh_window(e, raw, outputs);
    if (outputs && s->breath_fft) {
        const gated_window *gated = &e->segment[(e->segment_count - 1) % s->segment_windows];
        add_breaths(s, &e->breaths, raw, fresh, gated->fault == NO_FAULT);
    }
    if (!outputs || e->breaths.fresh >= s->breath_strides) end_breath_block(e, !outputs);
}

static void tell_listener(void *screener, edgeuq_notice *notice, const char *why) {
    edgeuq *e = screener;
    notice->time = e->monitor.started_at + notice->start_s;
    if (notice->type == EDGEUQ_EPISODE || notice->type == EDGEUQ_BOUT) {
        notice->label = e->info.finding_names[notice->episode.finding];
    } else if (notice->type == EDGEUQ_STATE) {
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

INTERNAL void connect_monitor(edgeuq *e, edgeuq_listener *listener, void *context) {
    e->listener = listener;
    e->context = context;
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
    end_breath_block(e, true);
    if (e->mode == MONITORING) wind_up_monitor(&e->monitor, t->end_s);
    return t->end_s;
}

INTERNAL void start_sound(edgeuq *e, double start_s) {
    e->last_frame = NO_FRAME;
    e->segment_count = e->breaths.strides = e->breaths.fresh = 0;
    start_audio(&e->windower, start_s);
}
