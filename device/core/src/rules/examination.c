/* Several sites on one chest. A finding at one is never outvoted by the others. */
#include "rules.h"

INTERNAL bool keep_site(const settings *s, chest *c, const char *name, const answer *a) {
    int site = 0;
    while (site < c->count && strcmp(c->names[site], name)) site++;
    if (site == EDGEUQ_MAX_SITES) return false;
    c->count = GREATER(c->count, site + 1);
    memmove(c->names[site], name, strlen(name) + 1);
    const char *label = a->label < 0 ? NULL : text_at(s->class_names, a->label);
    c->shown[site] = (edgeuq_site){c->names[site], a->decision, label, reason_for(s, a->why)};
    c->findings[site] = a->heard;
    c->whys[site] = a->why;
    c->negatives[site] = a->usable && !a->sign ? a->probabilities[s->negative] : 0;
    return true;
}

/* Whether the sites are negative as a whole, though some are unsure alone. */
static bool clear_together(const settings *s, const chest *c) {
    double least = 1, sum = 0;
    for (int i = 0; i < c->count; i++) {
        least = fmin(least, c->negatives[i]);
        sum += c->negatives[i];
    }
    return s->accept_examination < 1 && c->count >= s->least_sites && least >= EVEN_ODDS &&
           sum / c->count >= s->accept_examination;
}

INTERNAL void examine_sites(const settings *s, chest *c) {
    bool referred = false;
    c->why = NO_USABLE_SOUND;
    c->heard = c->abnormal = c->unsettled = 0;
    for (int i = 0; i < c->count; i++) {
        c->heard |= c->findings[i];
        if (c->findings[i]) c->abnormal |= 1u << i;
        if (c->shown[i].decision != EDGEUQ_ACCEPT) c->unsettled |= 1u << i;
        referred |= c->shown[i].decision == EDGEUQ_REFER;
        if (c->whys[i] == ATTEMPTS_EXHAUSTED) c->why = ATTEMPTS_EXHAUSTED;
    }
    if (!c->heard && clear_together(s, c)) c->unsettled = 0;
    c->decision = c->heard || !c->unsettled ? EDGEUQ_ACCEPT
                  : referred                ? EDGEUQ_REFER
                                            : EDGEUQ_RERECORD;
    c->label = c->decision == EDGEUQ_ACCEPT ? class_of(s, c->heard, NULL) : -1;
}
