/* Whether a room's noise could hide this person's usual cough. No gain is known, so only sounds
 * that were heard can say how loud a cough would be. */
#include "rules.h"

INTERNAL void clear_noise_gate(noise_gate *g, double cough_db) {
    *g = (noise_gate){.cough_db = cough_db,
                      .coughs.last_s = -INFINITY,
                      .small_sounds.last_s = -INFINITY,
                      .noise_db = INFINITY,
                      .floor_db = INFINITY,
                      .coughs_noise_db = INFINITY,
                      .waiting_db = -INFINITY,
                      .last_frame = -INFINITY,
                      .moved = -1};
}

INTERNAL void interrupt_noise(noise_gate *g) {
    g->waiting = 0;
    g->waiting_db = -INFINITY;
}

/* The value that would be at `place` if they were sorted. Each one tried narrows where it can be.
 */
static double ranked(const double *values, int count, int place) {
    double low = -INFINITY, high = INFINITY;
    for (int i = 0; i < count; i++) {
        if (!(values[i] > low && values[i] < high)) continue;
        int smaller = 0;
        for (int j = 0; j < count; j++) smaller += values[j] < values[i];
        if (smaller <= place) low = values[i];
        else high = values[i];
    }
    return low;
}

static double lower_median(const double *ring, int64_t count, int kept) {
    int held = (int)LESSER(count, kept);
    return ranked(ring, held, (held - 1) / 2);
}

static void add_occasion(const settings *s, occasions *o, double now_s, double level_db) {
    int kept = s->kept_occasions;
    if (!o->count || now_s - o->starts_s[(o->count - 1) % kept] >= s->occasion_s) {
        o->starts_s[o->count % kept] = now_s;
        o->levels_db[o->count++ % kept] = level_db;
    }
    double *latest_db = &o->levels_db[(o->count - 1) % kept];
    *latest_db = fmax(*latest_db, level_db);
    o->last_s = now_s;
}

static bool is_recurring(const settings *s, const occasions *o, double now_s) {
    return o->count >= s->least_occasions &&
           now_s - o->starts_s[(o->count - s->least_occasions) % s->kept_occasions] <= s->recent_s;
}

/* The level that several have reached lately, or that one has just reached. Fainter ones take
 * nothing from that, such as an appliance that starts after a pause. */
static double reached_db(const settings *s, const occasions *o, double now_s) {
    double recent[MAX_OCCASIONS];
    int count = 0;
    for (int i = 0; i < LESSER(o->count, s->kept_occasions); i++)
        if (now_s - o->starts_s[i] <= s->recent_s) recent[count++] = o->levels_db[i];
    double level_db = ranked(recent, count, count - s->least_occasions);
    if (!o->count || now_s - o->last_s > s->vouched_s) return level_db;
    return fmax(level_db, o->levels_db[(o->count - 1) % s->kept_occasions]);
}

static double usual_cough_db(const settings *s, const noise_gate *g) {
    return lower_median(g->coughs.levels_db, g->coughs.count, s->kept_occasions);
}

/* The level that a cough can be relied on to reach. */
static double expected_db(const settings *s, noise_gate *g, double now_s) {
    bool recurring = is_recurring(s, &g->coughs, now_s);
    double usual_db = usual_cough_db(s, g);
    if (!isnan(g->cough_db)) {
        if (recurring) g->moved = fabs(usual_db - g->cough_db) > s->moved_db;
        return recurring ? fmin(g->cough_db, usual_db) : g->cough_db;
    }
    if (recurring || now_s - g->coughs.last_s <= s->vouched_s) return usual_db;
    double level_db = reached_db(s, &g->small_sounds, now_s);
    return g->coughs.count >= s->least_occasions ? fmax(level_db, usual_db) : level_db;
}

static void hear_cough(const settings *s, noise_gate *g, double now_s, double level_db) {
    /* Once noise has risen over the usual cough, only the loudest are heard and would raise it. */
    if (g->noise_db > g->coughs_noise_db + s->noise_slack_db &&
        g->coughs.count >= s->least_occasions &&
        g->noise_db + s->margin_db > usual_cough_db(s, g)) {
        return;
    }
    add_occasion(s, &g->coughs, now_s, level_db);
    g->coughs_noise_db = g->noise_db;
}

INTERNAL bool noise_hides(const settings *s, noise_gate *g, const window *raw,
                          const double *chances, int *vouched) {
    if (!raw->levels_db) return false;
    const double *frames_db = raw->levels_db + s->receptive_samples / 2 / s->stride_samples;
    double now_s = (double)raw->first_frame * s->stride_s, cough_db = -INFINITY,
           peak_db = -INFINITY;
    if ((double)raw->first_frame - g->last_frame > s->hop_frames) interrupt_noise(g);
    g->last_frame = (double)raw->first_frame;
    for (int i = 0; i < s->window_frames * s->findings; i++) {
        peak_db = GREATER(peak_db, frames_db[i / s->findings]);
        if (chances[i] >= s->event_starts[i % s->findings])
            cough_db = fmax(cough_db, frames_db[i / s->findings]);
    }
    bool coughed = isfinite(cough_db);
    double noise_db = ranked(raw->levels_db, s->window_strides, s->window_strides / 2);
    /* A bout and its echo can fill a window, and must not be refused as its own noise. */
    g->noise_db = coughed ? fmin(noise_db, g->noise_db) : noise_db;
    if (coughed) g->windows_db[g->cough_windows++ % s->kept_occasions] = cough_db;
    if (!s->has_noise_limit) return false;

    double needed_db = g->noise_db + s->margin_db, small_db = peak_db + s->small_sound_db;
    if (coughed) {
        hear_cough(s, g, now_s, cough_db);
    } else if (noise_db > s->least_noise_db) {
        g->floor_db = fmin(noise_db, g->floor_db + s->floor_rise_db);
        /* A door may be far louder than a cough, so it vouches only for this noise. */
        if (small_db >= g->floor_db + s->margin_db)
            add_occasion(s, &g->small_sounds, now_s, fmin(small_db, needed_db + s->noise_slack_db));
    }
    double level_db = expected_db(s, g, now_s);
    if (needed_db <= level_db) {
        int most = (int)(s->vouched_s / ((double)s->hop_samples / s->sample_rate));
        *vouched = g->waiting_db <= level_db ? (int)LESSER(g->waiting, most) : 0;
        return false;
    }
    g->waiting++;
    g->waiting_db = fmax(g->waiting_db, needed_db);
    if (coughed) interrupt_noise(g); /* It was not counted, so its time can never be judged. */
    return true;
}

INTERNAL edgeuq_check checked_sound(const settings *s, const noise_gate *g, int64_t coughs) {
    if (coughs < s->least_occasions || !g->cough_windows)
        return (edgeuq_check){NAN, text_at(s->check_messages, 1)};
    double cough_db = rounded(lower_median(g->windows_db, g->cough_windows, s->kept_occasions), 1);
    /* Noise that hides the fainter coughs would make the level too high. */
    if (g->noise_db + s->margin_db > cough_db)
        return (edgeuq_check){NAN, text_at(s->check_messages, 2)};
    return (edgeuq_check){cough_db, s->check_messages};
}
