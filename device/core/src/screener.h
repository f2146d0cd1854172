/* What an open model holds. */
#ifndef EDGEUQ_SCREENER_H
#define EDGEUQ_SCREENER_H

#include "rules/rules.h"

#define LATEST_TIME 1e11 /* seconds since 1970, which keeps a year to four digits */

typedef enum { JUDGING_TAKES, MONITORING, MONITORED } screener_mode;
typedef enum {
    SAID_NOTHING,
    SAID_RESULT,
    SAID_EXAMINATION,
    SAID_CHECK,
    SAID_SUMMARY,
    SAID_NOTICE
} latest_saying;

struct edgeuq {
    settings s;
    kernels fast;
    edgeuq_model_info info;
    void *allocation; /* NULL where the memory is the caller's */
    int max_events, room_for_events;

    windower windower;
    unsigned char *source_memory, *graph_memory;
    uint64_t source_bytes;
    int64_t last_frame; /* of the graph's last window */
    gates gates;
    gated_window *segment; /* a ring of the latest windows */
    int64_t segment_count;
    breath_block breaths;
    double age_years; /* negative if unknown */

    screener_mode mode;
    bool failed, telling, ending;
    take takes[EDGEUQ_MAX_TAKES];
    int takes_done;
    chest chest;
    monitor monitor;
    edgeuq_listener *listener;
    void *context;

    latest_saying latest;
    answer answer;
    message message;
    edgeuq_check check;
    edgeuq_summary summary;
    edgeuq_notice notice;
};

/* opening.c. With a screener, check_rate also checks that its memory suffices for the rate. */
INTERNAL edgeuq_status check_rate(const edgeuq *e, int rate);
INTERNAL void tune_to_rate(edgeuq *e, int rate);

/* listening.c: from a window to the present take, and to the monitor. */
INTERNAL void hear_window(void *screener, const window *raw);
INTERNAL void weigh_window(edgeuq *e, const window *raw, const float *outputs);
INTERNAL void connect_monitor(edgeuq *e, edgeuq_listener *listener, void *context);
INTERNAL void summarise_present(edgeuq *e);
INTERNAL take *present_take(edgeuq *e);
/* Gives the time at which the sound ended. */
INTERNAL double end_sound(edgeuq *e);
INTERNAL void start_sound(edgeuq *e, double start_s);

/* state.c. Reading changes nothing unless it gives EDGEUQ_OK. */
INTERNAL edgeuq_status read_state(edgeuq *e, const unsigned char *state, size_t size);

#endif
