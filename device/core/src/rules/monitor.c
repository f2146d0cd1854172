/* Each window's answer to episodes, states and a summary. */
#include "rules.h"

INTERNAL void lay_out_monitor(const settings *s, monitor *m, arena *memory) {
    m->stretches = reserve(memory, s->findings, sizeof *m->stretches);
    m->counts = reserve(memory, s->findings, sizeof *m->counts);
    m->per_judged_hour = reserve(memory, s->findings, sizeof *m->per_judged_hour);
}

INTERNAL void clear_monitor(const settings *s, monitor *m) {
    *m = (monitor){.s = s,
                   .fault = NO_FAULT,
                   .started_at = NAN,
                   .minute_cause = NO_FAULT,
                   .stretches = m->stretches,
                   .counts = m->counts,
                   .per_judged_hour = m->per_judged_hour,
                   .state = EDGEUQ_LISTENING};
    memset(m->stretches, 0, (size_t)s->findings * sizeof *m->stretches);
    memset(m->counts, 0, (size_t)s->findings * sizeof *m->counts);
}

INTERNAL void set_state(monitor *m, edgeuq_state state, const char *reason, const char *why,
                        double at_s) {
    edgeuq_notice notice = {
        .type = EDGEUQ_STATE, .state = state, .reason = reason, .start_s = in_millis(at_s)};
    bool changed = state != m->state;
    m->state = state;
    m->unlike_windows = 0;
    if (changed) m->sink(m->context, &notice, why);
}

INTERNAL void announce_episode(monitor *m, edgeuq_event episode) {
    edgeuq_notice notice = {.type = EDGEUQ_EPISODE,
                            .id = ++m->episodes,
                            .episode = episode,
                            .state = m->state,
                            .start_s = episode.start_s};
    if (m->s->counted) add_to_bout(m, episode);
    m->counts[episode.finding]++;
    m->sink(m->context, &notice, NULL);
}

static edgeuq_state state_after(refusal fault) {
    return fault == SILENT ? EDGEUQ_NOT_HEARING : EDGEUQ_CANNOT_TELL;
}

/* One odd window is no news, so a state changes after several that are all unlike it. */
static void follow_state(const settings *s, monitor *m, const answer *a) {
    bool known = a->decision == EDGEUQ_ACCEPT || (a->decision == EDGEUQ_PARTIAL && a->absent);
    edgeuq_state state = known ? EDGEUQ_LISTENING : state_after(a->cause);
    if (!s->counted) spend_time(m, a->end_s, state, a->cause);
    m->unlike_windows = state == m->state ? 0 : m->unlike_windows + 1;
    const char *reason = known ? NULL : reason_for(s, a->why);
    if (m->unlike_windows >= s->steady_windows)
        set_state(m, state, reason, a->cause == NOISE ? s->noise_hides : reason, a->end_s);
}

INTERNAL void spend_unjudged(monitor *m, double until_s) {
    spend_time(m, until_s, state_after(m->fault), m->fault);
}

/* The time under a window's frames is judged, just as in a take's totals. */
static void spend_counting(const settings *s, monitor *m, const gated_window *gated, double end_s) {
    int64_t size, start = frames_span(s, gated->first_frame, &size);
    double start_s = (double)(start - (int64_t)gated->vouched * s->hop_samples) / s->sample_rate;
    /* Time that noise took stays open for as long as a later sound could vouch for it. */
    if (m->fault != NO_FAULT)
        spend_unjudged(m,
                       start_s - (m->fault == NOISE && gated->fault == NOISE ? s->vouched_s : 0));
    if (gated->fault == NO_FAULT)
        spend_time(m, fmin(end_s, (double)(start + size) / s->sample_rate), EDGEUQ_LISTENING,
                   NO_FAULT);
    m->fault = gated->fault;
}

/* One starts at its source's limit, and goes on while its finding is so much as fairly likely. */
static void extend_episode(const settings *s, monitor *m, const answer *a, int f) {
    stretch *own = &m->stretches[f];
    bool starts = HAS(a->heard, f) && a->findings[f] >= s->episode[a->source * s->findings + f];
    if (!starts && !(own->is_open && a->findings[f] >= s->episode_keep_going)) return;
    for (const edgeuq_event *event = a->events; event < a->events + a->event_count; event++) {
        if (event->finding != f || event->end_s <= own->announced_s) continue;
        if (!own->is_open) {
            own->open = (edgeuq_event){fmax(event->start_s, own->announced_s), 0, 0, f};
            own->opened = m->windows;
        }
        own->open.end_s = fmax(own->open.end_s, event->end_s);
        own->open.confidence = fmax(own->open.confidence, a->findings[f]);
        own->is_open = true;
        own->likely_s = a->end_s;
    }
}

/* Those that have not been likely since `horizon_s`, or are too long. The oldest goes first. */
static void end_episodes(const settings *s, monitor *m, double horizon_s) {
    for (;;) {
        stretch *first = NULL;
        for (stretch *own = m->stretches; own < m->stretches + s->findings; own++) {
            bool over = own->likely_s <= horizon_s ||
                        own->open.end_s - own->open.start_s >= s->longest_episode_s;
            if (own->is_open && over && (!first || own->opened < first->opened)) first = own;
        }
        if (!first) return;
        first->is_open = false;
        first->announced_s = first->open.end_s;
        announce_episode(m, first->open);
    }
}

INTERNAL void monitor_window(monitor *m, const gated_window *gated, const answer *a) {
    const settings *s = m->s;
    m->windows++;
    m->accepted_windows += a->decision == EDGEUQ_ACCEPT;
    if (s->counted) {
        spend_counting(s, m, gated, a->end_s);
        end_bouts(m, a->start_s - s->take_s);
    }
    /* The first windows are always too short, and the next answer is for their time too. */
    if (a->why != TOO_SHORT) follow_state(s, m, a);
    if (s->counted) return;
    for (int f = 0; a->usable && f < s->findings; f++) extend_episode(s, m, a, f);
    /* A finding that comes back takes up to a segment to be accepted again. */
    end_episodes(s, m, a->end_s - s->take_s);
}

INTERNAL void wind_up_monitor(monitor *m, double end_s) {
    if (!m->s->counted) end_episodes(m->s, m, INFINITY);
    spend_unjudged(m, end_s);
    m->fault = NO_FAULT;
}

INTERNAL void monitor_gap(monitor *m, double lost_s, double end_s) {
    spend_time(m, end_s, EDGEUQ_NOT_HEARING, EMPTY);
    m->gaps += !m->in_gap;
    m->in_gap = true;
    m->lost_s += lost_s;
}
