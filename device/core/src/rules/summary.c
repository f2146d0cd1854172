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
    /* What passed came from the same recorder. */
    if (s->counted && t->faults[SPOILED] > t->judged.windows) return SPOILED;
    /* A cough that was heard stands, whatever the rest was like. */
    for (int f = 0; s->counted && f < s->findings; f++)
        if (sigmoid(logit_in(s, &t->judged, f) + s->offsets[f]) >= s->present[f]) return NO_FAULT;
    double judged_s = seconds_in(s, &t->judged, t->end_s);
    refusal commonest = commonest_fault(t, NO_FAULT);
    if (judged_s < s->min_judged_s - s->slack_strides * s->stride_s)
        return commonest == NO_FAULT ? TOO_SHORT : commonest;
    if (t->has_totals) return fault_of_no_events(s, t, commonest);
    /* Silence before and after a take is no mark against it. Other refused sound is. */
    bool little = judged_s < s->least_judged_share * seconds_in(s, &t->heard, t->end_s);
    if (little && commonest_fault(t, SILENT) != NO_FAULT) return commonest_fault(t, SILENT);
    double quality = t->heard.sums[QUALITY] / (double)t->heard.windows;
    return quality < s->least_quality[source_of(s, &t->judged)] ? POOR_QUALITY : NO_FAULT;
}

/* The lower median of the blocks' rates. */
static int median_rate(const take *t, int latest) {
    int64_t total = latest > 0, below = 0;
    for (int rate = 1; rate <= MAX_BREATHS; rate++) total += t->rates[rate];
    for (int rate = 1; total && rate <= MAX_BREATHS; rate++)
        if ((below += t->rates[rate] + (rate == latest)) > (total - 1) / 2) return rate;
    return 0;
}

INTERNAL void summarise_take(const settings *s, take *t, refusal fault, int latest) {
    const pool *p = t->judged.windows ? &t->judged : &t->heard;
    t->judged_s = t->has_totals ? seconds_until(s, t->listening, t->end_s)
                                : seconds_in(s, &t->judged, t->end_s);
    t->noisy_s = fmax(0, seconds_until(s, t->listening_or_noisy, t->end_s) - t->judged_s);
    t->fault = fault == NO_FAULT ? take_fault(s, t) : fault;
    if (t->has_totals && t->fault == SPOILED) t->judged_s = 0;
    t->source = p->windows ? source_of(s, p) : -1;
    t->rate = t->fault == NO_FAULT ? median_rate(t, latest) : 0;
    for (int i = 0; i < MEASURES; i++) {
        const pool *from = i == ALEATORIC || i == EPISTEMIC ? p : &t->heard;
        t->measures[i] = p->windows ? from->sums[i] / (double)from->windows : NAN;
    }
    /* A wheeze in a window that was left out makes no finding, but keeps one from being absent. */
    const pool *wider = t->fault != NO_FAULT || s->counted ? &t->judged : &t->heard;
    for (int f = 0; f < s->findings; f++) {
        double offset = s->offsets[GREATER(0, t->source) * s->findings + f];
        t->findings[f] = p->windows ? sigmoid(logit_in(s, p, f) + offset) : NAN;
        t->peaks[f] = t->judged.windows ? sigmoid(peak_logit_in(s, wider, f) + offset) : 0;
    }
}
