/* One or more takes to one answer: a label, a part of one, a retake or a referral. */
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

INTERNAL finding_set all_findings(const settings *s) { return ONLY(s->findings) - 1; }

static finding_set signs_in(const settings *s, const take *t) {
    finding_set signs = 0;
    for (int f = 0; f < s->findings; f++)
        if (t->peaks[f] >= s->sign[GREATER(0, t->source) * s->findings + f]) signs |= ONLY(f);
    return signs;
}

/* Usable takes pool by their mean odds, and are held to the strictest of their limits. A finding
 * that was once present stays so, at its highest. Returns those that are. */
static finding_set pool_takes(const settings *s, const take *takes, finding_set signs, answer *a) {
    finding_set present = 0;
    for (int f = 0; f < s->findings; f++) {
        double sum = 0, sure = 0, absent_under = 1, present_from = 0;
        for (int i = 0, usable = 0; i < a->takes; i++) {
            if (takes[i].fault != NO_FAULT) continue;
            int limit = GREATER(0, takes[i].source) * s->findings + f;
            absent_under = fmin(absent_under, s->absent[limit]);
            present_from = fmax(present_from, s->present[limit]);
            sum += odds_of(takes[i].findings[f]);
            usable++;
            a->findings[f] = sum / usable / (1 + sum / usable);
            if (a->findings[f] >= present_from) sure = fmax(sure, a->findings[f]);
        }
        if (sure) a->findings[f] = sure, present |= ONLY(f);
        else if (a->findings[f] < absent_under && !HAS(signs, f)) a->absent |= ONLY(f);
        if (!absent_under) a->incurable |= ONLY(f);
    }
    return present;
}

/* Returns how many takes are usable. */
static int gather_numbers(const settings *s, const take *takes, answer *a) {
    const take *last = &takes[a->takes - 1];
    int usable = 0;
    for (const take *t = takes; t <= last; t++) usable += t->fault == NO_FAULT;
    for (const take *t = usable ? takes : last; t <= last; t++) {
        if (usable && t->fault != NO_FAULT) continue;
        a->judged_s += t->judged_s;
        for (int i = 0; i < MEASURES; i++) a->measures[i] += t->measures[i] / GREATER(1, usable);
        a->source = GREATER(a->source, t->source);
        a->validated &= s->source_validated[GREATER(0, t->source)] != 0;
        if (t->rate) a->rate = t->rate;
    }
    a->usable = usable > 0;
    a->moved = last->moved;
    a->judged_s = in_millis(a->judged_s);
    a->start_s = in_millis(last->start_s);
    a->end_s = in_millis(last->end_s);
    return usable;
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

/* Ask again only if that could help, and refer only for a doubt about the person. */
static void leave_unanswered(const settings *s, const take *last, int usable, finding_set signs,
                             answer *a) {
    bool sign = signs & ~a->incurable;
    a->why = a->cause = last->fault == NO_FAULT ? LOW_CONFIDENCE : last->fault;
    if ((a->absent | a->incurable) == all_findings(s)) {
        a->decision = EDGEUQ_PARTIAL;
        a->why = a->cause = CANNOT_RULE_OUT;
    } else if (a->takes < EDGEUQ_MAX_TAKES) {
        a->decision = EDGEUQ_RERECORD;
        if (sign && last->fault == NO_FAULT && !(signs_in(s, last) & ~a->incurable))
            a->why = TAKES_DISAGREE;
    } else {
        bool doubtful = sign || (usable >= s->least_takes_to_refer && !a->incurable);
        a->decision = doubtful ? EDGEUQ_REFER : EDGEUQ_PARTIAL;
        a->why = ATTEMPTS_EXHAUSTED;
    }
}

INTERNAL void decide(const settings *s, const take *takes, int count, double age_years, answer *a) {
    const take *last = &takes[count - 1];
    *a = (answer){.why = NO_FAULT,
                  .cause = NO_FAULT,
                  .label = -1,
                  .takes = count,
                  .source = -1,
                  .validated = true,
                  .findings = a->findings,
                  .probabilities = a->probabilities,
                  .said_counts = a->said_counts,
                  .counts = a->counts,
                  .bouts = a->bouts,
                  .per_hour = a->per_hour,
                  .events = a->events};
    memcpy(a->findings, last->findings, (size_t)s->findings * sizeof *a->findings);
    int usable = gather_numbers(s, takes, a);
    a->fast = is_fast(s, a->rate, age_years);
    if (last->has_totals) gather_totals(s, takes, a);
    if (!s->on_chest) a->measures[QUALITY] = NAN;
    finding_set signs = 0, likely = 0;
    for (const take *t = takes; t <= last; t++) signs |= signs_in(s, t);
    a->sign = signs;
    finding_set sure = usable ? pool_takes(s, takes, signs, a) : 0;
    for (int f = 0; f < s->findings; f++) likely |= a->findings[f] >= EVEN_ODDS ? ONLY(f) : 0;
    class_probabilities(s, a->findings, a->probabilities);

    if (sure || a->absent == all_findings(s)) {
        a->decision = EDGEUQ_ACCEPT;
        a->label = class_of(s, sure, a->findings);
        a->heard = s->class_findings[a->label];
        a->possible = likely & ~a->heard;
        a->confidence = confidence_in(s, a->findings, a->heard);
        for (int f = 0; f < s->findings; f++)
            if (HAS(a->heard, f)) locate_finding(s, a, takes, f);
        return;
    }
    leave_unanswered(s, last, usable, signs, a);
    a->confidence = confidence_in(s, a->findings, likely);
    for (int f = 0; f < s->findings; f++) add_events(s, a, last, f);
}
