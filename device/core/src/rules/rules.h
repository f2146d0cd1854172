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

/* gates.c: what one window says, and whether it may be judged */

enum { ALEATORIC, EPISTEMIC, UNFAMILIARITY, QUALITY, MEASURES };

typedef struct {
    int64_t first_frame;
    refusal fault;
    bool has_sound; /* without it, what follows means nothing */
    double measures[MEASURES];
    double *scores;  /* of each finding, before calibration */
    double *chances; /* (frames, findings), calibrated */
} gated_window;

/* They follow one take, since the noise gate learns from it how loud a cough is there. */
typedef struct {
    double *scratch;
    double *events_db; /* a ring of the latest levels of windows with a cough */
    int64_t events;
    double noise_db; /* of the latest window */
} gates;

INTERNAL void lay_out_gates(const settings *s, gates *g, arena *memory);
INTERNAL void clear_gates(const settings *s, gates *g);
/* `outputs` is NULL for a silent window. */
INTERNAL void gate_window(const settings *s, gates *g, const window *raw, const float *outputs,
                          gated_window *gated);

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
    double dip, last_end, strongest;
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
    double log_odds_sum, largest_logit, largest_score;
    double *segment; /* a ring of the latest windows' scores */
} pooled_finding;

/* The samples under a series of overlapping spans, each counted once. */
typedef struct {
    int64_t samples, until;
} coverage;

typedef struct {
    int64_t windows;
    coverage covered;
    double sums[MEASURES];
    pooled_finding *findings;
} pool;

typedef struct {
    pool judged, heard; /* the windows that passed the gates, and all that had sound */
    int64_t faults[REFUSALS], first_seen[REFUSALS], windows;
    /* A whole take of a model that counts has totals. It times what lay under frames. */
    bool has_totals;
    coverage listening, listening_or_noisy;
    double start_s, end_s;
    /* What summarise_take makes of the above. The numbers are NaN where there was no sound. */
    refusal fault;
    bool sign;
    double *findings, measures[MEASURES], judged_s, noisy_s;
} take;

INTERNAL void lay_out_take(const settings *s, take *t, int room_for_events, arena *memory);
INTERNAL void clear_take(const settings *s, take *t, int most_listed, bool whole);
INTERNAL void add_window(const settings *s, take *t, const gated_window *gated);
INTERNAL double calibrated(const settings *s, int finding, double score);
INTERNAL double chance_in(const settings *s, const pool *p, int finding);
INTERNAL double seconds_until(const settings *s, coverage covered, double end_s);
INTERNAL double seconds_in(const settings *s, const pool *p, double end_s);

/* summary.c: whether a take can be used, and what it holds. A `fault` makes it unusable. */

INTERNAL void summarise_take(const settings *s, take *t, refusal fault);

/* decision.c: one or more takes to one answer */

typedef struct {
    edgeuq_decision decision;
    refusal why, cause; /* what the message says, and what was wrong with the last take */
    int label, takes, event_count;
    finding_set heard, possible;
    bool usable, sign;
    double start_s, end_s, judged_s, confidence, measures[MEASURES];
    double *findings, *probabilities;
    int64_t *said_counts;
    const take *counted; /* the one that the totals are of, or NULL */
    int64_t *counts, *bouts;
    double *per_hour;
    edgeuq_event *events; /* unless it is accepted, these are provisional */
} answer;

INTERNAL void lay_out_answer(const settings *s, answer *a, int room_for_events, arena *memory);
INTERNAL void decide(const settings *s, const take *takes, int count, answer *a);
/* The class with the most of these findings and no other. `chances`, or else order, breaks ties. */
INTERNAL int class_of(const settings *s, finding_set findings, const double *chances);
INTERNAL double per_judged_hour(const settings *s, int64_t count, double judged_s);
INTERNAL const char *reason_for(const settings *s, refusal why);

/* examination.c: several sites to one answer */

typedef uint32_t site_set;

typedef struct {
    int count;
    char names[EDGEUQ_MAX_SITES][EDGEUQ_MAX_SITE_BYTES + 1];
    edgeuq_site shown[EDGEUQ_MAX_SITES];
    refusal whys[EDGEUQ_MAX_SITES];
    finding_set findings[EDGEUQ_MAX_SITES];
    double negatives[EDGEUQ_MAX_SITES];
    /* What examine_sites makes of the above. */
    edgeuq_decision decision;
    refusal why; /* of a referral */
    int label;
    finding_set heard;
    site_set abnormal, unsettled;
} chest;

INTERNAL bool keep_site(const settings *s, chest *c, const char *name, const answer *a);
INTERNAL void examine_sites(const settings *s, chest *c);

/* messages.c: what the person is told */

#define MAX_VALUES 12

typedef struct {
    char *room;
    const char *text;
    edgeuq_value values[MAX_VALUES];
    edgeuq_answer_details details;
} message;

INTERNAL size_t room_for_message(const settings *s);
INTERNAL void word_answer(const settings *s, const answer *a, message *m);
INTERNAL void word_examination(const settings *s, const chest *c, message *m);
/* `why` may be NULL. */
INTERNAL void word_state(const settings *s, edgeuq_state state, const char *why, message *m);

/* monitor.c: each window's answer to episodes, states and a summary. It ports
 * edgeuq/screening/monitor. */

typedef struct {
    bool is_open;
    edgeuq_event open;
    int64_t opened; /* in windows */
    double likely_s, announced_s;
} lasting_episode;

typedef void notice_sink(void *context, edgeuq_notice *notice, const char *why);

typedef struct {
    notice_sink *sink;
    void *context;
    lasting_episode *lasting;
    int64_t *counts, episodes, windows, accepted_windows, gaps;
    double *per_judged_hour, seconds[EDGEUQ_NOT_HEARING + 1], noisy_s, lost_s, until_s;
    edgeuq_state state;
    int unlike_windows;
    bool in_gap;
} monitor;

INTERNAL void lay_out_monitor(const settings *s, monitor *m, arena *memory);
INTERNAL void clear_monitor(const settings *s, monitor *m);
INTERNAL void monitor_window(const settings *s, monitor *m, const answer *a);
INTERNAL void announce_episode(monitor *m, edgeuq_event episode);
/* The sound has ended, for good or for a gap. */
INTERNAL void wind_up_monitor(const settings *s, monitor *m, double end_s);
INTERNAL void monitor_gap(monitor *m, double lost_s, double end_s);
INTERNAL void set_state(monitor *m, edgeuq_state state, const char *reason, const char *why);

#endif
