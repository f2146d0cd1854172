/* edgeuq: respiratory sound screening. C99, and nothing but libm.
 *
 * A screener is one open model. It judges takes (edgeuq_finish), examines several sites
 * (edgeuq_examine) or monitors for hours (edgeuq_monitor).
 *
 * All memory is taken when it opens, and there is no global state. A screener belongs to one thread
 * at a time, which should not be the audio callback's: about once a second a push runs the graph.
 * Texts are UTF-8. Pointers in an answer last until the next call that is given the screener, other
 * than those that take it as const.
 */
#ifndef EDGEUQ_H
#define EDGEUQ_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define EDGEUQ_VERSION "0.0.0-source"
#define EDGEUQ_MAX_TAKES 3
#define EDGEUQ_MAX_EVENTS 1000 /* the max_events of the bindings */
#define EDGEUQ_MAX_SITES 16
#define EDGEUQ_MAX_SITE_BYTES 63

typedef struct edgeuq edgeuq;

/* edgeuq_explain puts each of these into words. */
typedef enum {
    EDGEUQ_OK = 0,
    EDGEUQ_BAD_ARGUMENT,
    EDGEUQ_BAD_RATE,
    EDGEUQ_BAD_SAMPLES,
    EDGEUQ_BAD_SETTINGS,
    EDGEUQ_NEWER_SETTINGS,
    EDGEUQ_RUNTIME_FAILED = 7,
    EDGEUQ_NO_MEMORY,
    EDGEUQ_NO_TAKES_LEFT,
    EDGEUQ_OLDER_SETTINGS,
    EDGEUQ_OUT_OF_TURN,
    EDGEUQ_TOO_MANY_SITES,
    EDGEUQ_BAD_STATE,
    EDGEUQ_OTHER_STATE
} edgeuq_status;

const char *edgeuq_explain(edgeuq_status status);

/* Opening and closing */

/* Zero is the default of every field but the rate. */
typedef struct {
    int sample_rate; /* the microphone's, from 1,000 to 768,000 Hz */
    int max_events;  /* listed for each finding, 200 by default; the likeliest are kept */
    /* Read the model where it lies, as in flash, in place of copying it. It must then be aligned to
     * 8 bytes and outlive the screener. */
    int in_place;
    int fixed_rate; /* Keep no room for edgeuq_resume at another rate. */
    int portable;   /* Use no SIMD instructions. The answers are the same, bit for bit. */
    /* The caller's own memory, in place of the heap. edgeuq_memory_needed gives its size. */
    void *memory;
    size_t memory_bytes;
} edgeuq_options;

/* Open the bytes of a kit's decision.bin, which is the whole model. A damaged file gives
 * EDGEUQ_BAD_SETTINGS. After any failure *screener is NULL. */
edgeuq_status edgeuq_open_model(const void *model, size_t model_bytes,
                                const edgeuq_options *options, edgeuq **screener);

/* All that edgeuq_open_model would take with these options, but for 8 KB of stack. */
edgeuq_status edgeuq_memory_needed(const void *model, size_t model_bytes,
                                   const edgeuq_options *options, size_t *bytes);

/* NULL is allowed. The caller's own memory is free to use again after it. */
void edgeuq_close(edgeuq *screener);

typedef struct {
    const char *name, *hash, *sensor, *population;
    int validated, certified;
    int counted;     /* whether its findings are counted one by one, as coughs are */
    int sample_rate; /* the model's own, at which nothing is resampled */
    int finding_count, class_count;
    const char *const *finding_names, *const *class_names;
    const char *kernels; /* "portable", "avx2", "avx512", "neon" or "wasm" */
} edgeuq_model_info;

/* It lasts as long as the screener. */
const edgeuq_model_info *edgeuq_info(const edgeuq *screener);

/* The same as JSON, with `take_s`. It writes as edgeuq_json does. */
size_t edgeuq_info_json(const edgeuq *screener, char *text, size_t size);

/* How long a take should last. */
double edgeuq_take_s(const edgeuq *screener);

/* Sound in */

/* Any number of mono samples, floats in -1 to 1. A bad chunk is refused whole. */
edgeuq_status edgeuq_push(edgeuq *screener, const float *samples, size_t count);
edgeuq_status edgeuq_push_pcm16(edgeuq *screener, const int16_t *samples, size_t count);

/* Audio was lost, for up to a day; 0 if unknown. A splice would click like a crackle, so no window
 * spans a gap. */
edgeuq_status edgeuq_gap(edgeuq *screener, double seconds);

/* A gap in which the recorder is known to be dead or silenced: a monitor is at once not hearing.
 * Call it again as time passes. */
edgeuq_status edgeuq_outage(edgeuq *screener, double seconds);

/* The recorder has been opened again, as after an outage or a change of route. The new rate may be
 * the one that the screener was opened at, or any usual one from 8,000 to 48,000 Hz. Another may
 * give EDGEUQ_NO_MEMORY, which changes nothing. */
edgeuq_status edgeuq_resume(edgeuq *screener, int sample_rate);

/* The person */

/* With an age in years, a message says whether breathing is fast. A negative one means unknown. */
edgeuq_status edgeuq_set_age(edgeuq *screener, double years);

typedef struct {
    double cough_db; /* NaN if the check failed */
    const char *message;
} edgeuq_check;

/* End the sound that is under way as a sound check, and not as a take: half a minute in which the
 * person coughs a few times from the bed. If it worked, it is used from then on. It is for a
 * microphone's model that counts, before monitoring starts, and else gives EDGEUQ_OUT_OF_TURN. */
edgeuq_status edgeuq_sound_check(edgeuq *screener, edgeuq_check *check);

/* Use the cough_db of an earlier night's check. NaN means none. */
edgeuq_status edgeuq_set_sound_check(edgeuq *screener, double cough_db);

/* Takes */

/* EDGEUQ_PARTIAL ends a series with no label: the doubt is about the stethoscope or the room. */
typedef enum { EDGEUQ_ACCEPT, EDGEUQ_RERECORD, EDGEUQ_REFER, EDGEUQ_PARTIAL } edgeuq_decision;
typedef enum { EDGEUQ_UNSURE, EDGEUQ_ABSENT, EDGEUQ_PRESENT } edgeuq_verdict;

typedef struct {
    double start_s, end_s, confidence;
    int finding; /* its place in finding_names */
} edgeuq_event;

/* Unless the decision is EDGEUQ_ACCEPT, show the person only the message and the verdicts. The
 * numbers are NaN where there was no sound to run the model on. edgeuq_details has more. */
typedef struct {
    edgeuq_decision decision;
    const char *label;   /* NULL unless accepted */
    const char *reason;  /* NULL if accepted, else such as "too_short" */
    const char *message; /* for the person recorded */
    int takes;
    double judged_s, confidence, aleatoric, epistemic, unfamiliarity, quality;
    int finding_count, class_count, event_count;
    const char *const *finding_names, *const *class_names;
    const double *findings, *probabilities; /* of each finding, and of each class */
    const edgeuq_event *events;             /* in order of time; none unless accepted */
} edgeuq_result;

/* The answer for this take so far, which goes on. */
edgeuq_status edgeuq_peek(edgeuq *screener, edgeuq_result *result);

/* End the take, and give the answer for all takes. After EDGEUQ_RERECORD, push the next one.
 * It also ends monitoring, once the listener has been told of what was still going on. */
edgeuq_status edgeuq_finish(edgeuq *screener, edgeuq_result *result);

/* Forget the take that is under way, as after a fault of the microphone, and keep the finished
 * ones. While monitoring it gives EDGEUQ_OUT_OF_TURN. */
edgeuq_status edgeuq_discard(edgeuq *screener);

/* Forget all takes and sites, the age and the sound check, and stop monitoring. */
edgeuq_status edgeuq_reset(edgeuq *screener);

/* What goes into a message, such as "counts" and "3". A list has commas between them. */
typedef struct {
    const char *name, *value;
} edgeuq_value;

typedef struct {
    const char *message_id; /* with the values, all that an app needs to say it in its own words */
    int value_count;
    const edgeuq_value *values;
    const char *cause; /* finer than a result's reason, such as "noise"; NULL if accepted */
    /* Of each finding, however many events are listed. They are NULL unless the model counts,
     * though a monitor of any model has `counts` and `per_hour`, of its episodes. */
    const int64_t *counts, *bouts;
    const double *per_hour; /* of judged time; NaN if there was none */
    double noisy_s;         /* the time that was not judged because of noise, or NaN */
    const edgeuq_verdict *verdicts; /* of each finding */
    int breaths_per_minute;         /* 0 where it cannot tell */
    int fast_breathing, microphone_moved; /* 1, 0, or -1 where it is not known */
    const char *source; /* the labelled recordings that this one sounds like, or NULL */
    int validated;      /* whether the model is validated for that source */
} edgeuq_answer_details;

/* More about the latest result, examination or summary. NULL if there is none. */
const edgeuq_answer_details *edgeuq_details(const edgeuq *screener);

/* The latest result, check, examination, summary or notice as JSON, with Python's keys.
 * As snprintf does, it writes at most `size` bytes and gives the length of the whole text. */
size_t edgeuq_json(const edgeuq *screener, char *text, size_t size);

/* Examinations: several sites on one chest */

typedef struct {
    const char *name;
    edgeuq_decision decision;
    const char *label, *reason; /* as in a result */
} edgeuq_site;

typedef struct {
    edgeuq_decision decision;
    const char *label, *message;
    int site_count;
    const edgeuq_site *sites;
} edgeuq_examination;

/* Keep the answer for the finished takes under this name, in place of any that has it, and start
 * on the next site. With no finished take, or with one under way, it gives EDGEUQ_OUT_OF_TURN. */
edgeuq_status edgeuq_keep_site(edgeuq *screener, const char *name);

/* One answer for the sites that were kept. A finding at one is never outvoted by the others. With
 * no site, or with finished takes that were not kept, it gives EDGEUQ_OUT_OF_TURN. */
edgeuq_status edgeuq_examine(edgeuq *screener, edgeuq_examination *examination);

/* Monitoring: hours of sound, in constant memory */

typedef enum { EDGEUQ_LISTENING, EDGEUQ_CANNOT_TELL, EDGEUQ_NOT_HEARING } edgeuq_state;
/* The last three are a diary's, and come only after edgeuq_set_clock. */
typedef enum {
    EDGEUQ_EPISODE,
    EDGEUQ_STATE,
    EDGEUQ_DIARY,
    EDGEUQ_BOUT,
    EDGEUQ_MINUTE
} edgeuq_notice_type;

typedef struct {
    double seconds[EDGEUQ_NOT_HEARING + 1]; /* in each state; the time listening was judged */
    double noisy_s;                         /* a part of the time that it could not tell */
    const char *cause;                      /* of the latest time that was not judged, or NULL */
    int breaths_per_minute;                 /* 0 where it cannot tell */
} edgeuq_minute;

typedef struct {
    edgeuq_notice_type type;
    /* An episode is one cough, or one stretch of a lasting finding. Each is told once. */
    int64_t id; /* from 1 */
    edgeuq_event episode;
    const char *label;
    /* A change of state. A monitor starts as EDGEUQ_LISTENING. */
    edgeuq_state state;
    const char *reason; /* NULL, a result's reason, or "outage" */
    const char *message;
    double start_s;
    double time;   /* of start_s, in seconds since 1970; NaN with no clock */
    int64_t count; /* of a bout's coughs, whose span is in `episode` */
    edgeuq_minute minute;
} edgeuq_notice;

/* It runs inside a push, gap or finish, and may call only what takes the screener as const. */
typedef void edgeuq_listener(void *context, const edgeuq_notice *notice);

/* Forget all takes and sites, and start monitoring. The listener may be NULL. */
edgeuq_status edgeuq_monitor(edgeuq *screener, edgeuq_listener *listener, void *context);

/* Tell a monitor the time now, in seconds since 1970, and so start its diary. Store the edgeuq_json
 * of every notice as a line, and `edgeuq history --import` reads them. Call it again after
 * edgeuq_restore: the time that has passed, up to a day, is a gap. */
edgeuq_status edgeuq_set_clock(edgeuq *screener, double seconds);

typedef struct {
    edgeuq_result result; /* for all the sound so far */
    edgeuq_state state;
    int64_t windows, accepted_windows, episodes, gaps;
    const int64_t *counts;         /* the episodes of each finding */
    const double *per_judged_hour; /* the details' per_hour */
    double judged_share, listening_s, cannot_tell_s, not_hearing_s, lost_s;
    double noisy_s; /* the part of cannot_tell_s in which noise could have hidden a cough */
} edgeuq_summary;

/* At any time while monitoring, and after edgeuq_finish has ended it. */
edgeuq_status edgeuq_summarise(edgeuq *screener, edgeuq_summary *summary);

/* Surviving a restart */

/* Write the takes, the sites, the age, the sound check and a monitor's totals, with no audio. It
 * returns the length of the whole, and writes nothing if that is more than `size`. It changes
 * nothing, so call it as often as is handy, though not from a listener, where it returns 0. */
size_t edgeuq_save(const edgeuq *screener, void *state, size_t size);

/* Go on from what edgeuq_save wrote, as after a gap: the last second or two of sound, which no
 * window had yet covered, is not judged. The listener is for a monitor, and may be NULL. A damaged
 * state gives EDGEUQ_BAD_STATE, and one of another model or a newer kit EDGEUQ_OTHER_STATE. Neither
 * changes anything. */
edgeuq_status edgeuq_restore(edgeuq *screener, const void *state, size_t size,
                             edgeuq_listener *listener, void *context);

#ifdef __cplusplus
}
#endif
#endif
