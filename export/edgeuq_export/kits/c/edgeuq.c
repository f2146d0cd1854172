/* The sections follow the steps of RULES.md. */
#include "edgeuq.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "onnxruntime_c_api.h"

#define SETTINGS_VERSION 1
#define SETTINGS_HEADER 16
#define MAX_NAMES 64
#define MAX_AMPLITUDE 1e12f
#define MAX_GAP_S 86400
#define OUTPUTS 6
#define PI 3.14159265358979323846

#define ZERO_CROSSINGS 74
#define CUTOFF 0.957
#define KAISER_BETA 10.0
#define MAX_FILTER (1 << 20)
#define LANES 8

#define FULL_SCALE 0.98f
#define LEAST_OFFSET 1e-4
#define SILENT_RMS 1.5848931924611145e-05
#define EVENT_STOP 0.35

/* In the order of their messages. The four causes are in that of the quality outputs. */
typedef enum {
    NO_FAULT = -1, EMPTY, TOO_SHORT, SILENT, CLIPPED, UNFAMILIAR, POOR_QUALITY, NO_BREATHING,
    RUBBING, VOICE, DROPOUTS, LOW_CONFIDENCE, TAKES_DISAGREE, ATTEMPTS_EXHAUSTED, REFUSALS
} refusal;
enum { Q_POOR, Q_NOT_CHEST, Q_FIRST_CAUSE, Q_VOICE = 4, QUALITIES = 6 };
enum { ALEATORIC, EPISTEMIC, UNFAMILIARITY, QUALITY, MEASURES };

typedef struct {
    int rate, window, hop_frames, stride, receptive, pad_strides, frames, classes, findings,
        features, rank, negative, counted, on_chest, segment_windows;
    double take_s, min_judged_s, max_clipped, max_silent, accept_negative, confident_event, poor,
        not_chest, unfamiliar, degrees, graph_crc;
    const double *segment_slopes, *segment_intercepts, *frame_slopes, *frame_intercepts, *accept,
        *window_signs, *protected, *event_starts, *head_variances, *head_log_weights, *membership,
        *scale, *centres, *directions, *variances;
    const char *class_names[MAX_NAMES], *finding_names[MAX_NAMES], *accepted[MAX_NAMES],
        *refused[REFUSALS];
} model;

typedef struct { double peak; int64_t start, end; } run;

typedef struct {
    run *closed, open, likeliest;
    int count;
    bool is_open;
    int64_t next_frame, dip_frame;
    double dip, last_end;
} tracker;

typedef struct {
    int64_t windows, covered, end;
    double sums[MEASURES], log_odds_sum[MAX_NAMES], largest_logit[MAX_NAMES],
        largest_score[MAX_NAMES], *segment;
    tracker *trackers;
} pool;

typedef struct {
    pool judged, heard;
    int64_t faults[REFUSALS], first_seen[REFUSALS], windows;
    double end_s;
    /* What summarise makes of the above. */
    refusal fault;
    bool sign;
    double findings[MAX_NAMES], measures[MEASURES], judged_s;
} take;

typedef struct {
    float *filter, *history; /* each sample is in the history twice, so that a span never wraps */
    int taps, phases;
    int64_t taken, made;
} resampler;

typedef struct {
    float *waiting, *audio, offset, last_offset;
    double *clipped, start_s;
    int waiting_count, audio_count, clipped_size;
    int64_t pushed, strides_fed, first_real, origin, next_start;
} windower;

typedef struct block { struct block *next; double data[]; } block;

struct edgeuq {
    model m;
    int rate, takes_done, output_count;
    bool failed, out_of_memory;
    block *blocks;
    resampler resampler;
    windower windower;
    take takes[EDGEUQ_MAX_TAKES];
    float *input, *outputs;
    double *frame_chances, *offsets, pooled[MAX_NAMES], probabilities[MAX_NAMES];
    edgeuq_event *events;
    const OrtApi *api;
    OrtEnv *env;
    OrtSession *session;
    OrtValue *input_value, *output_values[OUTPUTS];
};

static void *allocate(edgeuq *e, size_t count, size_t size) {
    block *fresh = calloc(1, sizeof(block) + count * size);
    if (!fresh) {
        e->out_of_memory = true;
        return NULL;
    }
    fresh->next = e->blocks;
    e->blocks = fresh;
    return fresh->data;
}

static double sigmoid(double x) { return 1 / (1 + exp(-x)); }
static double logit(double p) { return log(fmax(p, 1e-300)) - log(fmax(1 - p, 1e-15)); }
static double odds(double p) { return p / fmax(1 - p, 1e-15); }
static double millis(double seconds) { return rint(seconds * 1000) / 1000; }
static double log_add(double a, double b) { return fmax(a, b) + log1p(exp(-fabs(a - b))); }
static double stride_s(const model *m) { return (double)m->stride / m->rate; }

static double spread(const float *samples, int count, double *mean) {
    double sum = 0, squares = 0;
    for (int i = 0; i < count; i++) sum += samples[i];
    *mean = sum / count;
    for (int i = 0; i < count; i++) squares += (samples[i] - *mean) * (samples[i] - *mean);
    return sqrt(squares / count);
}

/* Settings */

static uint32_t checksum(const unsigned char *bytes, size_t count) {
    uint32_t crc = 0xFFFFFFFF;
    while (count--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static bool makes_sense(const model *m) {
    return m->rate >= 1000 && m->rate <= 768000 && m->window <= 60 * m->rate && m->stride > 0 &&
           m->window % m->stride == 0 && m->receptive > 0 && m->receptive <= m->window &&
           m->frames == (m->window - m->receptive) / m->stride + 1 && m->hop_frames > 0 &&
           m->hop_frames <= m->frames && m->pad_strides <= m->receptive / 2 / m->stride &&
           m->findings > 0 && m->findings < m->classes && m->classes <= MAX_NAMES &&
           m->negative < m->classes && m->features > 0 && m->features <= 1 << 14 &&
           m->rank <= m->features && m->segment_windows > 0 && m->segment_windows <= 1000;
}

/* The file is little-endian, as is every phone. */
static edgeuq_status read_settings(edgeuq *e, const unsigned char *bytes, size_t size) {
    model *m = &e->m;
    int *whole[] = {&m->rate, &m->window, &m->hop_frames, &m->stride, &m->receptive,
                    &m->pad_strides, &m->frames, &m->classes, &m->findings, &m->features, &m->rank,
                    &m->negative, &m->counted, &m->on_chest, &m->segment_windows};
    double *real[] = {&m->take_s, &m->min_judged_s, &m->max_clipped, &m->max_silent,
                      &m->accept_negative, &m->confident_event, &m->poor, &m->not_chest,
                      &m->unfamiliar, &m->degrees, &m->graph_crc};
    size_t wholes = sizeof whole / sizeof *whole, reals = sizeof real / sizeof *real, at = 0;
    struct { char magic[4]; uint32_t version, crc, numbers; } header;
    if (size < SETTINGS_HEADER || memcmp(bytes, "EDUQ", 4)) return EDGEUQ_BAD_SETTINGS;
    memcpy(&header, bytes, SETTINGS_HEADER);
    if (header.version > SETTINGS_VERSION) return EDGEUQ_NEWER_SETTINGS;
    bytes += SETTINGS_HEADER, size -= SETTINGS_HEADER;
    if (header.version < 1 || header.crc != checksum(bytes, size) ||
        header.numbers > size / sizeof(double) || header.numbers < wholes + reals)
        return EDGEUQ_BAD_SETTINGS;
    double *numbers = allocate(e, size, 1);
    if (!numbers) return EDGEUQ_NO_MEMORY;
    memcpy(numbers, bytes, size);

    for (size_t i = 0; i < wholes; i++, at++) {
        if (!(numbers[at] >= 0 && numbers[at] <= 1e8)) return EDGEUQ_BAD_SETTINGS;
        *whole[i] = (int)numbers[at];
    }
    for (size_t i = 0; i < reals; i++) *real[i] = numbers[at++];
    if (!makes_sense(m)) return EDGEUQ_BAD_SETTINGS;
    int f = m->findings, c = m->classes;
    struct { const double **array; int count; } arrays[] = {
        {&m->segment_slopes, f}, {&m->segment_intercepts, f}, {&m->frame_slopes, f},
        {&m->frame_intercepts, f}, {&m->accept, f}, {&m->window_signs, f}, {&m->protected, f},
        {&m->event_starts, f}, {&m->head_variances, c}, {&m->head_log_weights, c},
        {&m->membership, c * f}, {&m->scale, m->features}, {&m->centres, c * m->features},
        {&m->directions, m->rank * m->features}, {&m->variances, m->rank + 1}};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; at += arrays[i++].count) {
        if (at + arrays[i].count > header.numbers) return EDGEUQ_BAD_SETTINGS;
        *arrays[i].array = numbers + at;
    }
    if (at != header.numbers) return EDGEUQ_BAD_SETTINGS;

    const char *text = (const char *)(numbers + at), *end = (const char *)numbers + size;
    struct { const char **list; int count; } lists[] = {
        {m->class_names, c}, {m->finding_names, f}, {m->accepted, c}, {m->refused, REFUSALS}};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        for (int j = 0; j < lists[i].count; j++, text += strlen(text) + 1) {
            if (!memchr(text, 0, end - text)) return EDGEUQ_BAD_SETTINGS;
            lists[i].list[j] = text;
        }
    return EDGEUQ_OK;
}

/* Events */

static bool is_event(const model *m, const tracker *t, int finding) {
    double start = m->event_starts[finding];
    if (!t->is_open) return false;
    if (!m->counted) return t->open.peak >= start && t->open.end - t->open.start >= 2;
    bool in_a_bout = ((double)t->open.start - t->last_end) * stride_s(m) <= 0.5;
    return t->open.peak >= (in_a_bout ? fmin(start, 0.6) : start);
}

static void close_event(const model *m, tracker *t, int finding) {
    if (is_event(m, t, finding)) {
        t->last_end = (double)t->open.end;
        if (t->count < EDGEUQ_MAX_EVENTS) {
            t->closed[t->count++] = t->open;
        } else {
            run *weakest = t->closed;
            for (int i = 1; i < t->count; i++)
                if (t->closed[i].peak < weakest->peak) weakest = &t->closed[i];
            if (t->open.peak > weakest->peak) *weakest = t->open;
        }
    }
    t->is_open = false;
}

static void extend_event(const model *m, tracker *t, int finding, int64_t frame, double chance) {
    if (m->counted && t->is_open && t->dip < 0.7 * fmin(t->open.peak, chance)) {
        t->open.end = t->dip_frame;
        close_event(m, t, finding);
        t->open = (run){0, t->dip_frame + 1, frame};
    } else if (!t->is_open) {
        t->open = (run){0, frame, frame};
    }
    if (chance >= t->open.peak) t->dip = INFINITY;
    else if (chance < t->dip) t->dip = chance, t->dip_frame = frame;
    t->open.peak = fmax(t->open.peak, chance);
    t->open.end = frame + 1;
    t->is_open = true;
}

static void track(const model *m, tracker *t, int finding, int64_t first, const double *chances) {
    if (first > t->next_frame) close_event(m, t, finding);
    for (int64_t frame = first > t->next_frame ? first : t->next_frame; frame < first + m->frames;
         frame++) {
        double chance = chances[(frame - first) * m->findings + finding];
        if (chance > t->likeliest.peak) t->likeliest = (run){chance, frame, frame + 1};
        if (chance < EVENT_STOP) close_event(m, t, finding);
        else extend_event(m, t, finding, frame, chance);
    }
    t->next_frame = first + m->frames;
}

static edgeuq_event timed(const model *m, run r, int finding, double end_s) {
    double from = millis((((double)r.start - 0.5) * m->stride + m->receptive / 2.0) / m->rate);
    double to = millis((((double)r.end - 0.5) * m->stride + m->receptive / 2.0) / m->rate);
    return (edgeuq_event){millis(fmin(fmax(0, from), end_s)), millis(fmin(to, end_s)), r.peak,
                          finding};
}

/* Pooling */

static double calibrated(const model *m, int finding, double score) {
    return score * m->segment_slopes[finding] + m->segment_intercepts[finding];
}

static double segment_logit(const model *m, const pool *p, int finding) {
    int count = p->windows < m->segment_windows ? (int)p->windows : m->segment_windows;
    double sum = 0;
    for (int i = 0; i < count; i++) sum += p->segment[i * m->findings + finding];
    return calibrated(m, finding, sum / count);
}

static void add_to_pool(edgeuq *e, pool *p, int64_t first, const float *scores,
                        const double *measures) {
    const model *m = &e->m;
    int64_t end = first * m->stride + m->window, row = p->windows++ % m->segment_windows;
    p->covered += end - p->end < m->window ? end - p->end : m->window;
    p->end = end;
    for (int i = 0; i < MEASURES; i++) p->sums[i] += measures[i];
    for (int f = 0; f < m->findings; f++) {
        track(m, &p->trackers[f], f, first, e->frame_chances);
        p->segment[row * m->findings + f] = scores[f];
        p->largest_score[f] = fmax(p->largest_score[f], scores[f]);
        if (p->windows >= m->segment_windows) {
            double latest = segment_logit(m, p, f);
            p->log_odds_sum[f] = log_add(p->log_odds_sum[f], latest);
            p->largest_logit[f] = fmax(p->largest_logit[f], latest);
        }
    }
}

static double finding_in(const model *m, const pool *p, int f) {
    if (m->counted) return sigmoid(calibrated(m, f, logit(p->trackers[f].likeliest.peak)));
    if (p->windows < m->segment_windows) return sigmoid(segment_logit(m, p, f));
    return sigmoid(p->log_odds_sum[f] - log((double)(p->windows - m->segment_windows + 1)));
}

static double seconds_in(const model *m, const pool *p, double end_s) {
    double padding_s = m->pad_strides ? fmax(0, (double)p->end / m->rate - end_s) : 0;
    return (double)p->covered / m->rate - padding_s;
}

static void clear_pool(const model *m, pool *p) {
    *p = (pool){.segment = p->segment, .trackers = p->trackers};
    for (int f = 0; f < m->findings; f++) {
        p->log_odds_sum[f] = p->largest_logit[f] = p->largest_score[f] = -INFINITY;
        p->trackers[f] = (tracker){.closed = p->trackers[f].closed, .likeliest = {0, 0, 1},
                                   .next_frame = -m->pad_strides, .last_end = -INFINITY};
    }
}

/* One window */

static double unfamiliarity(edgeuq *e, const float *features, const float *distances) {
    const model *m = &e->m;
    double nearest = INFINITY, density = -INFINITY;
    for (int c = 0; c < m->classes; c++) {
        double rest = 0, distance = 0;
        for (int i = 0; i < m->features; i++) {
            e->offsets[i] = features[i] / m->scale[i] - m->centres[c * m->features + i];
            rest += e->offsets[i] * e->offsets[i];
        }
        for (int r = 0; r < m->rank; r++) {
            double along = 0;
            for (int i = 0; i < m->features; i++)
                along += e->offsets[i] * m->directions[r * m->features + i];
            distance += along * along / m->variances[r];
            rest -= along * along;
        }
        nearest = fmin(nearest, distance + rest / m->variances[m->rank]);
        density = log_add(density, m->head_log_weights[c] - distances[c] / m->head_variances[c] / 2);
    }
    return sqrt(fmax(0, nearest - 2 * density) / m->degrees);
}

static refusal sound_fault(const model *m, const double *faults, double strange) {
    if (!m->on_chest) return strange <= m->unfamiliar ? NO_FAULT : UNFAMILIAR;
    int cause = Q_FIRST_CAUSE;
    for (int i = cause; i < QUALITIES; i++)
        if (faults[i] > faults[cause]) cause = i;
    if (faults[cause] >= 0.5 && faults[Q_NOT_CHEST] < fmin(faults[cause], 0.99))
        return (refusal)(NO_BREATHING + cause - Q_FIRST_CAUSE);
    if (faults[Q_NOT_CHEST] > m->not_chest || !(strange <= m->unfamiliar)) return UNFAMILIAR;
    return faults[Q_POOR] > m->poor ? POOR_QUALITY : NO_FAULT;
}

static void count_fault(take *t, refusal fault) {
    if (fault != NO_FAULT && !t->faults[fault]++) t->first_seen[fault] = t->windows;
    t->windows++;
}

static void weigh(edgeuq *e, int64_t first, double clipped, double silent, const float *outputs) {
    const model *m = &e->m;
    take *t = &e->takes[e->takes_done];
    refusal fault = clipped > m->max_clipped ? CLIPPED : silent > m->max_silent ? SILENT : NO_FAULT;
    if (!outputs) {
        count_fault(t, fault);
        return;
    }
    const float *distances = outputs, *frames = distances + m->classes,
                *quality = frames + m->frames * m->findings, *features = quality + QUALITIES,
                *scores = features + m->features, *uncertainty = scores + m->findings;
    double faults[QUALITIES], likeliest = 0, likeliest_protected = 0;
    for (int i = 0; i < QUALITIES; i++) faults[i] = sigmoid(quality[i]);
    for (int i = 0; i < m->frames * m->findings; i++) {
        int f = i % m->findings;
        e->frame_chances[i] = sigmoid(frames[i] * m->frame_slopes[f] + m->frame_intercepts[f]);
        likeliest = fmax(likeliest, e->frame_chances[i]);
        if (m->protected[f]) likeliest_protected = fmax(likeliest_protected, e->frame_chances[i]);
    }
    double strange = unfamiliarity(e, features, distances);
    double measures[MEASURES] = {uncertainty[0], uncertainty[1], strange, 1 - faults[Q_POOR]};
    bool excused = m->on_chest
        ? likeliest_protected >= 0.8 && clipped <= 0.1 && strange <= 2 * m->unfamiliar &&
              faults[Q_NOT_CHEST] <= m->not_chest && faults[Q_VOICE] < 0.5
        : m->counted && likeliest >= 0.5 && strange <= m->unfamiliar && fault == SILENT;
    if (fault == NO_FAULT) fault = sound_fault(m, faults, strange);
    if (excused) fault = NO_FAULT;
    count_fault(t, fault);
    add_to_pool(e, &t->heard, first, scores, measures);
    if (fault == NO_FAULT) add_to_pool(e, &t->judged, first, scores, measures);
}

/* One take */

static refusal commonest(const take *t, refusal except) {
    refusal best = NO_FAULT;
    for (refusal f = EMPTY; f < REFUSALS; f++)
        if (t->faults[f] && f != except &&
            (best == NO_FAULT || t->faults[f] > t->faults[best] ||
             (t->faults[f] == t->faults[best] && t->first_seen[f] < t->first_seen[best])))
            best = f;
    return best;
}

static refusal take_fault(const model *m, const take *t) {
    if (t->end_s == 0) return EMPTY;
    for (int f = 0; m->counted && f < m->findings; f++)
        if (finding_in(m, &t->judged, f) >= m->accept[f]) return NO_FAULT;
    double judged_s = seconds_in(m, &t->judged, t->end_s);
    if (judged_s < m->min_judged_s - stride_s(m))
        return commonest(t, NO_FAULT) == NO_FAULT ? TOO_SHORT : commonest(t, NO_FAULT);
    return judged_s < 0.4 * seconds_in(m, &t->heard, t->end_s) ? commonest(t, SILENT) : NO_FAULT;
}

static bool in_all_sound(const model *m, int f) { return m->protected[f] && !m->counted; }

static bool holds_a_sign(const model *m, const take *t, int f) {
    const pool *p = in_all_sound(m, f) && t->fault == NO_FAULT ? &t->heard : &t->judged;
    const tracker *events = &p->trackers[f];
    double segment = t->judged.windows < m->segment_windows ? finding_in(m, &t->judged, f)
                                                            : sigmoid(t->judged.largest_logit[f]);
    for (int i = 0; i < events->count; i++)
        if (events->closed[i].peak >= m->confident_event) return true;
    return segment >= 0.5 || sigmoid(calibrated(m, f, p->largest_score[f])) >= m->window_signs[f] ||
           (is_event(m, events, f) && events->open.peak >= m->confident_event);
}

static void summarise(const model *m, take *t) {
    const pool *p = t->judged.windows ? &t->judged : &t->heard;
    t->fault = take_fault(m, t);
    t->judged_s = seconds_in(m, &t->judged, t->end_s);
    t->sign = false;
    for (int i = 0; i < MEASURES; i++) {
        const pool *from = i < UNFAMILIARITY ? p : &t->heard;
        t->measures[i] = p->windows ? from->sums[i] / (double)from->windows : NAN;
    }
    for (int f = 0; f < m->findings; f++) {
        t->findings[f] = p->windows ? finding_in(m, p, f) : NAN;
        t->sign = t->sign || (t->judged.windows && holds_a_sign(m, t, f));
    }
}

/* The answer */

static bool includes(const model *m, int c, int f) { return m->membership[c * m->findings + f]; }

/* The class with the most of the sure findings and no other; of several, with the likeliest. */
static int class_of(const model *m, const bool *sure, const double *chances) {
    int best = m->negative;
    double best_worth = 0;
    for (int c = 0; c < m->classes; c++) {
        double worth = 0;
        for (int f = 0; f < m->findings; f++) {
            int place = 1;
            for (int g = 0; g < m->findings; g++)
                place += chances[g] > chances[f] || (chances[g] == chances[f] && g < f);
            if (includes(m, c, f)) worth += sure[f] ? 1 + ldexp(1, -place) : -INFINITY;
        }
        if (worth > best_worth) best = c, best_worth = worth;
    }
    return best;
}

static void class_probabilities(const model *m, const double *chances, double *probabilities) {
    double clear = 1, total = 0;
    for (int f = 0; f < m->findings; f++) clear *= 1 - chances[f];
    for (int c = 0; c < m->classes; c++) {
        probabilities[c] = c != m->negative;
        for (int f = 0; f < m->findings; f++)
            if (includes(m, c, f)) probabilities[c] *= fmax(odds(chances[f]), 1e-15);
        total += probabilities[c];
    }
    for (int c = 0; c < m->classes; c++) probabilities[c] *= (1 - clear) / total;
    probabilities[m->negative] = clear;
}

static double confidence(const model *m, const double *chances, const bool *named) {
    double all = 1, none = 1;
    bool any = false;
    for (int f = 0; f < m->findings; f++) {
        none *= 1 - chances[f];
        if (named[f]) all *= chances[f], any = true;
    }
    return any ? all : none;
}

/* A finding's events, in the take that had it most clearly. */
static int add_events(edgeuq *e, const take *takes, int count, int f, int found) {
    const model *m = &e->m;
    const take *best = NULL;
    for (const take *t = takes; t < takes + count; t++)
        if (t->fault == NO_FAULT && (!best || t->findings[f] > best->findings[f])) best = t;
    const pool *p = best->judged.windows ? &best->judged : &best->heard;
    const tracker *t = &(in_all_sound(m, f) ? &best->heard : p)->trackers[f];
    int before = found;
    for (int i = 0; i < t->count; i++) e->events[found++] = timed(m, t->closed[i], f, best->end_s);
    if (is_event(m, t, f)) e->events[found++] = timed(m, t->open, f, best->end_s);
    if (found == before) e->events[found++] = timed(m, p->trackers[f].likeliest, f, best->end_s);
    return found;
}

static void sort_events(edgeuq_event *events, int count) { /* qsort may allocate */
    for (int i = 1; i < count; i++) {
        edgeuq_event event = events[i];
        int j = i;
        for (; j && events[j - 1].start_s > event.start_s; j--) events[j] = events[j - 1];
        events[j] = event;
    }
}

static void refuse(const model *m, refusal why, edgeuq_result *result) {
    static const char *const reasons[REFUSALS] = {
        "too_short", "too_short", "silent", "clipped", "unfamiliar", "poor_quality", "poor_quality",
        "poor_quality", "poor_quality", "poor_quality", "low_confidence", "low_confidence",
        "attempts_exhausted"};
    result->decision = why == ATTEMPTS_EXHAUSTED ? EDGEUQ_REFER : EDGEUQ_RERECORD;
    result->reason = reasons[why];
    result->message = m->refused[why];
}

static void decide(edgeuq *e, const take *takes, int count, edgeuq_result *result) {
    const model *m = &e->m;
    const take *last = &takes[count - 1];
    double sums[MAX_NAMES] = {0}, highest[MAX_NAMES] = {0}, means[MEASURES] = {0};
    double *chances = e->pooled, judged_s = 0, clear = 1;
    bool sure[MAX_NAMES] = {0}, likely[MAX_NAMES], any_sure = false, any_sign = false;
    int usable = 0;
    for (const take *t = takes; t <= last; t++) {
        any_sign = any_sign || t->sign;
        if (t->fault != NO_FAULT) continue;
        usable++;
        judged_s += t->judged_s;
        for (int i = 0; i < MEASURES; i++) means[i] += (t->measures[i] - means[i]) / usable;
        for (int f = 0; f < m->findings; f++) {
            sums[f] += odds(t->findings[f]);
            chances[f] = sums[f] / (usable + sums[f]);
            highest[f] = fmax(highest[f], chances[f]);
        }
    }
    for (int f = 0; f < m->findings; f++) {
        if (!usable) chances[f] = last->findings[f];
        clear *= 1 - chances[f];
        sure[f] = highest[f] >= m->accept[f];
        if (sure[f]) chances[f] = highest[f], any_sure = true;
        likely[f] = chances[f] >= 0.5;
    }
    const double *measures = usable ? means : last->measures;
    class_probabilities(m, chances, e->probabilities);
    *result = (edgeuq_result){
        .takes = count, .judged_s = millis(usable ? judged_s : last->judged_s),
        .confidence = confidence(m, chances, likely), .aleatoric = measures[ALEATORIC],
        .epistemic = measures[EPISTEMIC], .unfamiliarity = measures[UNFAMILIARITY],
        .quality = m->on_chest ? measures[QUALITY] : NAN, .finding_count = m->findings,
        .class_count = m->classes, .finding_names = m->finding_names,
        .class_names = m->class_names, .findings = chances, .probabilities = e->probabilities,
        .events = e->events};

    if (!(any_sure || (usable && !any_sign && clear >= m->accept_negative))) {
        refusal why = last->fault != NO_FAULT ? last->fault
                      : any_sign && !last->sign ? TAKES_DISAGREE : LOW_CONFIDENCE;
        refuse(m, count == EDGEUQ_MAX_TAKES ? ATTEMPTS_EXHAUSTED : why, result);
        return;
    }
    int label = class_of(m, sure, chances);
    for (int f = 0; f < m->findings; f++)
        if ((sure[f] = includes(m, label, f)))
            result->event_count = add_events(e, takes, count, f, result->event_count);
    sort_events(e->events, result->event_count);
    result->decision = EDGEUQ_ACCEPT;
    result->label = m->class_names[label];
    result->message = m->accepted[label];
    result->confidence = confidence(m, chances, sure);
}

/* The graph */

static bool succeeded(const edgeuq *e, OrtStatus *status) {
    if (status) e->api->ReleaseStatus(status);
    return !status;
}

static bool all_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabsf(values[i]) <= MAX_AMPLITUDE)) return false;
    return true;
}

static bool run_graph(edgeuq *e) {
    static const char *const input[] = {"waveform"};
    static const char *const outputs[OUTPUTS] = {"distances", "frames", "quality",
                                                 "features",  "scores", "uncertainty"};
    const OrtValue *value = e->input_value;
    return succeeded(e, e->api->Run(e->session, NULL, input, &value, 1, outputs, OUTPUTS,
                                    e->output_values)) &&
           all_finite(e->outputs, e->output_count);
}

static bool wrap(edgeuq *e, float *data, int64_t rows, int64_t columns, OrtValue **value) {
    int64_t shape[] = {1, rows, columns};
    OrtMemoryInfo *memory = NULL;
    bool ok = succeeded(e, e->api->CreateCpuMemoryInfo(OrtDeviceAllocator, OrtMemTypeDefault, &memory)) &&
              succeeded(e, e->api->CreateTensorWithDataAsOrtValue(
                               memory, data, (size_t)(rows * (columns ? columns : 1)) * sizeof *data,
                               shape, columns ? 3 : 2, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, value));
    if (memory) e->api->ReleaseMemoryInfo(memory);
    return ok;
}

static bool open_graph(edgeuq *e, const void *graph, size_t size) {
    const model *m = &e->m;
    const OrtApi *api = e->api = OrtGetApiBase()->GetApi(ORT_API_VERSION);
    OrtSessionOptions *options = NULL;
    if (!api) return false;
    bool ok = succeeded(e, api->CreateEnv(ORT_LOGGING_LEVEL_ERROR, "edgeuq", &e->env)) &&
              succeeded(e, api->DisableTelemetryEvents(e->env)) &&
              succeeded(e, api->CreateSessionOptions(&options)) &&
              succeeded(e, api->SetIntraOpNumThreads(options, 1)) &&
              succeeded(e, api->CreateSessionFromArray(e->env, graph, size, options, &e->session)) &&
              wrap(e, e->input, m->window, 0, &e->input_value);
    if (options) api->ReleaseSessionOptions(options);
    int shapes[OUTPUTS][2] = {{m->classes}, {m->frames, m->findings}, {QUALITIES},
                              {m->features}, {m->findings}, {2}};
    float *data = e->outputs;
    for (int i = 0; ok && i < OUTPUTS; i++) {
        ok = wrap(e, data, shapes[i][0], shapes[i][1], &e->output_values[i]);
        data += shapes[i][0] * (shapes[i][1] ? shapes[i][1] : 1);
    }
    return ok && run_graph(e);
}

/* Windows */

static void judge_window(edgeuq *e, int64_t first) {
    const model *m = &e->m;
    const windower *w = &e->windower;
    const float *samples = w->audio + (first - w->origin) * m->stride;
    double clipped = 0, silent = 0, real = 0, mean;
    for (int i = 0; i < m->window / m->stride; i++) {
        int64_t stride = first + i - w->first_real;
        if (stride < 0 || stride >= w->strides_fed) continue; /* padding */
        real++;
        clipped += w->clipped[stride % w->clipped_size];
        silent += spread(samples + i * m->stride, m->stride, &mean) < SILENT_RMS;
    }
    memcpy(e->input, samples, m->window * sizeof *samples);
    if (silent < real && !run_graph(e)) e->failed = true;
    else weigh(e, first, clipped / real, silent / real, silent < real ? e->outputs : NULL);
}

static void add_resampled(edgeuq *e, float sample) {
    const model *m = &e->m;
    windower *w = &e->windower;
    int done = (int)(w->next_start - w->origin) * m->stride;
    w->audio[w->audio_count++] = sample;
    if (w->audio_count < done + m->window) return;
    memmove(w->audio, w->audio + done, m->window * sizeof *w->audio);
    w->audio_count = m->window;
    w->origin = w->next_start;
    w->next_start += m->hop_frames;
    judge_window(e, w->origin);
}

/* Resampling: a Kaiser-windowed sinc, with a row of taps for each phase. */

static double bessel(double x) {
    double sum = 1, term = 1;
    for (int k = 1; k < 30; k++) sum += term *= x * x / (4.0 * k * k);
    return sum;
}

static void design_filter(edgeuq *e) {
    resampler *r = &e->resampler;
    double ratio = fmin(1, (double)e->m.rate / e->rate);
    int common = e->rate;
    for (int other = e->m.rate, rest; other; common = other, other = rest) rest = common % other;
    int half = (int)ceil(ZERO_CROSSINGS / ratio / LANES) * LANES;
    r->taps = 2 * half;
    r->phases = (int)fmin(e->m.rate / common, fmax(1, MAX_FILTER / r->taps));
    r->filter = allocate(e, (size_t)r->phases * r->taps, sizeof(float));
    r->history = allocate(e, 2 * (size_t)r->taps, sizeof(float));
    for (int i = 0; r->filter && i < r->phases * r->taps; i++) {
        double x = i % r->taps - (half - 1) - (double)(i / r->taps) / r->phases;
        double angle = PI * CUTOFF * ratio * x, reach = x / half;
        double taper = bessel(KAISER_BETA * sqrt(fmax(0, 1 - reach * reach))) / bessel(KAISER_BETA);
        r->filter[i] = (float)(CUTOFF * ratio * (x == 0 ? 1 : sin(angle) / angle) * taper);
    }
}

/* Take one sample, and make all that it completes, up to `limit` in total. */
static void resample(edgeuq *e, float sample, int64_t limit) {
    resampler *r = &e->resampler;
    int64_t rate = e->m.rate, at = r->taps ? r->taken % r->taps : 0;
    r->taken++;
    if (!r->taps) {
        r->made++;
        add_resampled(e, sample);
        return;
    }
    r->history[at] = r->history[at + r->taps] = sample;
    for (; r->made < limit && r->made * e->rate < (r->taken - r->taps / 2) * rate; r->made++) {
        const float *taps = r->filter + r->made * e->rate % rate * r->phases / rate * r->taps;
        const float *span = r->history + at + 1;
        float lanes[LANES] = {0}, sum = 0;
        for (int i = 0; i < r->taps; i += LANES)
            for (int j = 0; j < LANES; j++) lanes[j] += taps[i + j] * span[i + j];
        for (int j = 0; j < LANES; j++) sum += lanes[j];
        add_resampled(e, sum);
    }
}

/* Audio in */

static float plain_offset(const float *samples, int count) {
    double mean, deviation = spread(samples, count, &mean);
    return fabs(mean) > fmax(LEAST_OFFSET, 2 * deviation) ? (float)mean : 0;
}

static void feed_stride(edgeuq *e, bool last) {
    windower *w = &e->windower;
    int clipped = 0, count = w->waiting_count;
    if (count && !w->strides_fed) w->offset = plain_offset(w->waiting, count);
    if (!last) w->last_offset = plain_offset(w->waiting, count);
    for (int i = 0; i < count; i++) clipped += fabsf(w->waiting[i]) >= FULL_SCALE;
    w->clipped[w->strides_fed++ % w->clipped_size] = count ? (double)clipped / count : 0;
    for (int i = 0; i < count; i++) resample(e, w->waiting[i] - w->offset, INT64_MAX);
    w->waiting_count = 0;
}

static void add_sample(edgeuq *e, float sample) {
    windower *w = &e->windower;
    w->waiting[w->waiting_count++] = sample;
    if (++w->pushed >= (w->strides_fed + 1) * e->m.stride * e->rate / e->m.rate)
        feed_stride(e, false);
}

static void start_audio(edgeuq *e, double start_s) {
    const model *m = &e->m;
    windower *w = &e->windower;
    int64_t first = (int64_t)rint(start_s / stride_s(m)), origin = first - m->pad_strides;
    *w = (windower){.waiting = w->waiting, .audio = w->audio, .clipped = w->clipped,
                    .clipped_size = w->clipped_size, .audio_count = m->pad_strides * m->stride,
                    .start_s = start_s, .first_real = first, .origin = origin, .next_start = origin};
    memset(w->audio, 0, w->audio_count * sizeof *w->audio);
    if (e->resampler.taps) memset(e->resampler.history, 0, 2 * e->resampler.taps * sizeof(float));
    e->resampler.taken = e->resampler.made = 0;
}

static take *present_take(edgeuq *e) {
    take *t = &e->takes[e->takes_done];
    t->end_s = fmax(t->end_s, e->windower.start_s + (double)e->windower.pushed / e->rate);
    return t;
}

/* A last window is set against the end, so that the end is heard too. */
static void end_audio(edgeuq *e) {
    const model *m = &e->m;
    windower *w = &e->windower;
    int partial = w->waiting_count;
    feed_stride(e, true);
    if (m->pad_strides && w->pushed) {
        double to_fill = (double)(m->window / m->stride - m->pad_strides - w->strides_fed);
        double strides = fmax(m->pad_strides, to_fill) + 2;
        for (int64_t i = (int64_t)(strides * stride_s(m) * e->rate); i > partial; i--)
            resample(e, w->last_offset - w->offset, INT64_MAX);
    }
    int64_t total = (e->resampler.taken * m->rate + e->rate / 2) / e->rate;
    while (e->resampler.made < total) resample(e, 0, total);
    if (w->audio_count >= m->window + m->stride)
        judge_window(e, w->origin + (w->audio_count - m->window) / m->stride);
    for (int f = 0; f < m->findings; f++) close_event(m, &present_take(e)->judged.trackers[f], f);
}

/* The API */

static void take_memory(edgeuq *e) {
    const model *m = &e->m;
    windower *w = &e->windower;
    if (e->rate != m->rate) design_filter(e);
    int64_t lag = (int64_t)e->resampler.taps * m->rate / e->rate / m->stride;
    w->clipped_size = m->window / m->stride + m->hop_frames + (int)lag + 4;
    w->clipped = allocate(e, w->clipped_size, sizeof(double));
    w->waiting = allocate(e, (size_t)((int64_t)m->stride * e->rate / m->rate) + 2, sizeof(float));
    w->audio = allocate(e, m->window + m->hop_frames * m->stride, sizeof(float));
    e->output_count = m->classes + (m->frames + 1) * m->findings + QUALITIES + m->features + 2;
    e->input = allocate(e, m->window, sizeof(float));
    e->outputs = allocate(e, e->output_count, sizeof(float));
    e->frame_chances = allocate(e, m->frames * m->findings, sizeof(double));
    e->offsets = allocate(e, m->features, sizeof(double));
    e->events = allocate(e, m->findings * (EDGEUQ_MAX_EVENTS + 1), sizeof(edgeuq_event));
    for (int i = 0; i < 2 * EDGEUQ_MAX_TAKES; i++) {
        pool *p = i % 2 ? &e->takes[i / 2].heard : &e->takes[i / 2].judged;
        p->segment = allocate(e, m->segment_windows * m->findings, sizeof(double));
        p->trackers = allocate(e, m->findings, sizeof(tracker));
        for (int f = 0; p->trackers && f < m->findings; f++)
            p->trackers[f].closed = allocate(e, EDGEUQ_MAX_EVENTS, sizeof(run));
    }
}

static edgeuq_status prepare(edgeuq *e, const void *graph, size_t graph_bytes, const void *settings,
                             size_t settings_bytes) {
    edgeuq_status status = read_settings(e, settings, settings_bytes);
    if (status) return status;
    if (checksum(graph, graph_bytes) != e->m.graph_crc) return EDGEUQ_WRONG_GRAPH;
    take_memory(e);
    if (e->out_of_memory) return EDGEUQ_NO_MEMORY;
    return open_graph(e, graph, graph_bytes) ? edgeuq_reset(e) : EDGEUQ_RUNTIME_FAILED;
}

edgeuq_status edgeuq_open(const void *graph, size_t graph_bytes, const void *settings,
                          size_t settings_bytes, int sample_rate, edgeuq **screener) {
    if (screener) *screener = NULL;
    if (!graph || !settings || !screener) return EDGEUQ_BAD_ARGUMENT;
    if (sample_rate < 1000 || sample_rate > 768000) return EDGEUQ_BAD_RATE;
    edgeuq *e = calloc(1, sizeof *e);
    if (!e) return EDGEUQ_NO_MEMORY;
    e->rate = sample_rate;
    edgeuq_status status = prepare(e, graph, graph_bytes, settings, settings_bytes);
    if (status) edgeuq_close(e);
    else *screener = e;
    return status;
}

/* A window that could not be heard might have held the finding, so that failure lasts. */
static edgeuq_status state_of(const edgeuq *e, bool arguments_ok) {
    if (!e || !arguments_ok) return EDGEUQ_BAD_ARGUMENT;
    if (e->takes_done == EDGEUQ_MAX_TAKES) return EDGEUQ_NO_TAKES_LEFT;
    return e->failed ? EDGEUQ_RUNTIME_FAILED : EDGEUQ_OK;
}

edgeuq_status edgeuq_push(edgeuq *e, const float *samples, size_t count) {
    edgeuq_status status = state_of(e, samples || !count);
    if (status) return status;
    if (!all_finite(samples, count)) return EDGEUQ_BAD_SAMPLES;
    for (size_t i = 0; i < count; i++) add_sample(e, samples[i]);
    return state_of(e, true);
}

edgeuq_status edgeuq_push_pcm16(edgeuq *e, const int16_t *samples, size_t count) {
    edgeuq_status status = state_of(e, samples || !count);
    if (status) return status;
    for (size_t i = 0; i < count; i++) add_sample(e, samples[i] / 32768.0f);
    return state_of(e, true);
}

edgeuq_status edgeuq_push_outputs(edgeuq *e, int first_frame, double clipped_share,
                                  double silent_share, const float *outputs, size_t count) {
    edgeuq_status status = state_of(e, clipped_share >= 0 && clipped_share <= 1 &&
                                           silent_share >= 0 && silent_share <= 1);
    if (status) return status;
    take *t = present_take(e);
    double end_s = ((double)first_frame * e->m.stride + e->m.window) / e->m.rate;
    if (first_frame < 0 || end_s <= t->end_s || e->windower.pushed ||
        (count && (!outputs || count != (size_t)e->output_count)))
        return EDGEUQ_BAD_ARGUMENT;
    if (!all_finite(outputs, count)) return EDGEUQ_BAD_SAMPLES;
    t->end_s = end_s;
    weigh(e, first_frame, clipped_share, silent_share, count ? outputs : NULL);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_gap(edgeuq *e, double seconds) {
    edgeuq_status status = state_of(e, seconds >= 0 && seconds <= MAX_GAP_S);
    if (status) return status;
    end_audio(e);
    start_audio(e, present_take(e)->end_s + seconds);
    return state_of(e, true);
}

edgeuq_status edgeuq_peek(edgeuq *e, edgeuq_result *result) {
    edgeuq_status status = state_of(e, result);
    if (status) return status;
    summarise(&e->m, present_take(e));
    decide(e, present_take(e), 1, result);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_finish(edgeuq *e, edgeuq_result *result) {
    edgeuq_status status = state_of(e, result);
    if (status) return status;
    end_audio(e);
    if (e->failed) return EDGEUQ_RUNTIME_FAILED;
    summarise(&e->m, present_take(e));
    decide(e, e->takes, ++e->takes_done, result);
    start_audio(e, 0);
    return EDGEUQ_OK;
}

edgeuq_status edgeuq_reset(edgeuq *e) {
    if (!e) return EDGEUQ_BAD_ARGUMENT;
    for (take *t = e->takes; t < e->takes + EDGEUQ_MAX_TAKES; t++) {
        pool judged = t->judged, heard = t->heard;
        *t = (take){.judged = judged, .heard = heard};
        clear_pool(&e->m, &t->judged);
        clear_pool(&e->m, &t->heard);
    }
    e->takes_done = 0;
    e->failed = false;
    start_audio(e, 0);
    return EDGEUQ_OK;
}

void edgeuq_close(edgeuq *e) {
    if (!e) return;
    for (int i = 0; i < OUTPUTS; i++)
        if (e->output_values[i]) e->api->ReleaseValue(e->output_values[i]);
    if (e->input_value) e->api->ReleaseValue(e->input_value);
    if (e->session) e->api->ReleaseSession(e->session);
    if (e->env) e->api->ReleaseEnv(e->env);
    for (block *b = e->blocks, *next; b; b = next) {
        next = b->next;
        free(b);
    }
    free(e);
}

double edgeuq_take_s(const edgeuq *e) { return e ? e->m.take_s : NAN; }

const char *edgeuq_explain(edgeuq_status status) {
    switch (status) {
    case EDGEUQ_OK: return "no error";
    case EDGEUQ_BAD_ARGUMENT: return "an argument is null or out of range";
    case EDGEUQ_BAD_RATE: return "the sample rate must be from 1000 to 768000 Hz";
    case EDGEUQ_BAD_SAMPLES: return "the samples hold NaN, infinity or a value far past full scale";
    case EDGEUQ_BAD_SETTINGS: return "decision.bin is damaged, or is another file";
    case EDGEUQ_NEWER_SETTINGS: return "decision.bin is newer than this kit: take both from one kit";
    case EDGEUQ_WRONG_GRAPH: return "the graph is not the model.onnx that decision.bin was made for";
    case EDGEUQ_RUNTIME_FAILED: return "onnxruntime could not run the graph";
    case EDGEUQ_NO_MEMORY: return "there is not enough memory";
    case EDGEUQ_NO_TAKES_LEFT: return "there have been three takes: reset to start again";
    }
    return "unknown status";
}
