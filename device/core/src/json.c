/* The latest answer as JSON, with the keys that Python gives it. */
#include "screener.h"

#define DECIMALS 9

static const char *const DECISION_NAMES[] = {"accept", "rerecord", "refer"};
static const char *const STATE_NAMES[] = {"listening", "cannot_tell", "not_hearing"};

typedef struct {
    writer out;
    bool first; /* in its object or array */
} json;

static void put_string(writer *out, const char *text) {
    static const char short_escapes[] = "btn fr",
                      hex[] = "0123456789abcdef"; /* from backspace on */
    put_char(out, '"');
    for (unsigned char next; (next = (unsigned char)*text); text++) {
        if (next == '"' || next == '\\') {
            put_char(out, '\\');
            put_char(out, *text);
        } else if (next >= ' ') {
            put_char(out, *text);
        } else if (next >= '\b' && next <= '\r' && next != '\v') {
            put_char(out, '\\');
            put_char(out, short_escapes[next - '\b']);
        } else {
            put_text(out, "\\u00");
            put_char(out, hex[next / 16]);
            put_char(out, hex[next % 16]);
        }
    }
    put_char(out, '"');
}

/* Inside an array the key is NULL. */
static writer *json_item(json *j, const char *key) {
    if (!j->first) put_char(&j->out, ',');
    j->first = false;
    if (key) {
        put_string(&j->out, key);
        put_char(&j->out, ':');
    }
    return &j->out;
}

static void json_open(json *j, const char *key, char bracket) {
    put_char(json_item(j, key), bracket);
    j->first = true;
}
static void json_close(json *j, char bracket) {
    put_char(&j->out, bracket);
    j->first = false;
}
static void json_null(json *j, const char *key) { put_text(json_item(j, key), "null"); }
static void json_flag(json *j, const char *key, bool value) {
    put_text(json_item(j, key), value ? "true" : "false");
}
static void json_whole(json *j, const char *key, int64_t value) {
    put_whole(json_item(j, key), value);
}

static void json_text(json *j, const char *key, const char *text) {
    if (text) put_string(json_item(j, key), text);
    else json_null(j, key);
}

static void json_real(json *j, const char *key, double value, int decimals) {
    if (isfinite(value)) put_real(json_item(j, key), value, decimals);
    else json_null(j, key);
}

static void json_seconds(json *j, const char *key, double value) {
    json_real(j, key, value, TIME_DECIMALS);
}

/* Of the two kinds of numbers, at least one is NULL. With neither, the whole object is null. */
static void json_by_name(json *j, const char *key, const char *const *names, int count,
                         const double *reals, const int64_t *wholes) {
    if (!reals && !wholes) {
        json_null(j, key);
        return;
    }
    json_open(j, key, '{');
    for (int i = 0; i < count; i++)
        if (reals) json_real(j, names[i], reals[i], DECIMALS);
        else json_whole(j, names[i], wholes[i]);
    json_close(j, '}');
}

static void json_by_finding(json *j, const char *key, const edgeuq *e, const double *reals,
                            const int64_t *wholes) {
    json_by_name(j, key, e->info.finding_names, e->s.findings, reals, wholes);
}

static void json_event(json *j, const edgeuq *e, const edgeuq_event *event) {
    json_seconds(j, "start_s", event->start_s);
    json_seconds(j, "end_s", event->end_s);
    json_text(j, "label", e->info.finding_names[event->finding]);
    json_real(j, "confidence", event->confidence, DECIMALS);
}

static void json_message(json *j, const message *m) {
    json_text(j, "message", m->text);
    json_text(j, "message_id", m->details.message_id);
    json_open(j, "message_values", '{');
    for (int i = 0; i < m->details.value_count; i++)
        json_text(j, m->values[i].name, m->values[i].value);
    json_close(j, '}');
}

static void json_chances(json *j, const edgeuq *e, const edgeuq_result *r) {
    bool had_sound = !isnan(r->findings[0]);
    json_by_name(j, "probabilities", r->class_names, r->class_count,
                 had_sound ? r->probabilities : NULL, NULL);
    json_by_finding(j, "findings", e, had_sound ? r->findings : NULL, NULL);
    if (!had_sound) {
        json_null(j, "prediction_set");
        return;
    }
    json_open(j, "prediction_set", '[');
    for (int c = 0; c < r->class_count; c++)
        if (r->probabilities[c] >= e->s.prediction_set[c]) json_text(j, NULL, r->class_names[c]);
    json_close(j, ']');
}

static void json_model(json *j, const edgeuq_model_info *model) {
    json_text(j, "name", model->name);
    json_text(j, "hash", model->hash);
    json_text(j, "sensor", model->sensor);
    json_text(j, "population", model->population);
    json_flag(j, "validated", model->validated);
    json_flag(j, "certified", model->certified);
}

/* A summary has counts and a noisy time of its own. */
static void json_result(json *j, const edgeuq *e, bool in_summary) {
    const edgeuq_result *r = &e->summary.result;
    const answer *a = &e->answer;
    json_text(j, "decision", DECISION_NAMES[r->decision]);
    json_text(j, "label", r->label);
    json_text(j, "reason", r->reason);
    json_message(j, &e->message);
    json_chances(j, e, r);
    json_real(j, "confidence", r->confidence, DECIMALS);
    json_real(j, "aleatoric", r->aleatoric, DECIMALS);
    json_real(j, "epistemic", r->epistemic, DECIMALS);
    json_real(j, "unfamiliarity", r->unfamiliarity, DECIMALS);
    json_real(j, "quality", r->quality, DECIMALS);
    json_open(j, "events", '[');
    for (int i = 0; i < r->event_count; i++) {
        json_open(j, NULL, '{');
        json_event(j, e, &r->events[i]);
        json_close(j, '}');
    }
    json_close(j, ']');
    if (a->usable) json_flag(j, "sign", a->sign);
    else json_null(j, "sign");
    json_seconds(j, "judged_s", r->judged_s);
    json_seconds(j, "start_s", a->start_s);
    json_seconds(j, "end_s", a->end_s);
    json_whole(j, "takes", r->takes);
    json_open(j, "model", '{');
    json_model(j, &e->info);
    json_close(j, '}');
    const edgeuq_answer_details *details = &e->message.details;
    json_text(j, "cause", details->cause);
    json_by_finding(j, "per_hour", e, details->per_hour, NULL);
    json_by_finding(j, "bouts", e, NULL, details->bouts);
    if (!in_summary) {
        json_by_finding(j, "counts", e, NULL, details->counts);
        json_seconds(j, "noisy_s", details->noisy_s);
    }
}

static void json_summary(json *j, const edgeuq *e) {
    const edgeuq_summary *summary = &e->summary;
    json_text(j, "type", "summary");
    json_result(j, e, true);
    json_text(j, "state", STATE_NAMES[summary->state]);
    json_whole(j, "windows", summary->windows);
    json_whole(j, "accepted_windows", summary->accepted_windows);
    json_whole(j, "episodes", summary->episodes);
    json_by_finding(j, "counts", e, NULL, summary->counts);
    json_by_finding(j, "per_judged_hour", e, summary->per_judged_hour, NULL);
    json_real(j, "judged_share", summary->judged_share, DECIMALS);
    json_seconds(j, "listening_s", summary->listening_s);
    json_seconds(j, "cannot_tell_s", summary->cannot_tell_s);
    json_seconds(j, "not_hearing_s", summary->not_hearing_s);
    json_seconds(j, "noisy_s", summary->noisy_s);
    json_whole(j, "gaps", summary->gaps);
    json_seconds(j, "lost_s", summary->lost_s);
}

static void json_examination(json *j, const edgeuq *e) {
    const chest *c = &e->chest;
    json_text(j, "decision", DECISION_NAMES[c->decision]);
    json_text(j, "label", c->label < 0 ? NULL : e->info.class_names[c->label]);
    json_message(j, &e->message);
    json_open(j, "sites", '{');
    for (const edgeuq_site *site = c->shown; site < c->shown + c->count; site++) {
        json_open(j, site->name, '{');
        json_text(j, "decision", DECISION_NAMES[site->decision]);
        json_text(j, "label", site->label);
        json_text(j, "reason", site->reason);
        json_close(j, '}');
    }
    json_close(j, '}');
}

static void json_notice(json *j, const edgeuq *e) {
    const edgeuq_notice *notice = &e->notice;
    if (notice->type == EDGEUQ_EPISODE) {
        json_text(j, "type", "episode");
        json_whole(j, "id", notice->id);
        json_event(j, e, &notice->episode);
        return;
    }
    json_text(j, "type", "status");
    json_text(j, "state", STATE_NAMES[notice->state]);
    json_text(j, "reason", notice->reason);
    json_seconds(j, "start_s", notice->start_s);
    json_text(j, "message", notice->message);
}

size_t edgeuq_json(const edgeuq *e, char *text, size_t size) {
    json j = {writer_on(text, text ? size : 0), true};
    if (!e || e->latest == SAID_NOTHING) return 0;
    json_open(&j, NULL, '{');
    if (e->latest == SAID_RESULT) json_result(&j, e, false);
    else if (e->latest == SAID_SUMMARY) json_summary(&j, e);
    else if (e->latest == SAID_EXAMINATION) json_examination(&j, e);
    else json_notice(&j, e);
    json_close(&j, '}');
    return j.out.length;
}

size_t edgeuq_info_json(const edgeuq *e, char *text, size_t size) {
    json j = {writer_on(text, text ? size : 0), true};
    if (!e) return 0;
    json_open(&j, NULL, '{');
    json_model(&j, &e->info);
    json_flag(&j, "counted", e->info.counted);
    json_whole(&j, "sample_rate", e->info.sample_rate);
    json_real(&j, "take_s", e->s.take_s, DECIMALS);
    json_text(&j, "kernels", e->info.kernels);
    json_close(&j, '}');
    return j.out.length;
}
