/* One or more takes to one answer: accept, ask for a new recording and say why, or refer. */
#include "rules.h"

INTERNAL void lay_out_answer(const settings *s, answer *a, int room_for_events, arena *memory) {
    a->findings = reserve(memory, s->findings, sizeof *a->findings);
    a->probabilities = reserve(memory, s->classes, sizeof *a->probabilities);
    a->said_counts = reserve(memory, s->findings, sizeof *a->said_counts);
    a->counts = reserve(memory, s->findings, sizeof *a->counts);
    a->bouts = reserve(memory, s->findings, sizeof *a->bouts);
    a->per_hour = reserve(memory, s->findings, sizeof *a->per_hour);
    a->events = reserve(memory, (int64_t)s->findings * (room_for_events + 1), sizeof *a->events);
}

INTERNAL double per_judged_hour(const settings *s, int64_t count, double judged_s) {
    return judged_s ? rounded((double)count * s->hour_s / judged_s, 2) : NAN;
}

INTERNAL const char *reason_for(const settings *s, refusal why) {
    return why == NO_FAULT ? NULL : text_at(s->reasons, why);
}

INTERNAL int class_of(const settings *s, finding_set findings, const double *chances) {
    int best = s->negative, best_size = 0;
    uint64_t best_ranks = 0;
    for (int c = 0; c < s->classes; c++) {
        int size = 0;
        uint64_t ranks = 0; /* a bit for each finding, the highest for the likeliest */
        if (s->class_findings[c] & ~findings) continue;
        for (int f = 0; f < s->findings; f++) {
            int behind = 0;
            if (!HAS(s->class_findings[c], f)) continue;
            for (int g = 0; g < s->findings; g++)
                behind += chances && chances[g] != chances[f] ? chances[g] < chances[f] : g > f;
            size++;
            ranks |= ONLY(behind);
        }
        if (size > best_size || (size == best_size && ranks > best_ranks)) {
            best = c;
            best_size = size;
            best_ranks = ranks;
        }
    }
    return best;
}

/* A combination that is no class goes to the other classes, never to the negative one. */
static void class_probabilities(const settings *s, const double *chances, double *probabilities) {
    double clear = 1, total = 0;
    for (int f = 0; f < s->findings; f++) clear *= 1 - chances[f];
    for (int c = 0; c < s->classes; c++) {
        probabilities[c] = c != s->negative;
        for (int f = 0; f < s->findings; f++)
            if (HAS(s->class_findings[c], f))
                probabilities[c] *= fmax(odds_of(chances[f]), LEAST_CHANCE);
        total += probabilities[c];
    }
    for (int c = 0; c < s->classes; c++) probabilities[c] *= (1 - clear) / total;
    probabilities[s->negative] = clear;
}

/* The chance that each named finding is there or, if none is named, that none is. */
static double confidence_in(const settings *s, const double *chances, finding_set named) {
    double product = 1;
    for (int f = 0; f < s->findings; f++)
        product *= !named ? 1 - chances[f] : HAS(named, f) ? chances[f] : 1;
    return product;
}

/* In order of time and then of name. Frames can reach into the padding, past the take's end. */
static void add_event(const settings *s, answer *a, frame_run run, int finding, double end_s) {
    edgeuq_event event = timed_event(s, run, finding), *at = a->events + a->event_count++;
    if (event.end_s > end_s) {
        event.start_s = in_millis(fmin(event.start_s, end_s));
        event.end_s = in_millis(end_s);
    }
    for (; at > a->events && at[-1].start_s >= event.start_s; at--) {
        const char *other = text_at(s->finding_names, at[-1].finding);
        if (at[-1].start_s == event.start_s &&
            strcmp(other, text_at(s->finding_names, finding)) <= 0) {
            break;
        }
        *at = at[-1];
    }
    *at = event;
}

static void add_events(const settings *s, answer *a, const take *t, int finding) {
    const tracker *own = &t->judged.findings[finding].events;
    for (int i = 0; i < own->listed; i++) add_event(s, a, own->list[i], finding, t->end_s);
    if (is_in_event(s, own)) add_event(s, a, own->open, finding, t->end_s);
}

/* In the take that had it most clearly. One that is sure overall, yet in no one place, gets its
 * likeliest moment. */
static void locate_finding(const settings *s, answer *a, const take *takes, int finding) {
    const take *clearest = NULL;
    for (const take *t = takes; t < takes + a->takes; t++) {
        if (t->fault == NO_FAULT &&
            (!clearest || t->findings[finding] > clearest->findings[finding])) {
            clearest = t;
        }
    }
    const tracker *own = &clearest->judged.findings[finding].events;
    int64_t count = events_in(s, own);
    if (count) add_events(s, a, clearest, finding);
    else add_event(s, a, own->likeliest, finding, clearest->end_s);
    a->said_counts[finding] = GREATER(GREATER(1, count), a->counted ? a->counts[finding] : 0);
}

/* Usable takes pool by their mean odds. A finding that was once sure stays so, at its highest. */
static finding_set pool_takes(const settings *s, const take *takes, answer *a) {
    finding_set sure = 0;
    for (int f = 0; f < s->findings; f++) {
        double sum = 0, highest = 0;
        for (int i = 0, usable = 0; i < a->takes; i++) {
            if (takes[i].fault != NO_FAULT) continue;
            sum += odds_of(takes[i].findings[f]);
            usable++;
            highest = fmax(highest, a->findings[f] = sum / usable / (1 + sum / usable));
        }
        if (highest >= s->accept_findings[f]) {
            a->findings[f] = highest;
            sure |= ONLY(f);
        }
    }
    return sure;
}

static void gather_numbers(const take *takes, answer *a) {
    const take *last = &takes[a->takes - 1];
    int usable = 0;
    for (const take *t = takes; t <= last; t++) {
        usable += t->fault == NO_FAULT;
        a->sign |= t->sign;
    }
    for (const take *t = usable ? takes : last; t <= last; t++) {
        if (usable && t->fault != NO_FAULT) continue;
        a->judged_s += t->judged_s;
        for (int i = 0; i < MEASURES; i++) a->measures[i] += t->measures[i] / GREATER(1, usable);
    }
    a->usable = usable > 0;
    a->judged_s = in_millis(a->judged_s);
    a->start_s = in_millis(last->start_s);
    a->end_s = in_millis(last->end_s);
}

/* Takes are tries at one answer, so the totals are those of the clearest and are not added up. */
static void gather_totals(const settings *s, const take *takes, answer *a) {
    double highest = -INFINITY;
    a->counted = &takes[a->takes - 1];
    for (const take *t = takes; t < takes + a->takes; t++) {
        for (int f = 0; t->fault == NO_FAULT && f < s->findings; f++) {
            if (t->findings[f] > highest) {
                highest = t->findings[f];
                a->counted = t;
            }
        }
    }
    for (int f = 0; f < s->findings; f++) {
        const tracker *own = &a->counted->judged.findings[f].events;
        a->counts[f] = events_in(s, own);
        a->bouts[f] = bouts_in(s, own);
        a->per_hour[f] = per_judged_hour(s, a->counts[f], a->counted->judged_s);
    }
}

static refusal refusal_of(const take *last, const answer *a) {
    /* A fault of the device says nothing about the person. */
    bool broken = !a->usable && (last->fault == SILENT || last->fault == CLIPPED);
    if (a->takes == EDGEUQ_MAX_TAKES) return broken ? NO_USABLE_SOUND : ATTEMPTS_EXHAUSTED;
    return last->fault == NO_FAULT && a->sign && !last->sign ? TAKES_DISAGREE : a->cause;
}

INTERNAL void decide(const settings *s, const take *takes, int count, answer *a) {
    const take *last = &takes[count - 1];
    *a = (answer){.why = NO_FAULT,
                  .cause = NO_FAULT,
                  .label = -1,
                  .takes = count,
                  .findings = a->findings,
                  .probabilities = a->probabilities,
                  .said_counts = a->said_counts,
                  .counts = a->counts,
                  .bouts = a->bouts,
                  .per_hour = a->per_hour,
                  .events = a->events};
    memcpy(a->findings, last->findings, (size_t)s->findings * sizeof *a->findings);
    gather_numbers(takes, a);
    if (last->has_totals) gather_totals(s, takes, a);
    if (!s->on_chest) a->measures[QUALITY] = NAN;
    finding_set sure = a->usable ? pool_takes(s, takes, a) : 0, likely = 0;
    for (int f = 0; f < s->findings; f++) likely |= a->findings[f] >= EVEN_ODDS ? ONLY(f) : 0;
    class_probabilities(s, a->findings, a->probabilities);

    /* A sign in any take rules the negative class out, or a lucky retake would erase it. */
    if (sure || (a->usable && !a->sign && a->probabilities[s->negative] >= s->accept_negative)) {
        a->decision = EDGEUQ_ACCEPT;
        a->label = class_of(s, sure, a->findings);
        a->heard = s->class_findings[a->label];
        a->possible = likely & ~a->heard;
        a->confidence = confidence_in(s, a->findings, a->heard);
        for (int f = 0; f < s->findings; f++)
            if (HAS(a->heard, f)) locate_finding(s, a, takes, f);
        return;
    }
    a->decision = count == EDGEUQ_MAX_TAKES ? EDGEUQ_REFER : EDGEUQ_RERECORD;
    a->cause = last->fault == NO_FAULT ? LOW_CONFIDENCE : last->fault;
    a->why = refusal_of(last, a);
    a->confidence = confidence_in(s, a->findings, likely);
    for (int f = 0; f < s->findings; f++) add_events(s, a, last, f);
}
