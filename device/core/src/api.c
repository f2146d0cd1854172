/* The calls on an open screener: each checks its arguments and its turn, and passes the work on. */
#include "../conformance.h"
#include "screener.h"

#define GREATEST_AMPLITUDE 1e12f
#define GREATEST_GAP_S 86400
#define GREATEST_AGE_YEARS 130
#define CLOCK_SLACK_S 2 /* Sound comes a little late, which is no gap. */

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
    present_take(e); /* It keeps the take's end up to date, for edgeuq_save. */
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
    weigh_window(e, &(window){first_frame, clipped_share, silent_share, NULL, NULL, 0},
                 count ? outputs : NULL);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_gap(edgeuq *e, double seconds) {
    edgeuq_status status = check_listening(e, seconds >= 0 && seconds <= GREATEST_GAP_S);
    if (status) return status;
    double resumed_s = end_sound(e) + seconds;
    start_sound(e, resumed_s);
    present_take(e);
    if (e->mode == MONITORING) monitor_gap(&e->monitor, seconds, resumed_s);
    return check_call(e, true);
}

edgeuq_status edgeuq_outage(edgeuq *e, double seconds) {
    edgeuq_status status = edgeuq_gap(e, seconds);
    if (!status && e->mode == MONITORING)
        set_state(&e->monitor, EDGEUQ_NOT_HEARING, "outage", e->s.outage, present_take(e)->end_s);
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
    if (e->mode == MONITORING) set_state(&e->monitor, EDGEUQ_LISTENING, NULL, NULL, end_s);
    return check_call(e, true);
}

static edgeuq_status give_result(edgeuq *e, const take *takes, int count, edgeuq_result *result) {
    answer *a = &e->answer;
    decide(&e->s, takes, count, e->age_years, a);
    word_answer(&e->s, a, &e->message);
    if (e->mode != JUDGING_TAKES) { /* A monitor answers with the episodes and time it reported. */
        const monitor *m = &e->monitor;
        for (int f = 0; f < e->s.findings; f++)
            m->per_judged_hour[f] =
                per_judged_hour(&e->s, m->counts[f], m->seconds[EDGEUQ_LISTENING]);
        a->judged_s = in_millis(m->seconds[EDGEUQ_LISTENING]);
        e->message.details.counts = m->counts;
        e->message.details.per_hour = m->per_judged_hour;
        e->message.details.noisy_s = in_millis(m->noisy_s);
    }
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
    summarise_present(e);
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
    if (e->failed) return EDGEUQ_RUNTIME_FAILED;
    if (e->mode == MONITORING) {
        end_bouts(&e->monitor, INFINITY);
        end_minute(&e->monitor);
        e->mode = MONITORED;
        return give_present_result(e, result);
    }
    summarise_present(e);
    clear_noise_gate(&e->gates.noise, e->gates.noise.cough_db);
    return give_result(e, e->takes, ++e->takes_done, result);
}

static void forget_takes(edgeuq *e, int kept) {
    for (int i = kept; i < EDGEUQ_MAX_TAKES; i++)
        clear_take(&e->s, &e->takes[i], e->max_events, true);
    clear_noise_gate(&e->gates.noise, e->gates.noise.cough_db);
    e->takes_done = kept;
    e->failed = false;
    start_sound(e, 0);
}

edgeuq_status edgeuq_set_age(edgeuq *e, double years) {
    edgeuq_status status = check_call(e, years <= GREATEST_AGE_YEARS);
    if (!status) e->age_years = fmax(years, -1);
    return status;
}

edgeuq_status edgeuq_set_sound_check(edgeuq *e, double cough_db) {
    edgeuq_status status = check_call(e, !isinf(cough_db));
    if (!status) clear_noise_gate(&e->gates.noise, cough_db);
    return status;
}

edgeuq_status edgeuq_sound_check(edgeuq *e, edgeuq_check *check) {
    edgeuq_status status = check_listening(e, check);
    if (status) return status;
    if (e->mode != JUDGING_TAKES || !e->s.counted || e->s.on_chest) return EDGEUQ_OUT_OF_TURN;
    end_sound(e);
    if (e->failed) return EDGEUQ_RUNTIME_FAILED;
    int64_t coughs = 0;
    for (int f = 0; f < e->s.findings; f++)
        coughs += events_in(&e->s, &present_take(e)->heard.findings[f].events);
    *check = e->check = checked_sound(&e->s, &e->gates.noise, coughs);
    if (!isnan(check->cough_db)) e->gates.noise.cough_db = check->cough_db;
    forget_takes(e, e->takes_done);
    e->latest = SAID_CHECK;
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_discard(edgeuq *e) {
    edgeuq_status status = check_call(e, true);
    if (status && status != EDGEUQ_RUNTIME_FAILED) return status;
    if (e->mode != JUDGING_TAKES) return EDGEUQ_OUT_OF_TURN;
    forget_takes(e, e->takes_done);
    return EDGEUQ_OK;
}

static edgeuq_status start_over(edgeuq *e, screener_mode mode) {
    edgeuq_status status = check_call(e, true);
    if (status && status != EDGEUQ_RUNTIME_FAILED) return status;
    e->mode = mode;
    e->chest.count = 0;
    forget_takes(e, 0);
    clear_monitor(&e->s, &e->monitor);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_reset(edgeuq *e) {
    edgeuq_status status = start_over(e, JUDGING_TAKES);
    if (!status) e->age_years = -1;
    return status ? status : edgeuq_set_sound_check(e, NAN);
}

edgeuq_status edgeuq_keep_site(edgeuq *e, const char *name) {
    edgeuq_status status = check_call(e, name && *name && strlen(name) <= EDGEUQ_MAX_SITE_BYTES);
    if (status) return status;
    if (!e->takes_done || (e->takes_done < EDGEUQ_MAX_TAKES && present_take(e)->windows) ||
        e->windower.pushed) {
        return EDGEUQ_OUT_OF_TURN;
    }
    decide(&e->s, e->takes, e->takes_done, e->age_years, &e->answer);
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
    examine_sites(&e->s, &e->chest, e->age_years);
    word_examination(&e->s, c, &e->message);
    *examination =
        (edgeuq_examination){c->decision, c->label < 0 ? NULL : e->info.class_names[c->label],
                             e->message.text, c->count, c->shown};
    e->latest = SAID_EXAMINATION;
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_monitor(edgeuq *e, edgeuq_listener *listener, void *context) {
    edgeuq_status status = start_over(e, MONITORING);
    if (!status) connect_monitor(e, listener, context);
    return status;
}

edgeuq_status edgeuq_set_clock(edgeuq *e, double seconds) {
    edgeuq_status status = check_call(e, seconds >= 0 && seconds <= LATEST_TIME);
    if (status || e->mode != MONITORING) return status ? status : EDGEUQ_OUT_OF_TURN;
    monitor *m = &e->monitor;
    double now_s = present_take(e)->end_s, lost_s = seconds - m->started_at - now_s;
    if (lost_s > CLOCK_SLACK_S) return edgeuq_gap(e, lost_s);
    if (!isnan(m->started_at)) return EDGEUQ_OK; /* A diary's time never runs backwards. */
    m->started_at = seconds - now_s;
    m->sink(e, &(edgeuq_notice){.type = EDGEUQ_DIARY, .state = m->state}, NULL);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_restore(edgeuq *e, const void *state, size_t size, edgeuq_listener *listener,
                             void *context) {
    edgeuq_status status = check_call(e, state);
    if ((status && status != EDGEUQ_RUNTIME_FAILED) || (status = read_state(e, state, size)))
        return status;
    start_sound(e, e->takes_done < EDGEUQ_MAX_TAKES ? e->takes[e->takes_done].end_s : 0);
    if (e->mode != MONITORING) return EDGEUQ_OK;
    connect_monitor(e, listener, context);
    spend_unjudged(&e->monitor, present_take(e)->end_s);
    e->monitor.fault = NO_FAULT;
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_summarise(edgeuq *e, edgeuq_summary *summary) {
    edgeuq_status status = check_call(e, summary);
    if (status) return status;
    if (e->mode == JUDGING_TAKES) return EDGEUQ_OUT_OF_TURN;
    const monitor *m = &e->monitor;
    double listening_s = m->seconds[EDGEUQ_LISTENING];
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
    bool said = e && e->latest != SAID_NOTHING && e->latest != SAID_NOTICE;
    return said && e->latest != SAID_CHECK ? &e->message.details : NULL;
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
    case EDGEUQ_BAD_STATE: return "the saved state is damaged, or is not one";
    case EDGEUQ_OTHER_STATE: return "the saved state is of another model, or of a newer kit";
    }
    return "unknown status";
}
