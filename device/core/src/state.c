/* Saving and restoring a screener. One walk over its fields writes, checks or reads them, so the
 * three cannot disagree. Every number is a little-endian float64, and nothing read is trusted. */
#include "screener.h"

#define STATE_VERSION 1
#define LARGEST_COUNT 1e13 /* far beyond any night, and safe to multiply by a stride */
#define LONGEST_S 1e8

typedef struct {
    char magic[4];
    uint32_t crc;            /* of all that follows it */
    uint32_t version, model; /* the model is the CRC-32 of its hash */
} state_header;

typedef enum { WRITING, CHECKING, READING } walk_mode;

typedef struct {
    walk_mode mode;
    unsigned char *to; /* NULL where only the length is wanted */
    const unsigned char *from;
    size_t at, size;
    bool failed;
} walk;

/* Returns the number that is written, or that is stored there. */
static COLD double pass_number(walk *w, double value) {
    if (w->mode == WRITING && w->to) memcpy(w->to + w->at, &value, sizeof value);
    w->failed |= w->mode != WRITING && w->size - w->at < sizeof value;
    if (w->failed) return 0;
    if (w->mode != WRITING) memcpy(&value, w->from + w->at, sizeof value);
    w->at += sizeof value;
    return value;
}

static COLD double pass_within(walk *w, double value, double least, double greatest) {
    value = pass_number(w, value);
    w->failed |= w->mode != WRITING && !(value >= least && value <= greatest);
    return w->failed ? least : value;
}

static void walk_reals(walk *w, double *values, int count) {
    for (int i = 0; i < count; i++) {
        double value = pass_number(w, values[i]);
        if (w->mode == READING) values[i] = value;
    }
}

static void walk_bounded(walk *w, double *values, int count, double greatest) {
    for (int i = 0; i < count; i++) {
        double value = pass_within(w, values[i], 0, greatest);
        if (w->mode == READING) values[i] = value;
    }
}

static void walk_wholes(walk *w, int64_t *values, int count, double least) {
    for (int i = 0; i < count; i++) {
        double value = pass_within(w, (double)values[i], least, LARGEST_COUNT);
        if (w->mode == READING) values[i] = (int64_t)value;
    }
}

/* A field of any whole type. The walk's `last` is then its value, even while checking. */
#define SMALL(field, least, greatest)                                                              \
    (last = (int)pass_within(w, field, least, greatest), w->mode == READING ? (field = last) : 0)
#define YES_NO(field) SMALL(field, 0, 1)
#define NUMBER(field) walk_reals(w, &field, 1)
#define SECONDS(field) walk_bounded(w, &field, 1, LONGEST_S)
#define CHANCE(field) walk_bounded(w, &field, 1, 1)
#define COUNT(field) walk_wholes(w, &field, 1, 0)
#define PLACE(field) walk_wholes(w, &field, 1, -LARGEST_COUNT)

static void walk_run(walk *w, frame_run *run) {
    CHANCE(run->peak), PLACE(run->start), PLACE(run->end);
}

/* A screener that lists fewer events keeps the first of them. */
static void walk_tracker(walk *w, tracker *t) {
    int last, listed = (int)pass_within(w, t->listed, 0, INT32_MAX);
    if (w->mode == READING) t->listed = LESSER(listed, t->most_listed);
    for (int i = 0; i < listed && !w->failed; i++)
        walk_run(w, i < t->listed ? &t->list[i] : &(frame_run){0, 0, 0});
    walk_run(w, &t->open), walk_run(w, &t->likeliest), YES_NO(t->is_open);
    COUNT(t->count), COUNT(t->bouts), PLACE(t->next_frame), PLACE(t->dip_frame);
    NUMBER(t->dip), NUMBER(t->last_end);
}

static void walk_coverage(walk *w, coverage *c) { COUNT(c->samples), PLACE(c->until); }

static COLD void walk_pool(walk *w, const settings *s, pool *p) {
    COUNT(p->windows), walk_coverage(w, &p->covered), walk_reals(w, p->sums, MEASURES);
    walk_reals(w, p->distances, s->sources - 1);
    for (pooled_finding *own = p->findings; own < p->findings + s->findings; own++) {
        walk_tracker(w, &own->events), NUMBER(own->soft_sum), NUMBER(own->largest_score);
        walk_reals(w, own->segment, s->segment_windows);
    }
}

static void walk_take(walk *w, const settings *s, take *t) {
    int last, rates = 0;
    walk_pool(w, s, &t->judged), walk_pool(w, s, &t->heard);
    walk_wholes(w, t->faults, LOW_CONFIDENCE, 0), walk_wholes(w, t->first_seen, LOW_CONFIDENCE, 0);
    COUNT(t->windows), walk_coverage(w, &t->listening), walk_coverage(w, &t->listening_or_noisy);
    SECONDS(t->end_s), SMALL(t->moved, -1, 1);
    for (int rate = 1; rate <= MAX_BREATHS; rate++) rates = t->rates[rate] ? rate : rates;
    SMALL(rates, 0, MAX_BREATHS), walk_wholes(w, t->rates + 1, last, 0);
}

static void walk_site(walk *w, const settings *s, site *at) {
    int last, length = (int)pass_within(w, (double)strlen(at->name), 1, EDGEUQ_MAX_SITE_BYTES);
    if (w->mode == WRITING && w->to) memcpy(w->to + w->at, at->name, (size_t)length);
    w->failed |= w->mode != WRITING && w->size - w->at < (size_t)length;
    if (w->mode == READING)
        *at = (site){.absent = 0}, memcpy(at->name, w->from + w->at, (size_t)length);
    w->at += w->failed ? 0 : (size_t)length;
    SMALL(at->decision, 0, EDGEUQ_PARTIAL), SMALL(at->why, 0, NO_FAULT);
    SMALL(at->label, -1, s->classes - 1), SMALL(at->source, 0, s->sources - 1);
    SMALL(at->rate, 0, MAX_BREATHS), YES_NO(at->usable), YES_NO(at->validated),
        NUMBER(at->negative);
    for (int f = 0; f < s->findings; f++)
        if (pass_within(w, HAS(at->absent, f), 0, 1) && w->mode == READING) at->absent |= ONLY(f);
}

static void walk_occasions(walk *w, const settings *s, occasions *o) {
    COUNT(o->count), NUMBER(o->last_s), walk_reals(w, o->starts_s, s->kept_occasions);
    walk_reals(w, o->levels_db, s->kept_occasions);
}

static void walk_noise(walk *w, const settings *s, noise_gate *g) {
    int last;
    NUMBER(g->cough_db), walk_occasions(w, s, &g->coughs), walk_occasions(w, s, &g->small_sounds);
    walk_reals(w, g->windows_db, s->kept_occasions), COUNT(g->cough_windows), COUNT(g->waiting);
    NUMBER(g->noise_db), NUMBER(g->floor_db), NUMBER(g->coughs_noise_db), NUMBER(g->waiting_db),
        NUMBER(g->last_frame);
    SMALL(g->moved, -1, 1), SMALL(g->spoiled, 0, s->most_spoiled_lead);
}

static void walk_monitor(walk *w, const settings *s, monitor *m) {
    int last;
    for (int f = 0; f < s->findings; f++) {
        stretch *own = &m->stretches[f];
        if (w->mode == READING) own->open.finding = f;
        YES_NO(own->is_open), SECONDS(own->open.start_s), SECONDS(own->open.end_s);
        CHANCE(own->open.confidence), COUNT(own->opened), COUNT(own->count);
        SECONDS(own->likely_s), SECONDS(own->announced_s), COUNT(m->counts[f]);
    }
    COUNT(m->episodes), COUNT(m->windows), COUNT(m->accepted_windows), COUNT(m->gaps);
    walk_bounded(w, m->seconds, EDGEUQ_NOT_HEARING + 1, LONGEST_S);
    SECONDS(m->noisy_s), SECONDS(m->lost_s), SECONDS(m->until_s);
    SMALL(m->state, 0, EDGEUQ_NOT_HEARING), SMALL(m->unlike_windows, 0, s->steady_windows);
    SMALL(m->fault, 0, NO_FAULT), YES_NO(m->in_gap);
    if (!pass_within(w, !isnan(m->started_at), 0, 1)) return;
    double started_at = pass_within(w, m->started_at, -LONGEST_S, LATEST_TIME);
    if (w->mode == READING) m->started_at = started_at;
    walk_bounded(w, m->minute.seconds, EDGEUQ_NOT_HEARING + 1, LONGEST_S);
    SECONDS(m->minute.noisy_s), SECONDS(m->minute_start_s), SMALL(m->minute_cause, 0, NO_FAULT);
    SMALL(m->minute.breaths_per_minute, 0, MAX_BREATHS);
}

static COLD void walk_screener(walk *w, edgeuq *e) {
    const settings *s = &e->s;
    int last;
    SMALL(e->mode, 0, MONITORED);
    bool monitors = last != JUDGING_TAKES;
    YES_NO(e->failed), NUMBER(e->age_years),
        SMALL(e->takes_done, 0, monitors ? 0 : EDGEUQ_MAX_TAKES);
    for (int i = 0, count = LESSER(last + 1, EDGEUQ_MAX_TAKES); i < count; i++)
        walk_take(w, s, &e->takes[i]);
    SMALL(e->chest.count, 0, EDGEUQ_MAX_SITES);
    for (int i = 0; i < last; i++) walk_site(w, s, &e->chest.sites[i]);
    if (!s->on_chest) walk_noise(w, s, &e->gates.noise);
    if (monitors) walk_monitor(w, s, &e->monitor);
}

static state_header header_for(const edgeuq *e, const unsigned char *state, size_t size) {
    size_t unchecked = offsetof(state_header, version);
    return (state_header){"EDUS", checksum(state + unchecked, size - unchecked), STATE_VERSION,
                          checksum((const unsigned char *)e->s.hash, strlen(e->s.hash))};
}

size_t edgeuq_save(const edgeuq *screener, void *state, size_t size) {
    if (!screener || screener->telling) return 0;
    edgeuq *e = (edgeuq *)screener; /* Writing only reads it. */
    walk w = {.mode = WRITING, .at = sizeof(state_header)};
    walk_screener(&w, e);
    if (!state || size < w.at) return w.at;
    w = (walk){.mode = WRITING, .to = state, .at = sizeof(state_header)};
    walk_screener(&w, e);
    for (int pass = 0; pass < 2; pass++) { /* The checksum covers the rest of the header too. */
        state_header header = header_for(e, state, pass ? w.at : sizeof header);
        memcpy(state, &header, sizeof header);
    }
    return w.at;
}

INTERNAL edgeuq_status read_state(edgeuq *e, const unsigned char *state, size_t size) {
    state_header header;
    if (size < sizeof header) return EDGEUQ_BAD_STATE;
    memcpy(&header, state, sizeof header);
    state_header own = header_for(e, state, size);
    if (memcmp(&header, &own, offsetof(state_header, version))) return EDGEUQ_BAD_STATE;
    if (header.version != own.version || header.model != own.model) return EDGEUQ_OTHER_STATE;
    walk w = {.mode = CHECKING, .from = state, .at = sizeof header, .size = size};
    walk_screener(&w, e);
    if (w.failed || w.at != size) return EDGEUQ_BAD_STATE;
    edgeuq_reset(e);
    w = (walk){.mode = READING, .from = state, .at = sizeof header, .size = size};
    walk_screener(&w, e);
    for (int i = 0; i < e->takes_done; i++) summarise_take(&e->s, &e->takes[i], NO_FAULT, 0);
    return EDGEUQ_OK;
}
