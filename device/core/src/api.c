/* The calls on an open screener: each checks its arguments and its turn, and passes the work on. */
#include "../conformance.h"
#include "screener.h"

#define GREATEST_AMPLITUDE 1e12f
#define GREATEST_GAP_S 86400

static edgeuq_status check_call(edgeuq *e, bool arguments_ok) {
    if (!e || !arguments_ok) return EDGEUQ_BAD_ARGUMENT;
    if (e->telling) return EDGEUQ_OUT_OF_TURN;
    e->latest = SAID_NOTHING;
    /* A window that could not be heard might have held the finding, so that failure lasts. */
    return e->failed ? EDGEUQ_RUNTIME_FAILED : EDGEUQ_OK;
}

static edgeuq_status check_listening(edgeuq *e, bool arguments_ok) {
    edgeuq_status status = check_call(e, arguments_ok);
    if (status) return status;
    return e->mode == MONITORED                ? EDGEUQ_OUT_OF_TURN
           : e->takes_done == EDGEUQ_MAX_TAKES ? EDGEUQ_NO_TAKES_LEFT
                                               : EDGEUQ_OK;
}

static edgeuq_status push_either(edgeuq *e, const float *floats, const int16_t *pcm, size_t count) {
    edgeuq_status status = check_listening(e, floats || pcm || !count);
    if (status || !count) return status;
    if (floats && count_beyond(floats, count, GREATEST_AMPLITUDE)) return EDGEUQ_BAD_SAMPLES;
    e->monitor.in_gap = false;
    push_audio(&e->windower, floats, pcm, count);
    return check_call(e, true);
}

edgeuq_status edgeuq_push(edgeuq *e, const float *samples, size_t count) {
    return push_either(e, samples, NULL, count);
}

edgeuq_status edgeuq_push_pcm16(edgeuq *e, const int16_t *samples, size_t count) {
    return push_either(e, NULL, samples, count);
}

edgeuq_status edgeuq_private_push_outputs(edgeuq *e, int first_frame, double clipped_share,
                                          double silent_share, const float *outputs, size_t count) {
    bool are_shares =
        clipped_share >= 0 && clipped_share <= 1 && silent_share >= 0 && silent_share <= 1;
    edgeuq_status status = check_listening(e, are_shares);
    if (status) return status;
    take *t = present_take(e);
    double end_s =
        ((double)first_frame * e->s.stride_samples + e->s.window_samples) / e->s.sample_rate;
    if (first_frame < 0 || end_s <= t->end_s || e->windower.pushed ||
        (count && (!outputs || count != (size_t)e->s.output_count))) {
        return EDGEUQ_BAD_ARGUMENT;
    }
    if (count_beyond(outputs, count, GREATEST_AMPLITUDE)) return EDGEUQ_BAD_SAMPLES;
    t->end_s = end_s;
    weigh_window(e, &(window){first_frame, clipped_share, silent_share, NULL},
                 count ? outputs : NULL);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_gap(edgeuq *e, double seconds) {
    edgeuq_status status = check_listening(e, seconds >= 0 && seconds <= GREATEST_GAP_S);
    if (status) return status;
    double resumed_s = end_sound(e) + seconds;
    start_sound(e, resumed_s);
    if (e->mode == MONITORING) monitor_gap(&e->monitor, seconds, resumed_s);
    return check_call(e, true);
}

edgeuq_status edgeuq_outage(edgeuq *e, double seconds) {
    edgeuq_status status = edgeuq_gap(e, seconds);
    if (!status && e->mode == MONITORING)
        set_state(&e->monitor, EDGEUQ_NOT_HEARING, "outage", e->s.outage);
    return status;
}

edgeuq_status edgeuq_resume(edgeuq *e, int sample_rate) {
    edgeuq_status status = check_call(e, true);
    if (status || (status = check_rate(e, sample_rate))) return status;
    /* With nothing left to listen for, the rate is for after the next reset. */
    double end_s = check_listening(e, true) ? 0 : end_sound(e);
    tune_to_rate(e, sample_rate);
    start_sound(e, end_s);
    e->monitor.in_gap = false;
    if (e->mode == MONITORING) set_state(&e->monitor, EDGEUQ_LISTENING, NULL, NULL);
    return check_call(e, true);
}

static edgeuq_status give_result(edgeuq *e, const take *takes, int count, edgeuq_result *result) {
    const answer *a = &e->answer;
    decide(&e->s, takes, count, &e->answer);
    word_answer(&e->s, a, &e->message);
    *result = (edgeuq_result){.decision = a->decision,
                              .label = a->label < 0 ? NULL : e->info.class_names[a->label],
                              .reason = reason_for(&e->s, a->why),
                              .message = e->message.text,
                              .takes = a->takes,
                              .judged_s = a->judged_s,
                              .confidence = a->confidence,
                              .aleatoric = a->measures[ALEATORIC],
                              .epistemic = a->measures[EPISTEMIC],
                              .unfamiliarity = a->measures[UNFAMILIARITY],
                              .quality = a->measures[QUALITY],
                              .finding_count = e->s.findings,
                              .class_count = e->s.classes,
                              .event_count = a->decision == EDGEUQ_ACCEPT ? a->event_count : 0,
                              .finding_names = e->info.finding_names,
                              .class_names = e->info.class_names,
                              .findings = a->findings,
                              .probabilities = a->probabilities,
                              .events = a->events};
    e->summary.result = *result;
    e->latest = SAID_RESULT;
    return EDGEUQ_OK;
}

static edgeuq_status give_present_result(edgeuq *e, edgeuq_result *result) {
    summarise_take(&e->s, present_take(e), NO_FAULT);
    return give_result(e, present_take(e), 1, result);
}

edgeuq_status edgeuq_peek(edgeuq *e, edgeuq_result *result) {
    edgeuq_status status = check_listening(e, result);
    return status ? status : give_present_result(e, result);
}

edgeuq_status edgeuq_finish(edgeuq *e, edgeuq_result *result) {
    edgeuq_status status = check_listening(e, result);
    if (status) return status;
    end_sound(e);
    start_sound(e, 0);
    clear_gates(&e->s, &e->gates);
    if (e->failed) return EDGEUQ_RUNTIME_FAILED;
    if (e->mode == MONITORING) {
        e->mode = MONITORED;
        return give_present_result(e, result);
    }
    summarise_take(&e->s, present_take(e), NO_FAULT);
    return give_result(e, e->takes, ++e->takes_done, result);
}

static void forget_takes(edgeuq *e, int kept) {
    for (int i = kept; i < EDGEUQ_MAX_TAKES; i++)
        clear_take(&e->s, &e->takes[i], e->max_events, true);
    clear_gates(&e->s, &e->gates);
    e->takes_done = kept;
    e->failed = false;
    start_sound(e, 0);
}

edgeuq_status edgeuq_discard(edgeuq *e) {
    edgeuq_status status = check_call(e, true);
    if (status && status != EDGEUQ_RUNTIME_FAILED) return status;
    if (e->mode != JUDGING_TAKES) return EDGEUQ_OUT_OF_TURN;
    forget_takes(e, e->takes_done);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_reset(edgeuq *e) {
    edgeuq_status status = check_call(e, true);
    if (status && status != EDGEUQ_RUNTIME_FAILED) return status;
    e->mode = JUDGING_TAKES;
    e->chest.count = 0;
    forget_takes(e, 0);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_keep_site(edgeuq *e, const char *name) {
    edgeuq_status status = check_call(e, name && *name && strlen(name) <= EDGEUQ_MAX_SITE_BYTES);
    if (status) return status;
    if (!e->takes_done || (e->takes_done < EDGEUQ_MAX_TAKES && present_take(e)->windows) ||
        e->windower.pushed) {
        return EDGEUQ_OUT_OF_TURN;
    }
    decide(&e->s, e->takes, e->takes_done, &e->answer);
    if (!keep_site(&e->s, &e->chest, name, &e->answer)) return EDGEUQ_TOO_MANY_SITES;
    forget_takes(e, 0);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_examine(edgeuq *e, edgeuq_examination *examination) {
    edgeuq_status status = check_call(e, examination);
    if (status) return status;
    /* A site that was judged and not kept might be the one with the finding. */
    if (!e->chest.count || e->takes_done) return EDGEUQ_OUT_OF_TURN;
    const chest *c = &e->chest;
    examine_sites(&e->s, &e->chest);
    word_examination(&e->s, c, &e->message);
    *examination =
        (edgeuq_examination){c->decision, c->label < 0 ? NULL : e->info.class_names[c->label],
                             e->message.text, c->count, c->shown};
    e->latest = SAID_EXAMINATION;
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_monitor(edgeuq *e, edgeuq_listener *listener, void *context) {
    edgeuq_status status = edgeuq_reset(e);
    if (status) return status;
    e->listener = listener;
    e->context = context;
    start_monitoring(e);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_summarise(edgeuq *e, edgeuq_summary *summary) {
    edgeuq_status status = check_call(e, summary);
    if (status) return status;
    if (e->mode == JUDGING_TAKES) return EDGEUQ_OUT_OF_TURN;
    const monitor *m = &e->monitor;
    double listening_s = m->seconds[EDGEUQ_LISTENING];
    for (int f = 0; f < e->s.findings; f++)
        m->per_judged_hour[f] = per_judged_hour(&e->s, m->counts[f], listening_s);
    *summary =
        (edgeuq_summary){.state = m->state,
                         .windows = m->windows,
                         .accepted_windows = m->accepted_windows,
                         .episodes = m->episodes,
                         .gaps = m->gaps,
                         .counts = m->counts,
                         .per_judged_hour = m->per_judged_hour,
                         .judged_share = listening_s ? rounded(listening_s / m->until_s, 4) : 0,
                         .listening_s = in_millis(listening_s),
                         .cannot_tell_s = in_millis(m->seconds[EDGEUQ_CANNOT_TELL]),
                         .not_hearing_s = in_millis(m->seconds[EDGEUQ_NOT_HEARING]),
                         .lost_s = in_millis(m->lost_s),
                         .noisy_s = in_millis(m->noisy_s)};
    give_present_result(e, &summary->result);
    e->summary = *summary;
    e->latest = SAID_SUMMARY;
    return EDGEUQ_OK;
}

const edgeuq_answer_details *edgeuq_details(const edgeuq *e) {
    return e && e->latest != SAID_NOTHING && e->latest != SAID_NOTICE ? &e->message.details : NULL;
}

const char *edgeuq_explain(edgeuq_status status) {
    switch (status) {
    case EDGEUQ_OK: return "no error";
    case EDGEUQ_BAD_ARGUMENT: return "an argument is null or out of range";
    case EDGEUQ_BAD_RATE: return "the sample rate must be from 1000 to 768000 Hz";
    case EDGEUQ_BAD_SAMPLES: return "the samples hold NaN, infinity or a value far past full scale";
    case EDGEUQ_BAD_SETTINGS: return "decision.bin is damaged, or is another file";
    case EDGEUQ_NEWER_SETTINGS:
        return "decision.bin is newer than this kit: take both from one kit";
    case EDGEUQ_RUNTIME_FAILED:
        return "the graph gave numbers that are not finite: reset to start again";
    case EDGEUQ_NO_MEMORY: return "there is not enough memory";
    case EDGEUQ_NO_TAKES_LEFT: return "there have been three takes: reset to start again";
    case EDGEUQ_OLDER_SETTINGS:
        return "decision.bin is from an older kit: write the kit again from its bundle";
    case EDGEUQ_OUT_OF_TURN: return "the call is out of turn: see edgeuq.h for when it may be made";
    case EDGEUQ_TOO_MANY_SITES: return "an examination has at most 16 sites";
    }
    return "unknown status";
}
