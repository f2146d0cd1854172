/* The latest answer as JSON, with the keys that Python gives it. */
#include "screener.h"

#define DECIMALS 9
#define DIARY_VERSION 1

static const char *const DECISION_NAMES[] = {"accept", "rerecord", "refer", "partial"};
static const char *const VERDICT_NAMES[] = {"unsure", "absent", "present"};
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
static COLD writer *json_item(json *j, const char *key) {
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

static void json_maybe(json *j, const char *key, int value) {
    if (value < 0) json_null(j, key);
    else json_flag(j, key, value);
}
static void json_rate(json *j, int rate) {
    if (rate) json_whole(j, "breaths_per_minute", rate);
    else json_null(j, "breaths_per_minute");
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

/* As ISO 8601 in UTC, by the days of Hinnant's "chrono-Compatible Low-Level Date Algorithms". */
static void json_time(json *j, double seconds) {
    if (isnan(seconds)) return;
    int64_t millis = (int64_t)rint(fmax(0, seconds) * 1000), days = millis / 86400000 + 719468;
    int rest = (int)(millis % 86400000), day = (int)(days % 146097);
    int year = (day - day / 1460 + day / 36524 - day / 146096) / 365;
    day -= 365 * year + year / 4 - year / 100;
    int month = (5 * day + 2) / 153; /* from March */
    int parts[] = {year + (int)(days / 146097) * 400 + (month >= 10),
                   (month + 2) % 12 + 1,
                   day - (153 * month + 2) / 5 + 1,
                   rest / 3600000,
                   rest / 60000 % 60,
                   rest / 1000 % 60,
                   rest % 1000};
    char text[] = "0000-00-00T00:00:00.000Z";
    for (int at = (int)sizeof text - 3, part = (int)COUNT_OF(parts) - 1; at >= 0; at--) {
        if (text[at] != '0') part--;
        else text[at] = (char)('0' + parts[part] % 10), parts[part] /= 10;
    }
    json_text(j, "time", text);
}

static void json_verdicts(json *j, const edgeuq *e, finding_set heard, finding_set absent) {
    json_open(j, "verdicts", '{');
    for (int f = 0; f < e->s.findings; f++)
        json_text(j, e->info.finding_names[f], VERDICT_NAMES[verdict_of(heard, absent, f)]);
    json_close(j, '}');
}

static COLD void json_message(json *j, const message *m) {
    json_text(j, "message", m->text);
    json_text(j, "message_id", m->details.message_id);
    json_open(j, "message_values", '{');
    for (int i = 0; i < m->details.value_count; i++)
        json_text(j, m->values[i].name, m->values[i].value);
    json_close(j, '}');
    json_rate(j, m->details.breaths_per_minute);
    json_maybe(j, "fast_breathing", m->details.fast_breathing);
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
    finding_set certain = 0;
    for (int f = 0; f < r->finding_count; f++)
        if (r->findings[f] >= 1 - e->s.set_error) certain |= e->answer.heard & ONLY(f);
    json_open(j, "prediction_set", '[');
    for (int c = 0; c < r->class_count; c++) {
        finding_set own = e->s.class_findings[c];
        if (!(own & e->answer.absent) && !(certain & ~own)) json_text(j, NULL, r->class_names[c]);
    }
    json_close(j, ']');
}

static void json_model(json *j, const edgeuq_model_info *model, bool validated) {
    json_text(j, "name", model->name);
    json_text(j, "hash", model->hash);
    json_text(j, "sensor", model->sensor);
    json_text(j, "population", model->population);
    json_flag(j, "validated", validated);
    json_flag(j, "certified", model->certified);
}

static COLD void json_result(json *j, const edgeuq *e) {
    const edgeuq_result *r = &e->summary.result;
    const answer *a = &e->answer;
    json_text(j, "decision", DECISION_NAMES[r->decision]);
    json_text(j, "label", r->label);
    json_text(j, "reason", r->reason);
    json_message(j, &e->message);
    json_verdicts(j, e, a->heard, a->absent);
    json_text(j, "source", e->message.details.source);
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
    json_maybe(j, "sign", a->usable ? a->sign : -1);
    json_seconds(j, "judged_s", r->judged_s);
    json_seconds(j, "start_s", a->start_s);
    json_seconds(j, "end_s", a->end_s);
    json_whole(j, "takes", r->takes);
    json_open(j, "model", '{');
    json_model(j, &e->info, a->validated);
    json_close(j, '}');
    const edgeuq_answer_details *details = &e->message.details;
    json_text(j, "cause", details->cause);
    json_by_finding(j, "per_hour", e, details->per_hour, NULL);
    json_by_finding(j, "bouts", e, NULL, details->bouts);
    json_by_finding(j, "counts", e, NULL, details->counts);
    json_seconds(j, "noisy_s", details->noisy_s);
    json_maybe(j, "microphone_moved", details->microphone_moved);
}

static COLD void json_summary(json *j, const edgeuq *e) {
    const edgeuq_summary *summary = &e->summary;
    json_text(j, "type", "summary");
    json_result(j, e);
    json_text(j, "state", STATE_NAMES[summary->state]);
    json_whole(j, "windows", summary->windows);
    json_whole(j, "accepted_windows", summary->accepted_windows);
    json_whole(j, "episodes", summary->episodes);
    json_by_finding(j, "per_judged_hour", e, summary->per_judged_hour, NULL);
    json_real(j, "judged_share", summary->judged_share, DECIMALS);
    json_seconds(j, "listening_s", summary->listening_s);
    json_seconds(j, "cannot_tell_s", summary->cannot_tell_s);
    json_seconds(j, "not_hearing_s", summary->not_hearing_s);
    json_whole(j, "gaps", summary->gaps);
    json_seconds(j, "lost_s", summary->lost_s);
}

static COLD void json_examination(json *j, const edgeuq *e) {
    const chest *c = &e->chest;
    json_text(j, "decision", DECISION_NAMES[c->decision]);
    json_text(j, "label", c->label < 0 ? NULL : e->info.class_names[c->label]);
    json_message(j, &e->message);
    json_verdicts(j, e, c->heard, c->absent);
    json_open(j, "sites", '{');
    for (int i = 0; i < c->count; i++) {
        json_open(j, c->shown[i].name, '{');
        json_text(j, "decision", DECISION_NAMES[c->shown[i].decision]);
        json_text(j, "label", c->shown[i].label);
        json_text(j, "reason", c->shown[i].reason);
        json_verdicts(j, e, heard_at(&e->s, &c->sites[i]), c->sites[i].absent);
        json_rate(j, c->sites[i].rate);
        json_close(j, '}');
    }
    json_close(j, '}');
}

static void json_check(json *j, const edgeuq_check *check) {
    json_real(j, "cough_db", check->cough_db, 1);
    json_text(j, "message", check->message);
}

/* It says all that a history needs to know of the model. */
static void json_diary(json *j, const edgeuq *e) {
    json_whole(j, "version", DIARY_VERSION);
    json_open(j, "model", '{');
    json_model(j, &e->info, e->info.validated);
    json_close(j, '}');
    json_flag(j, "counted", e->s.counted);
    json_text(j, "negative", e->info.class_names[e->s.negative]);
    json_open(j, "findings", '[');
    for (int f = 0; f < e->s.findings; f++) json_text(j, NULL, e->info.finding_names[f]);
    json_close(j, ']');
}

static COLD void json_notice(json *j, const edgeuq *e) {
    static const char *const types[] = {"episode", "status", "diary", "bout", "minute"};
    const edgeuq_notice *notice = &e->notice;
    json_text(j, "type", types[notice->type]);
    json_time(j, notice->time);
    if (notice->type == EDGEUQ_DIARY) {
        json_diary(j, e);
    } else if (notice->type == EDGEUQ_MINUTE) {
        json_seconds(j, "listening_s", notice->minute.seconds[EDGEUQ_LISTENING]);
        json_seconds(j, "cannot_tell_s", notice->minute.seconds[EDGEUQ_CANNOT_TELL]);
        json_seconds(j, "not_hearing_s", notice->minute.seconds[EDGEUQ_NOT_HEARING]);
        json_seconds(j, "noisy_s", notice->minute.noisy_s);
        json_text(j, "cause", notice->minute.cause);
        json_rate(j, notice->minute.breaths_per_minute);
    } else if (notice->type == EDGEUQ_STATE) {
        json_text(j, "state", STATE_NAMES[notice->state]);
        json_text(j, "reason", notice->reason);
        json_seconds(j, "start_s", notice->start_s);
        json_text(j, "message", notice->message);
    } else {
        bool bout = notice->type == EDGEUQ_BOUT;
        json_whole(j, bout ? "count" : "id", bout ? notice->count : notice->id);
        json_event(j, e, &notice->episode);
    }
}

size_t edgeuq_json(const edgeuq *e, char *text, size_t size) {
    json j = {writer_on(text, text ? size : 0), true};
    if (!e || e->latest == SAID_NOTHING) return 0;
    json_open(&j, NULL, '{');
    if (e->latest == SAID_RESULT) json_result(&j, e);
    else if (e->latest == SAID_CHECK) json_check(&j, &e->check);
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
    json_model(&j, &e->info, e->info.validated);
    json_flag(&j, "counted", e->info.counted);
    json_whole(&j, "sample_rate", e->info.sample_rate);
    json_real(&j, "take_s", e->s.take_s, DECIMALS);
    json_real(&j, "breathing_s", e->s.breath_fft ? ceil(e->s.breath_strides * e->s.stride_s) : NAN,
              1);
    json_text(&j, "kernels", e->info.kernels);
    json_close(&j, '}');
    return j.out.length;
}
