/* Each window's answer to episodes, states and a summary. */
#include "rules.h"

#define LEAST_SPAN_S 1e-4 /* less than this between two times is rounding */

INTERNAL void lay_out_monitor(const settings *s, monitor *m, arena *memory) {
    m->lasting = reserve(memory, s->findings, sizeof *m->lasting);
    m->counts = reserve(memory, s->findings, sizeof *m->counts);
    m->per_judged_hour = reserve(memory, s->findings, sizeof *m->per_judged_hour);
}

INTERNAL void clear_monitor(const settings *s, monitor *m) {
    *m = (monitor){.lasting = m->lasting,
                   .counts = m->counts,
                   .per_judged_hour = m->per_judged_hour,
                   .state = EDGEUQ_LISTENING};
    memset(m->lasting, 0, (size_t)s->findings * sizeof *m->lasting);
    memset(m->counts, 0, (size_t)s->findings * sizeof *m->counts);
}

/* All the time since the last call. Gives how much that is. */
static double spend_time(monitor *m, double until_s, edgeuq_state state) {
    double spent_s = until_s - m->until_s;
    if (spent_s <= LEAST_SPAN_S) return 0;
    m->seconds[state] += spent_s;
    m->until_s = until_s;
    return spent_s;
}

INTERNAL void set_state(monitor *m, edgeuq_state state, const char *reason, const char *why) {
    edgeuq_notice notice = {
        .type = EDGEUQ_STATE, .state = state, .reason = reason, .start_s = in_millis(m->until_s)};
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
    m->counts[episode.finding]++;
    m->sink(m->context, &notice, NULL);
}

/* One odd window is no news, so a state changes after several that are all unlike it. */
static void follow_state(const settings *s, monitor *m, const answer *a) {
    edgeuq_state state = a->why == NO_FAULT ? EDGEUQ_LISTENING
                         : a->why == SILENT ? EDGEUQ_NOT_HEARING
                                            : EDGEUQ_CANNOT_TELL;
    bool noisy = a->why == NOISE && !s->on_chest;
    double spent_s = spend_time(m, a->end_s, state);
    if (noisy) m->noisy_s += spent_s;
    m->unlike_windows = state == m->state ? 0 : m->unlike_windows + 1;
    const char *reason = reason_for(s, a->why);
    if (m->unlike_windows == s->steady_windows)
        set_state(m, state, reason, noisy ? s->noise_hides : reason);
}

/* One starts when its finding is accepted, and goes on while it is so much as fairly likely. */
static void extend_episode(const settings *s, monitor *m, const answer *a, int f) {
    lasting_episode *own = &m->lasting[f];
    if (!HAS(a->heard, f) && !(own->is_open && a->findings[f] >= s->episode_keep_going)) return;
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
        lasting_episode *first = NULL;
        for (lasting_episode *own = m->lasting; own < m->lasting + s->findings; own++) {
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

INTERNAL void monitor_window(const settings *s, monitor *m, const answer *a) {
    m->windows++;
    m->accepted_windows += a->decision == EDGEUQ_ACCEPT;
    /* The first windows are always too short, and the next answer is for their time too. */
    if (a->why != TOO_SHORT) follow_state(s, m, a);
    if (s->counted) return;
    for (int f = 0; a->usable && f < s->findings; f++) extend_episode(s, m, a, f);
    /* A finding that comes back takes up to a segment to be accepted again. */
    end_episodes(s, m, a->end_s - s->take_s);
}

INTERNAL void wind_up_monitor(const settings *s, monitor *m, double end_s) {
    end_episodes(s, m, INFINITY);
    spend_time(m, end_s, EDGEUQ_CANNOT_TELL);
}

INTERNAL void monitor_gap(monitor *m, double lost_s, double end_s) {
    spend_time(m, end_s, EDGEUQ_NOT_HEARING);
    m->gaps += !m->in_gap;
    m->in_gap = true;
    m->lost_s += lost_s;
}
