/* One take boiled down: whether it can be used, and what it holds. */
#include "rules.h"

/* The earliest of equals, or NO_FAULT if there was none. */
static refusal commonest_fault(const take *t, refusal except) {
    int best = NO_FAULT;
    for (int f = 0; f < REFUSALS; f++) {
        if (t->faults[f] && f != (int)except &&
            (best == NO_FAULT || t->faults[f] > t->faults[best] ||
             (t->faults[f] == t->faults[best] && t->first_seen[f] < t->first_seen[best]))) {
            best = f;
        }
    }
    return (refusal)best;
}

/* A count of none speaks for the whole take, so most of it must have been heard. */
static refusal fault_of_no_events(const settings *s, const take *t, refusal commonest) {
    if (t->judged_s <= s->least_share_for_none * t->end_s) {
        if (commonest != NO_FAULT) return commonest;
        /* With no window refused, the rest is gaps, or sound that awaits its window. */
        if (t->end_s - t->judged_s > (double)s->window_samples / s->sample_rate) return SILENT;
    }
    for (int f = 0; t->faults[NOISE] && f < s->findings; f++)
        if (events_in(s, &t->heard.findings[f].events)) return NOISE;
    return NO_FAULT;
}

static refusal take_fault(const settings *s, const take *t) {
    if (t->end_s == 0) return EMPTY;
    /* A cough that was heard stands, whatever the rest was like. */
    for (int f = 0; s->counted && f < s->findings; f++)
        if (chance_in(s, &t->judged, f) >= s->accept_findings[f]) return NO_FAULT;
    double judged_s = seconds_in(s, &t->judged, t->end_s);
    refusal commonest = commonest_fault(t, NO_FAULT);
    if (judged_s < s->min_judged_s - s->slack_strides * s->stride_s)
        return commonest == NO_FAULT ? TOO_SHORT : commonest;
    if (t->has_totals) return fault_of_no_events(s, t, commonest);
    /* Silence before and after a take is no mark against it. Other refused sound is. */
    bool little = judged_s < s->least_judged_share * seconds_in(s, &t->heard, t->end_s);
    return little ? commonest_fault(t, SILENT) : NO_FAULT;
}

/* Little that spoils a window sounds like a protected finding, so that counts in any window. */
static bool holds_a_sign(const settings *s, const take *t, int f) {
    bool wider = s->protected_findings[f] && !s->counted && t->fault == NO_FAULT;
    const pooled_finding *own = &(wider ? &t->heard : &t->judged)->findings[f];
    double segment = t->judged.windows < s->segment_windows
                         ? chance_in(s, &t->judged, f)
                         : sigmoid(t->judged.findings[f].largest_logit);
    return segment >= EVEN_ODDS ||
           sigmoid(calibrated(s, f, own->largest_score)) >= s->window_signs[f] ||
           own->events.strongest >= s->confident_event ||
           (is_in_event(s, &own->events) && own->events.open.peak >= s->confident_event);
}

INTERNAL void summarise_take(const settings *s, take *t, refusal fault) {
    const pool *p = t->judged.windows ? &t->judged : &t->heard;
    t->judged_s = t->has_totals ? seconds_until(s, t->listening, t->end_s)
                                : seconds_in(s, &t->judged, t->end_s);
    t->noisy_s = fmax(0, seconds_until(s, t->listening_or_noisy, t->end_s) - t->judged_s);
    t->fault = fault == NO_FAULT ? take_fault(s, t) : fault;
    t->sign = false;
    for (int i = 0; i < MEASURES; i++) {
        const pool *from = i == ALEATORIC || i == EPISTEMIC ? p : &t->heard;
        t->measures[i] = p->windows ? from->sums[i] / (double)from->windows : NAN;
    }
    for (int f = 0; f < s->findings; f++) {
        t->findings[f] = p->windows ? chance_in(s, p, f) : NAN;
        t->sign = t->sign || (t->judged.windows && holds_a_sign(s, t, f));
    }
}
