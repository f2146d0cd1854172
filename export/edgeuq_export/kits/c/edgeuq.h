/* edgeuq: respiratory sound screening over onnxruntime's C API. C99.
 *
 * All memory is taken in edgeuq_open. A screener belongs to one thread at a time, which should not
 * be the audio callback's: about once a second a push runs the graph.
 */
#ifndef EDGEUQ_H
#define EDGEUQ_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define EDGEUQ_MAX_TAKES 3
#define EDGEUQ_MAX_EVENTS 1000 /* of each finding in a take; the likeliest are kept */

typedef struct edgeuq edgeuq;

typedef enum {
    EDGEUQ_OK = 0,
    EDGEUQ_BAD_ARGUMENT,
    EDGEUQ_BAD_RATE,
    EDGEUQ_BAD_SAMPLES,
    EDGEUQ_BAD_SETTINGS,
    EDGEUQ_NEWER_SETTINGS,
    EDGEUQ_WRONG_GRAPH,
    EDGEUQ_RUNTIME_FAILED,
    EDGEUQ_NO_MEMORY,
    EDGEUQ_NO_TAKES_LEFT
} edgeuq_status;

typedef enum { EDGEUQ_ACCEPT, EDGEUQ_RERECORD, EDGEUQ_REFER } edgeuq_decision;

typedef struct {
    double start_s, end_s, confidence;
    int finding; /* its place in finding_names */
} edgeuq_event;

/* Its pointers last until the next call on the screener. Unless the decision is EDGEUQ_ACCEPT, show
 * the person the message alone. The numbers are NaN where there was no sound to run the model on. */
typedef struct {
    edgeuq_decision decision;
    const char *label;   /* NULL unless accepted */
    const char *reason;  /* NULL if accepted, else such as "too_short" */
    const char *message; /* UTF-8, for the person recorded */
    int takes;
    double judged_s, confidence, aleatoric, epistemic, unfamiliarity, quality;
    int finding_count, class_count, event_count;
    const char *const *finding_names, *const *class_names;
    const double *findings, *probabilities; /* of each finding, and of each class */
    const edgeuq_event *events;             /* in order of time; none unless accepted */
} edgeuq_result;

/* From the bytes of model.onnx and decision.bin, which need not outlive the call. The rate is the
 * microphone's, from 1,000 to 768,000 Hz. */
edgeuq_status edgeuq_open(const void *graph, size_t graph_bytes, const void *settings,
                          size_t settings_bytes, int sample_rate, edgeuq **screener);

/* Any number of mono samples, floats in -1 to 1. A bad chunk is refused whole. */
edgeuq_status edgeuq_push(edgeuq *screener, const float *samples, size_t count);
edgeuq_status edgeuq_push_pcm16(edgeuq *screener, const int16_t *samples, size_t count);

/* Audio was lost, for up to a day; 0 if unknown. A splice would click like a crackle, so no window
 * spans a gap. */
edgeuq_status edgeuq_gap(edgeuq *screener, double seconds);

/* The answer for this take so far, which goes on. */
edgeuq_status edgeuq_peek(edgeuq *screener, edgeuq_result *result);

/* End the take, and give the answer for all takes. After EDGEUQ_RERECORD, push the next one. */
edgeuq_status edgeuq_finish(edgeuq *screener, edgeuq_result *result);

/* Forget all takes, for another person or another place on the chest. */
edgeuq_status edgeuq_reset(edgeuq *screener);

void edgeuq_close(edgeuq *screener);

const char *edgeuq_explain(edgeuq_status status);

/* How long a take should last. */
double edgeuq_take_s(const edgeuq *screener);

/* In place of audio, for the conformance vectors: one window's graph outputs (distances, frames,
 * quality, features, scores and uncertainty), or none for a silent one. */
edgeuq_status edgeuq_push_outputs(edgeuq *screener, int first_frame, double clipped_share,
                                  double silent_share, const float *outputs, size_t count);

#ifdef __cplusplus
}
#endif
#endif
