/* What the person is told, from the model's templates, and the values for an app to translate. */
#include "rules.h"

#define NUMBER_BYTES 32

/* What a template's fields are filled from. */
typedef struct {
    const settings *s;
    finding_set findings;
    const char *joiner;
    const int64_t *counts; /* of each finding, if they are to be said */
    int64_t number;
    const chest *chest;
    site_set sites;
    const char *state, *why;
} fields;

INTERNAL size_t room_for_message(const settings *s) {
    size_t sites = EDGEUQ_MAX_SITES * (EDGEUQ_MAX_SITE_BYTES + sizeof ", ");
    return 2 * s->message_bytes + (size_t)(s->findings + 3) * sites +
           (size_t)(MAX_VALUES + 3 * s->findings) * NUMBER_BYTES;
}

static void put_sites(writer *out, const chest *c, site_set sites, const char *between) {
    for (int i = 0, said = 0; sites && i < c->count; i++) {
        if (HAS(sites, i)) {
            put_text(out, said++ ? between : "");
            put_text(out, c->sites[i].name);
        }
    }
}

static void put_sounds(writer *out, const fields *from) {
    const settings *s = from->s;
    for (int f = 0, said = 0; f < s->findings; f++) {
        if (!HAS(from->findings, f)) continue;
        if (said++) put_text(out, from->joiner);
        if (from->counts) {
            put_whole(out, from->counts[f]);
            put_char(out, ' ');
        }
        put_text(out, text_at(!from->counts          ? s->sounds
                              : from->counts[f] == 1 ? s->unit_of_one
                                                     : s->unit_of_many,
                              f));
    }
}

static bool skip_field(const char **pattern, const char *field) {
    size_t length = 0;
    while (field[length] && field[length] == (*pattern)[length]) length++;
    if (field[length]) return false;
    *pattern += length;
    return true;
}

static void fill(writer *out, const char *pattern, const fields *from) {
    while (*pattern) {
        if (*pattern != '{') put_char(out, *pattern++);
        else if (skip_field(&pattern, "{sounds}")) put_sounds(out, from);
        else if (skip_field(&pattern, "{percent}")) put_whole(out, from->number);
        else if (skip_field(&pattern, "{rate}")) put_whole(out, from->number);
        else if (skip_field(&pattern, "{sites}")) put_sites(out, from->chest, from->sites, ", ");
        else if (from->why && skip_field(&pattern, "{state}")) put_text(out, from->state);
        else if (from->why && skip_field(&pattern, "{why}"))
            for (const char *at = from->why; *at; at++) put_char(out, *at == '_' ? ' ' : *at);
        else put_char(out, *pattern++);
    }
}

static COLD void say(writer *out, const char *pattern, const fields *from) {
    if (!*pattern) return;
    if (out->length) put_char(out, ' ');
    size_t first = out->length;
    fill(out, pattern, from);
    if (first < out->size && out->start[first] >= 'a' && out->start[first] <= 'z')
        out->start[first] -= 'a' - 'A';
}

static int64_t percent_of(const take *t, double seconds) {
    return (int64_t)rint(100 * fmin(seconds / t->end_s, 2));
}
static int64_t judged_percent(const take *t) { return percent_of(t, t->judged_s); }
static int64_t noisy_percent(const take *t) { return percent_of(t, in_millis(t->noisy_s)); }

static void say_plain(writer *out, const settings *s, const char *text) {
    say(out, text, &(fields){.s = s});
}

static void say_sounds(writer *out, const settings *s, const char *pattern, finding_set findings,
                       const char *joiner) {
    if (findings) say(out, pattern, &(fields){.s = s, .findings = findings, .joiner = joiner});
}

static void say_accepted(writer *out, const settings *s, const answer *a, const int64_t *counts) {
    fields heard = {.s = s, .findings = a->heard, .joiner = s->word_and, .counts = counts};
    if (a->heard) say(out, s->heard, &heard);
    else say_sounds(out, s, s->nothing_heard, all_findings(s), s->word_or);
    if (a->counted) say(out, s->judged, &(fields){.s = s, .number = judged_percent(a->counted)});
    if (a->counted && noisy_percent(a->counted))
        say(out, s->noisy, &(fields){.s = s, .number = noisy_percent(a->counted)});
    say_sounds(out, s, s->possible, a->heard ? a->possible : 0, s->word_and);
    say_plain(out, s, a->heard ? s->advice : s->not_well);
}

static void say_partial(writer *out, const settings *s, bool usable, finding_set absent,
                        bool incurable, refusal fault) {
    if (usable) {
        say_sounds(out, s, s->nothing_heard, absent, s->word_or);
        say_sounds(out, s, incurable ? s->not_ruled_out_here : s->not_ruled_out,
                   all_findings(s) & ~absent, s->word_and);
    } else {
        say_plain(out, s, s->nothing_screened);
    }
    if (fault < LOW_CONFIDENCE) say_plain(out, s, text_at(s->refusals, fault));
    if (usable) say_plain(out, s, s->worried);
    say_plain(out, s, s->get_help);
}

/* The details hold what there is to say. */
static void say_rest(writer *out, const settings *s, const message *m, bool validated) {
    const edgeuq_answer_details *d = &m->details;
    if (d->breaths_per_minute)
        say(out, s->breathing, &(fields){.s = s, .number = d->breaths_per_minute});
    if (d->fast_breathing >= 0) say_plain(out, s, d->fast_breathing ? s->fast : s->not_fast);
    if (d->microphone_moved > 0) say_plain(out, s, s->moved);
    if (!validated) say_plain(out, s, s->caveat);
}

static writer begin_message(const settings *s, message *m, const char *id) {
    m->text = m->room;
    m->details = (edgeuq_answer_details){.message_id = id,
                                         .values = m->values,
                                         .noisy_s = NAN,
                                         .verdicts = m->verdicts,
                                         .microphone_moved = -1};
    return writer_on(m->room, room_for_message(s));
}

/* Each value goes in the room that is left after the text before it. */
static void begin_value(writer *out, message *m, const char *name) {
    size_t used = LESSER(out->length + 1, out->size - 1);
    *out = writer_on(out->start + used, out->size - used);
    m->values[m->details.value_count++] = (edgeuq_value){name, out->start};
}

static void add_findings(writer *out, message *m, const char *name, const settings *s,
                         finding_set findings, const int64_t *counts) {
    if (findings) begin_value(out, m, name);
    for (int f = 0, said = 0; f < s->findings; f++) {
        if (!HAS(findings, f)) continue;
        if (said++) put_char(out, ',');
        if (counts) put_whole(out, counts[f]);
        else put_text(out, text_at(s->finding_names, f));
    }
}

static void add_sites(writer *out, message *m, const char *name, const chest *c, site_set sites) {
    if (sites) {
        begin_value(out, m, name);
        put_sites(out, c, sites, ",");
    }
}

static void add_seconds(writer *out, message *m, const char *name, double seconds) {
    begin_value(out, m, name);
    put_real(out, in_millis(seconds), TIME_DECIMALS);
}

static const char *id_of(const settings *s, edgeuq_decision decision, finding_set heard,
                         refusal why) {
    if (decision == EDGEUQ_ACCEPT) return heard ? "heard" : "nothing_heard";
    return decision == EDGEUQ_PARTIAL ? "partial" : text_at(s->refusal_ids, why);
}

INTERNAL COLD void word_answer(const settings *s, const answer *a, message *m) {
    bool accepted = a->decision == EDGEUQ_ACCEPT;
    const int64_t *counts = accepted && s->counted ? a->said_counts : NULL;
    writer out = begin_message(s, m, id_of(s, a->decision, a->heard, a->why));
    for (int f = 0; f < s->findings; f++) m->verdicts[f] = verdict_of(a->heard, a->absent, f);
    m->details.breaths_per_minute = a->rate;
    m->details.fast_breathing = a->fast;
    m->details.microphone_moved = a->moved;
    m->details.source = a->source < 0 ? NULL : text_at(s->source_names, a->source);
    m->details.validated = a->validated;
    if (accepted) say_accepted(&out, s, a, counts);
    else if (a->decision != EDGEUQ_PARTIAL) say_plain(&out, s, text_at(s->refusals, a->why));
    else say_partial(&out, s, a->usable, a->absent, a->incurable, a->cause);
    say_rest(&out, s, m, a->usable ? a->validated : s->validated);

    m->details.cause = a->cause == NO_FAULT ? NULL : text_at(s->refusal_ids, a->cause);
    if (a->counted) {
        m->details.counts = a->counts;
        m->details.bouts = a->bouts;
        m->details.per_hour = a->per_hour;
        m->details.noisy_s = in_millis(a->counted->noisy_s);
    }
    add_findings(&out, m, "findings", s, a->heard, NULL);
    add_findings(&out, m, "counts", s, counts ? a->heard : 0, counts);
    add_findings(&out, m, "possible", s, a->heard ? a->possible : 0, NULL);
    if (accepted && a->counted) {
        begin_value(&out, m, "judged_percent");
        put_whole(&out, judged_percent(a->counted));
        begin_value(&out, m, "noisy_percent");
        put_whole(&out, noisy_percent(a->counted));
    }
    if (a->why == TOO_SHORT) {
        add_seconds(&out, m, "least_s", s->min_judged_s);
        add_seconds(&out, m, "take_s", s->take_s);
    }
}

INTERNAL COLD void word_examination(const settings *s, const chest *c, message *m) {
    bool again = c->decision == EDGEUQ_RERECORD;
    writer out = begin_message(
        s, m, again ? "record_there_again" : id_of(s, c->decision, c->heard, ATTEMPTS_EXHAUSTED));
    for (int f = 0; f < s->findings; f++) m->verdicts[f] = verdict_of(c->heard, c->absent, f);
    m->details.breaths_per_minute = c->rate;
    m->details.fast_breathing = c->fast;
    m->details.validated = c->validated;
    if (c->unsettled)
        say(&out, s->no_answer_at, &(fields){.s = s, .chest = c, .sites = c->unsettled});
    for (int f = 0; f < s->findings; f++) {
        fields where = {.s = s, .findings = ONLY(f), .chest = c};
        for (int i = 0; i < c->count; i++)
            where.sites |= (site_set)HAS(heard_at(s, &c->sites[i]), f) << i;
        if (where.sites) say(&out, s->heard_at, &where);
    }
    if (c->heard) say_plain(&out, s, s->advice);
    else if (c->decision == EDGEUQ_ACCEPT) say_accepted(&out, s, &(answer){.heard = 0}, NULL);
    else if (c->decision == EDGEUQ_PARTIAL)
        say_partial(&out, s, c->usable, c->absent, c->incurable, NO_FAULT);
    else
        say_plain(&out, s,
                  again ? s->record_there_again : text_at(s->refusals, ATTEMPTS_EXHAUSTED));
    say_rest(&out, s, m, c->validated);

    add_findings(&out, m, "findings", s, c->heard, NULL);
    add_sites(&out, m, "sites", c, c->abnormal);
    add_sites(&out, m, "unanswered", c, c->unsettled);
}

INTERNAL void word_state(const settings *s, edgeuq_state state, const char *why, message *m) {
    writer out = begin_message(s, m, NULL);
    say(&out, why ? s->state_because : s->listening,
        &(fields){.s = s, .state = text_at(s->state_words, state), .why = why});
}
