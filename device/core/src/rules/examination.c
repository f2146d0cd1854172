/* Several sites on one chest. A finding at one is never outvoted by the others. */
#include "rules.h"

INTERNAL bool keep_site(const settings *s, chest *c, const char *name, const answer *a) {
    int place = 0;
    while (place < c->count && strcmp(c->sites[place].name, name)) place++;
    if (place == EDGEUQ_MAX_SITES) return false;
    c->count = GREATER(c->count, place + 1);
    site kept = {.decision = a->decision,
                 .why = a->why,
                 .label = a->label,
                 .source = GREATER(0, a->source),
                 .rate = a->rate,
                 .absent = a->absent,
                 .usable = a->usable,
                 .validated = a->validated,
                 .negative = a->usable && !a->sign ? a->probabilities[s->negative] : 0};
    memcpy(kept.name, name, strlen(name));
    c->sites[place] = kept;
    return true;
}

/* Whether the sites are negative as a whole, though some are unsure alone. */
static bool clear_together(const settings *s, const chest *c) {
    double least = 1, sum = 0, limit = 0;
    for (const site *at = c->sites; at < c->sites + c->count; at++) {
        least = fmin(least, at->negative);
        sum += at->negative;
        limit = fmax(limit, s->examination[at->source]);
    }
    return limit < 1 && c->count >= s->least_sites && least >= EVEN_ODDS && sum / c->count >= limit;
}

/* The lower median. */
static int rate_of_sites(const chest *c) {
    int total = 0, below = 0;
    for (int i = 0; i < c->count; i++) total += c->sites[i].rate > 0;
    for (int rate = 1; total && rate <= MAX_BREATHS; rate++) {
        for (int i = 0; i < c->count; i++) below += c->sites[i].rate == rate;
        if (below > (total - 1) / 2) return rate;
    }
    return 0;
}

INTERNAL void examine_sites(const settings *s, chest *c, double age_years) {
    bool referred = false, again = false;
    c->heard = c->abnormal = c->unsettled = 0;
    c->absent = all_findings(s);
    c->usable = c->incurable = false;
    c->validated = s->validated;
    for (int i = 0; i < c->count; i++) {
        const site *at = &c->sites[i];
        c->shown[i] = (edgeuq_site){at->name, at->decision,
                                    at->label < 0 ? NULL : text_at(s->class_names, at->label),
                                    reason_for(s, at->why)};
        c->heard |= heard_at(s, at);
        c->absent &= at->absent;
        if (heard_at(s, at)) c->abnormal |= 1u << i;
        if (at->decision != EDGEUQ_ACCEPT && at->why != CANNOT_RULE_OUT) c->unsettled |= 1u << i;
        referred |= at->decision == EDGEUQ_REFER && at->usable;
        again |= at->decision == EDGEUQ_RERECORD;
        c->usable |= at->usable;
        c->incurable |= at->why == CANNOT_RULE_OUT;
        c->validated &= at->validated || !at->usable;
    }
    if (!c->heard && clear_together(s, c)) {
        c->unsettled = 0;
        c->absent = all_findings(s);
    }
    c->decision = c->heard || c->absent == all_findings(s) ? EDGEUQ_ACCEPT
                  : referred                               ? EDGEUQ_REFER
                  : again                                  ? EDGEUQ_RERECORD
                                                           : EDGEUQ_PARTIAL;
    c->label = c->decision == EDGEUQ_ACCEPT ? class_of(s, c->heard, NULL) : -1;
    c->rate = rate_of_sites(c);
    c->fast = is_fast(s, c->rate, age_years);
}
