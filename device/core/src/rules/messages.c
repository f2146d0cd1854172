/* What the person is told, from the model's templates, and the values for an app to translate. */
#include "rules.h"

#define NUMBER_BYTES 32

/* What a template's fields are filled from. */
typedef struct {
    const settings *s;
    finding_set findings;
    const char *joiner;
    const int64_t *counts; /* of each finding, if they are to be said */
    int64_t percent;
    const chest *chest;
    site_set sites;
    const char *state, *why;
} fields;

INTERNAL size_t room_for_message(const settings *s) {
    size_t sites = EDGEUQ_MAX_SITES * (EDGEUQ_MAX_SITE_BYTES + sizeof ", ");
    return s->message_bytes + 2 * sites + (size_t)(MAX_VALUES + 3 * s->findings) * NUMBER_BYTES;
}

static void put_sites(writer *out, const chest *c, site_set sites, const char *between) {
    for (int i = 0, said = 0; sites && i < c->count; i++) {
        if (HAS(sites, i)) {
            put_text(out, said++ ? between : "");
            put_text(out, c->names[i]);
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
        else if (skip_field(&pattern, "{percent}")) put_whole(out, from->percent);
        else if (skip_field(&pattern, "{sites}")) put_sites(out, from->chest, from->sites, ", ");
        else if (from->why && skip_field(&pattern, "{state}")) put_text(out, from->state);
        else if (from->why && skip_field(&pattern, "{why}"))
            for (const char *at = from->why; *at; at++) put_char(out, *at == '_' ? ' ' : *at);
        else put_char(out, *pattern++);
    }
}

static void say(writer *out, const char *pattern, const fields *from) {
    if (!*pattern) return;
    if (out->length) put_char(out, ' ');
    size_t first = out->length;
    fill(out, pattern, from);
    if (first < out->size && out->start[first] >= 'a' && out->start[first] <= 'z')
        out->start[first] -= 'a' - 'A';
}

static int64_t percent_of(const take *t, double seconds) {
    return (int64_t)rint(100 * (seconds / t->end_s));
}
static int64_t judged_percent(const take *t) { return percent_of(t, t->judged_s); }
static int64_t noisy_percent(const take *t) { return percent_of(t, in_millis(t->noisy_s)); }

/* `counted` is the take whose judged time is to be said, or NULL. */
static void say_heard(writer *out, fields heard, finding_set possible, const take *counted) {
    const settings *s = heard.s;
    heard.joiner = s->word_and;
    if (heard.findings) {
        say(out, heard.sites ? s->heard_at : s->heard, &heard);
    } else {
        say(out, s->nothing_heard,
            &(fields){.s = s, .findings = ~(finding_set)0, .joiner = s->word_or});
    }
    if (counted) say(out, s->judged, &(fields){.s = s, .percent = judged_percent(counted)});
    if (counted && noisy_percent(counted))
        say(out, s->noisy, &(fields){.s = s, .percent = noisy_percent(counted)});
    if (heard.findings && possible)
        say(out, s->possible, &(fields){.s = s, .findings = possible, .joiner = s->word_and});
    say(out, heard.findings ? s->advice : s->not_well, &heard);
}

static writer begin_message(const settings *s, message *m, const char *id) {
    m->text = m->room;
    m->details = (edgeuq_answer_details){.message_id = id, .values = m->values, .noisy_s = NAN};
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

static const char *accepted_id(finding_set heard) { return heard ? "heard" : "nothing_heard"; }

INTERNAL void word_answer(const settings *s, const answer *a, message *m) {
    bool accepted = a->decision == EDGEUQ_ACCEPT;
    const int64_t *counts = accepted && s->counted ? a->said_counts : NULL;
    fields from = {.s = s, .findings = a->heard, .counts = counts};
    writer out =
        begin_message(s, m, accepted ? accepted_id(a->heard) : text_at(s->refusal_ids, a->why));
    if (accepted) say_heard(&out, from, a->possible, a->counted);
    else say(&out, text_at(s->refusals, a->why), &from);
    say(&out, s->caveat, &(fields){.s = s});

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

INTERNAL void word_examination(const settings *s, const chest *c, message *m) {
    const char *id = c->decision == EDGEUQ_ACCEPT  ? accepted_id(c->heard)
                     : c->decision == EDGEUQ_REFER ? text_at(s->refusal_ids, c->why)
                                                   : "record_there_again";
    fields unsettled = {.s = s, .chest = c, .sites = c->unsettled};
    writer out = begin_message(s, m, id);
    if (c->unsettled) say(&out, s->no_answer_at, &unsettled);
    if (c->decision == EDGEUQ_ACCEPT) {
        say_heard(&out, (fields){.s = s, .findings = c->heard, .chest = c, .sites = c->abnormal}, 0,
                  NULL);
    } else if (c->decision == EDGEUQ_REFER) {
        say(&out, text_at(s->refusals, c->why), &unsettled);
    } else {
        say(&out, s->record_there_again, &unsettled);
    }
    say(&out, s->caveat, &unsettled);

    add_findings(&out, m, "findings", s, c->heard, NULL);
    add_sites(&out, m, "sites", c, c->abnormal);
    add_sites(&out, m, "unanswered", c, c->unsettled);
}

INTERNAL void word_state(const settings *s, edgeuq_state state, const char *why, message *m) {
    writer out = begin_message(s, m, NULL);
    say(&out, why ? s->state_because : s->listening,
        &(fields){.s = s, .state = text_at(s->state_words, state), .why = why});
}
