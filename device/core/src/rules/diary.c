/* A monitor's time by the clock's minutes, and its bouts: what an app stores beside the episodes.
 */
#include "rules.h"

#define LEAST_SPAN_S 1e-4 /* less than this between two times is rounding */
#define MINUTE_S 60

static double minute_length_s(const edgeuq_minute *minute) {
    return minute->seconds[EDGEUQ_LISTENING] + minute->seconds[EDGEUQ_CANNOT_TELL] +
           minute->seconds[EDGEUQ_NOT_HEARING];
}

INTERNAL void end_minute(monitor *m) {
    edgeuq_notice notice = {.type = EDGEUQ_MINUTE,
                            .state = m->state,
                            .start_s = m->minute_start_s,
                            .minute = m->minute};
    if (m->minute_cause != NO_FAULT)
        notice.minute.cause =
            m->minute_cause == EMPTY ? "gap" : text_at(m->s->refusal_ids, m->minute_cause);
    m->minute = (edgeuq_minute){.noisy_s = 0};
    m->minute_cause = NO_FAULT;
    if (minute_length_s(&notice.minute)) m->sink(m->context, &notice, NULL);
}

INTERNAL void spend_time(monitor *m, double until_s, edgeuq_state state, refusal cause) {
    while (until_s - m->until_s > LEAST_SPAN_S) {
        /* With no clock these are NaN, and all the time is spent at once. */
        double at = m->started_at + m->until_s;
        double left_s = (floor((at + LEAST_SPAN_S) / MINUTE_S) + 1) * MINUTE_S - at;
        double spent_s = fmin(until_s - m->until_s, left_s);
        m->seconds[state] += spent_s;
        if (cause == NOISE) m->noisy_s += spent_s;
        if (!isnan(at)) {
            if (!minute_length_s(&m->minute)) m->minute_start_s = m->until_s;
            m->minute.seconds[state] += spent_s;
            if (cause == NOISE) m->minute.noisy_s += spent_s;
            if (cause != NO_FAULT && state != EDGEUQ_LISTENING) m->minute_cause = cause;
        }
        m->until_s = spent_s == left_s ? m->until_s + spent_s : until_s;
        if (left_s - spent_s <= LEAST_SPAN_S) end_minute(m);
    }
}

INTERNAL void end_bouts(monitor *m, double start_s) {
    for (stretch *own = m->stretches; m->s->counted && own < m->stretches + m->s->findings; own++) {
        if (!own->is_open || start_s - own->open.end_s < m->s->bout_gap_s) continue;
        edgeuq_notice notice = {.type = EDGEUQ_BOUT,
                                .episode = own->open,
                                .state = m->state,
                                .start_s = own->open.start_s,
                                .count = own->count};
        own->is_open = false;
        if (!isnan(m->started_at)) m->sink(m->context, &notice, NULL);
    }
}

INTERNAL void add_to_bout(monitor *m, edgeuq_event cough) {
    stretch *own = &m->stretches[cough.finding];
    end_bouts(m, cough.start_s);
    if (!own->is_open) *own = (stretch){.is_open = true, .open = cough};
    own->open.end_s = cough.end_s;
    own->open.confidence = fmax(own->open.confidence, cough.confidence);
    own->count++;
}
