/* What JavaScript cannot do with edgeuq.h alone: read a struct, or pass a function. */
#include <stdlib.h>

#include "edgeuq.h"

#define EXPORT(name) __attribute__((export_name(#name)))

__attribute__((import_module("env"), import_name("noticed"))) void noticed(void);

/* Each screener has an instance of the module to itself. */
static edgeuq *screener;

static void listener(void *context, const edgeuq_notice *notice) { noticed(); }

/* JavaScript would cut 44100.5 down to a whole number without a word. */
static int whole(double rate) { return rate > 0 && rate < 1e9 && rate == (int)rate ? (int)rate : 0; }

EXPORT(allocate) void *web_allocate(size_t bytes) { return malloc(bytes + 1); }
EXPORT(release) void web_release(void *block) { free(block); }
EXPORT(explain) const char *web_explain(int status) { return edgeuq_explain(status); }
EXPORT(json) size_t web_json(char *text, size_t size) { return edgeuq_json(screener, text, size); }

EXPORT(open) int web_open(void *graph, size_t graph_bytes, void *model, size_t bytes, double rate) {
    edgeuq_options options = {.sample_rate = whole(rate), .max_events = EDGEUQ_MAX_EVENTS};
    return graph ? edgeuq_open(graph, graph_bytes, model, bytes, whole(rate), &screener)
                 : edgeuq_open_model(model, bytes, &options, &screener);
}

EXPORT(name) const char *web_name(void) { return edgeuq_info(screener)->name; }
EXPORT(sensor) const char *web_sensor(void) { return edgeuq_info(screener)->sensor; }
EXPORT(kernels) const char *web_kernels(void) { return edgeuq_info(screener)->kernels; }
EXPORT(counted) int web_counted(void) { return edgeuq_info(screener)->counted; }
EXPORT(takeSeconds) double web_take_s(void) { return edgeuq_take_s(screener); }

EXPORT(push) int web_push(float *samples, size_t count) { return edgeuq_push(screener, samples, count); }
EXPORT(gap) int web_gap(double seconds) { return edgeuq_gap(screener, seconds); }
EXPORT(outage) int web_outage(double seconds) { return edgeuq_outage(screener, seconds); }
EXPORT(resume) int web_resume(double rate) { return edgeuq_resume(screener, whole(rate)); }
EXPORT(discard) int web_discard(void) { return edgeuq_discard(screener); }
EXPORT(reset) int web_reset(void) { return edgeuq_reset(screener); }
EXPORT(keepSite) int web_keep_site(const char *name) { return edgeuq_keep_site(screener, name); }
EXPORT(monitor) int web_monitor(void) { return edgeuq_monitor(screener, listener, NULL); }

EXPORT(pushPcm16) int web_push_pcm16(int16_t *samples, size_t count) {
    return edgeuq_push_pcm16(screener, samples, count);
}

EXPORT(pushOutputs) int web_outputs(int frame, double clipped, double silent, float *outputs, size_t count) {
    return edgeuq_push_outputs(screener, frame, clipped, silent, outputs, count);
}

/* These answers are read as JSON. */
EXPORT(peek) int web_peek(void) { return edgeuq_peek(screener, &(edgeuq_result){0}); }
EXPORT(finish) int web_finish(void) { return edgeuq_finish(screener, &(edgeuq_result){0}); }
EXPORT(examine) int web_examine(void) { return edgeuq_examine(screener, &(edgeuq_examination){0}); }
EXPORT(summarise) int web_summarise(void) { return edgeuq_summarise(screener, &(edgeuq_summary){0}); }

/* The checksum of the sources, by which scripts/build-wasm knows a build that is out of date. */
EXPORT(stamp) const char *web_stamp(void) { return STAMP; }
