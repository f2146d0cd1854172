/* From the graph's outputs to an answer. Each file ports its namesake in edgeuq/screening. */
#ifndef EDGEUQ_RULES_H
#define EDGEUQ_RULES_H

#include "../audio/audio.h"
#include "../text.h"

#define EVEN_ODDS 0.5
#define LEAST_CHANCE 1e-15 /* keeps odds finite */
#define TIME_DECIMALS 3

static inline double sigmoid(double x) { return 1 / (1 + exp(-x)); }
static inline double odds_of(double chance) { return chance / fmax(1 - chance, LEAST_CHANCE); }
static inline double log_add(double a, double b) { return fmax(a, b) + log1p(exp(-fabs(a - b))); }
static inline double in_millis(double seconds) { return rounded(seconds, TIME_DECIMALS); }

/* noise.c: whether a room's noise could hide this person's usual cough */

/* Rings of one kind of sound's separate times. */
typedef struct {
    double starts_s[MAX_OCCASIONS], levels_db[MAX_OCCASIONS], last_s;
    int64_t count;
} occasions;

typedef struct {
    double cough_db; /* of a sound check, or NaN */
    occasions coughs, small_sounds;
    double windows_db[MAX_OCCASIONS]; /* a ring, of the windows with a cough */
    double noise_db, floor_db, coughs_noise_db, waiting_db, last_frame;
    int64_t cough_windows, waiting, moved;
    int spoiled; /* how far spoiled windows have lately outweighed the rest */
} noise_gate;

INTERNAL void clear_noise_gate(noise_gate *g, double cough_db);
INTERNAL void interrupt_noise(noise_gate *g);
/* `vouched` gets how many windows before this one it shows were heard after all. */
INTERNAL bool noise_hides(const settings *s, noise_gate *g, const window *raw,
                          const double *chances, int *vouched);
INTERNAL edgeuq_check checked_sound(const settings *s, const noise_gate *g, int64_t coughs);

/* gates.c: what one window says, and whether it may be judged */

enum { ALEATORIC, EPISTEMIC, UNFAMILIARITY, QUALITY, MEASURES };

typedef struct {
    int64_t first_frame;
    refusal fault;
    int vouched;
    bool has_sound; /* without it, what follows means nothing */
    double measures[MEASURES];
    double *scores;    /* of each finding, before calibration */
    double *chances;   /* (frames, findings), calibrated */
    double *distances; /* from each source that has a region */
} gated_window;

/* They follow one take, since the noise gate learns from it how loud a cough is there. */
typedef struct {
    double *scratch;
    noise_gate noise;
} gates;

INTERNAL void lay_out_gates(const settings *s, gates *g, arena *memory);
/* `outputs` is NULL for a silent window. */
INTERNAL void gate_window(const settings *s, gates *g, const window *raw, const float *outputs,
                          gated_window *gated);

/* breathing.c: the breathing rate, which is 0 where it cannot be told */

#define BREATH_COLUMNS (BREATH_BANDS + 2)

/* The latest block of unbroken sound. */
typedef struct {
    float (*ring)[BREATH_COLUMNS], (*rows)[BREATH_COLUMNS], *lags;
    int64_t strides, fresh;
} breath_block;

INTERNAL void lay_out_breaths(const settings *s, breath_block *b, arena *memory);
INTERNAL void add_breaths(const settings *s, breath_block *b, const window *raw, int fresh,
                          bool judged);
/* That of the block, if it holds strides that no rate has been taken from. */
INTERNAL int latest_rate(const settings *s, breath_block *b);
INTERNAL int is_fast(const settings *s, int rate, double age_years);

/* events.c: frames' chances to timed events */

typedef struct {
    double peak;
    int64_t start, end; /* the first frame, and the one after the last */
} frame_run;

typedef void event_sink(void *context, edgeuq_event event);

typedef struct {
    int finding, listed, most_listed;
    frame_run *list, open, likeliest;
    bool is_open;
    int64_t count, bouts, next_frame, dip_frame;
    double dip, last_end;
    event_sink *sink; /* if there is one, it is told of each event as it ends */
    void *context;
} tracker;

INTERNAL void clear_tracker(const settings *s, tracker *t, int finding, int most_listed);
INTERNAL void track_window(const settings *s, tracker *t, const gated_window *gated);
INTERNAL void close_event(const settings *s, tracker *t);
INTERNAL bool is_in_event(const settings *s, const tracker *t);
/* These two count the event that is going on too. */
INTERNAL int64_t events_in(const settings *s, const tracker *t);
INTERNAL int64_t bouts_in(const settings *s, const tracker *t);
INTERNAL edgeuq_event timed_event(const settings *s, frame_run run, int finding);

/* pooling.c: many windows to one body of evidence */

typedef struct {
    tracker events;
    double soft_sum, largest_score;
    double *segment; /* a ring of the latest windows' scores */
} pooled_finding;

/* The samples under a series of overlapping spans, each counted once. */
typedef struct {
    int64_t samples, until;
} coverage;

typedef struct {
    int64_t windows;
    coverage covered;
    double sums[MEASURES], *distances;
    pooled_finding *findings;
} pool;

typedef struct {
    pool judged, heard; /* the windows that passed the gates, and all that had sound */
    int64_t faults[REFUSALS], first_seen[REFUSALS], windows;
    /* A whole take of a model that counts has totals. It times what lay under frames. */
    bool has_totals;
    coverage listening, listening_or_noisy;
    double start_s, end_s;
    int64_t rates[MAX_BREATHS + 1]; /* how many blocks had each breathing rate */
    /* What summarise_take makes of the above. The numbers are NaN where there was no sound. */
    refusal fault;
    int source, rate, moved;
    double *findings, *peaks, measures[MEASURES], judged_s, noisy_s;
} take;

INTERNAL void lay_out_take(const settings *s, take *t, int room_for_events, arena *memory);
INTERNAL void clear_take(const settings *s, take *t, int most_listed, bool whole);
INTERNAL void add_window(const settings *s, take *t, const gated_window *gated);
/* These two are calibrated, but lack the source's offset. */
INTERNAL double logit_in(const settings *s, const pool *p, int finding);
INTERNAL double peak_logit_in(const settings *s, const pool *p, int finding);
INTERNAL int source_of(const settings *s, const pool *p);
/* The first sample under a window's frames, and in `size` how many they cover. */
INTERNAL int64_t frames_span(const settings *s, int64_t first_frame, int64_t *size);
INTERNAL double seconds_until(const settings *s, coverage covered, double end_s);
INTERNAL double seconds_in(const settings *s, const pool *p, double end_s);

/* summary.c: whether a take can be used, and what it holds. A `fault` makes it unusable.
 * `latest` is the breathing rate of a block that has not ended. */

INTERNAL void summarise_take(const settings *s, take *t, refusal fault, int latest);

/* decision.c: one or more takes to one answer */

typedef struct {
    edgeuq_decision decision;
    refusal why, cause; /* what the message says, and what was wrong with the last take */
    int label, takes, event_count, source, rate, fast, moved;
    finding_set heard, possible, absent, incurable;
    bool usable, sign, validated;
    double start_s, end_s, judged_s, confidence, measures[MEASURES];
    double *findings, *probabilities;
    int64_t *said_counts;
    const take *counted; /* the one that the totals are of, or NULL */
    int64_t *counts, *bouts;
    double *per_hour;
    edgeuq_event *events; /* unless it is accepted, these are provisional */
} answer;

INTERNAL void lay_out_answer(const settings *s, answer *a, int room_for_events, arena *memory);
INTERNAL void decide(const settings *s, const take *takes, int count, double age_years, answer *a);
INTERNAL finding_set all_findings(const settings *s);
/* The class with the most of these findings and no other. `chances`, or else order, breaks ties. */
INTERNAL int class_of(const settings *s, finding_set findings, const double *chances);
INTERNAL double per_judged_hour(const settings *s, int64_t count, double judged_s);
INTERNAL const char *reason_for(const settings *s, refusal why);

/* examination.c: several sites to one answer */

typedef uint32_t site_set;

typedef struct {
    char name[EDGEUQ_MAX_SITE_BYTES + 1];
    edgeuq_decision decision;
    refusal why;
    int label, source, rate;
    finding_set absent;
    bool usable, validated;
    double negative;
} site;

typedef struct {
    int count;
    site sites[EDGEUQ_MAX_SITES];
    /* What examine_sites makes of the above. */
    edgeuq_site shown[EDGEUQ_MAX_SITES];
    edgeuq_decision decision;
    int label, rate, fast;
    finding_set heard, absent;
    bool usable, incurable, validated;
    site_set abnormal, unsettled;
} chest;

static inline finding_set heard_at(const settings *s, const site *at) {
    return at->label < 0 ? 0 : s->class_findings[at->label];
}

INTERNAL bool keep_site(const settings *s, chest *c, const char *name, const answer *a);
INTERNAL void examine_sites(const settings *s, chest *c, double age_years);

/* messages.c: what the person is told */

#define MAX_VALUES 12

typedef struct {
    char *room;
    const char *text;
    edgeuq_value values[MAX_VALUES];
    edgeuq_verdict verdicts[MAX_NAMES];
    edgeuq_answer_details details;
} message;

static inline edgeuq_verdict verdict_of(finding_set heard, finding_set absent, int f) {
    return HAS(heard, f) ? EDGEUQ_PRESENT : HAS(absent, f) ? EDGEUQ_ABSENT : EDGEUQ_UNSURE;
}

INTERNAL size_t room_for_message(const settings *s);
INTERNAL void word_answer(const settings *s, const answer *a, message *m);
INTERNAL void word_examination(const settings *s, const chest *c, message *m);
/* `why` may be NULL. */
INTERNAL void word_state(const settings *s, edgeuq_state state, const char *why, message *m);

/* monitor.c: each window's answer to episodes, states and a summary. It ports
 * edgeuq/screening/monitor. */

/* An episode of a finding that lasts, or a bout of one that is counted. */
typedef struct {
    bool is_open;
    edgeuq_event open;
    int64_t opened, count; /* the window in which an episode began, and the coughs in a bout */
    double likely_s, announced_s;
} stretch;

typedef void notice_sink(void *context, edgeuq_notice *notice, const char *why);

typedef struct {
    const settings *s;
    notice_sink *sink;
    void *context;
    stretch *stretches;
    int64_t *counts, episodes, windows, accepted_windows, gaps;
    double *per_judged_hour, seconds[EDGEUQ_NOT_HEARING + 1], noisy_s, lost_s, until_s;
    edgeuq_state state;
    int unlike_windows;
    refusal fault; /* of the last window, whose time is not yet accounted for */
    bool in_gap;
    /* diary.c */
    double started_at; /* NaN with no clock */
    edgeuq_minute minute;
    double minute_start_s;
    refusal minute_cause;
} monitor;

INTERNAL void lay_out_monitor(const settings *s, monitor *m, arena *memory);
INTERNAL void clear_monitor(const settings *s, monitor *m);
INTERNAL void monitor_window(monitor *m, const gated_window *gated, const answer *a);
INTERNAL void announce_episode(monitor *m, edgeuq_event episode);
/* The sound has ended, for good or for a gap. */
INTERNAL void wind_up_monitor(monitor *m, double end_s);
INTERNAL void spend_unjudged(monitor *m, double until_s);
INTERNAL void monitor_gap(monitor *m, double lost_s, double end_s);
INTERNAL void set_state(monitor *m, edgeuq_state state, const char *reason, const char *why,
                        double at_s);

/* diary.c: time by the clock's minutes, and bouts */

/* All the time since the last call goes down to one state. A gap has EMPTY as its cause. */
INTERNAL void spend_time(monitor *m, double until_s, edgeuq_state state, refusal cause);
INTERNAL void end_minute(monitor *m);
INTERNAL void add_to_bout(monitor *m, edgeuq_event cough);
/* Those that no cough from `start_s` on could join. */
INTERNAL void end_bouts(monitor *m, double start_s);

#endif
