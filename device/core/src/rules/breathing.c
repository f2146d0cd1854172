/* The breathing rate: the period with which the breath's loudness and colour repeat. */
#include "rules.h"

#define MEDIAN_STRIDES 5
#define MEAN_STRIDES 3
#define LONGEST_LAG 0.6 /* of a block */

/* After the bands, a row of the ring says whether it was judged. One that is worked on has the
 * bands' colour, and then these. */
enum { JUDGED_COLUMN = BREATH_BANDS, LOUDNESS = BREATH_BANDS, BRIEF };
enum { FIT, CHOICE, TICKS, CURVES };

typedef float breath_row[BREATH_COLUMNS];

INTERNAL void lay_out_breaths(const settings *s, breath_block *b, arena *memory) {
    int strides = s->breath_fft ? s->breath_strides : 0;
    b->ring = reserve(memory, strides, sizeof *b->ring);
    b->rows = reserve(memory, strides, sizeof *b->rows);
    b->lags = reserve(memory, CURVES * (strides + 1), sizeof *b->lags);
}

INTERNAL void add_breaths(const settings *s, breath_block *b, const window *raw, int fresh,
                          bool judged) {
    for (int i = s->window_strides - fresh; i < s->window_strides; i++, b->fresh++) {
        float *row = b->ring[b->strides++ % s->breath_strides];
        memcpy(row, raw->strides[(raw->first_slot + i) % s->window_strides].bands,
               BREATH_BANDS * sizeof *row);
        row[JUDGED_COLUMN] = judged;
    }
}

static int within(int at, int count) { return at < 0 ? 0 : at < count ? at : count - 1; }

static float middle_of(float *values) {
    for (int i = 0; i <= MEDIAN_STRIDES / 2; i++) {
        for (int j = i + 1; j < MEDIAN_STRIDES; j++) {
            float low = LESSER(values[i], values[j]);
            values[j] = GREATER(values[i], values[j]);
            values[i] = low;
        }
    }
    return values[MEDIAN_STRIDES / 2];
}

/* Returns the column's mean deviation. */
static double centre_column(breath_row *rows, int count, int column) {
    double mean = 0, deviation = 0;
    for (int t = 0; t < count; t++) mean += rows[t][column];
    mean /= count;
    for (int t = 0; t < count; t++) deviation += fabsf(rows[t][column] -= (float)mean);
    return deviation / count;
}

static void make_envelope(const settings *s, breath_block *b, int count) {
    breath_row *rows = b->rows;
    float *raw = b->lags, *lasting = raw + count;
    memset(rows, 0, (size_t)count * sizeof *rows);
    for (int band = 0; band < BREATH_BANDS; band++) {
        for (int t = 0, slot = (int)((b->strides - count) % s->breath_strides); t < count; t++) {
            raw[t] = b->ring[slot][band];
            if (++slot == s->breath_strides) slot = 0;
        }
        for (int t = 0; t < count; t++) {
            float around[MEDIAN_STRIDES];
            for (int i = 0; i < MEDIAN_STRIDES; i++)
                around[i] = raw[within(t + i - MEDIAN_STRIDES / 2, count)];
            lasting[t] = middle_of(around);
            rows[t][BRIEF] += (raw[t] - lasting[t]) / BREATH_BANDS;
        }
        for (int t = 0; t < count; t++) {
            for (int i = 0; i < MEAN_STRIDES; i++)
                rows[t][band] += lasting[within(t + i - MEAN_STRIDES / 2, count)] / MEAN_STRIDES;
        }
        float limit = (float)(s->level_deviations * centre_column(rows, count, band));
        for (int t = 0; t < count; t++)
            rows[t][band] = GREATER(-limit, LESSER(limit, rows[t][band]));
        centre_column(rows, count, band);
        for (int t = 0; t < count; t++) rows[t][LOUDNESS] += rows[t][band] / BREATH_BANDS;
    }
    for (int t = 0; t < count; t++) {
        for (int band = 0; band < BREATH_BANDS; band++) rows[t][band] -= rows[t][LOUDNESS];
        rows[t][BRIEF] = GREATER(0, rows[t][BRIEF]);
    }
    centre_column(rows, count, BRIEF);
}

/* Add the products of `count` rows with those `lag` later to each curve's sum, times `sign`. */
static void add_products(const settings *s, const float *rows, int lag, int count, double sign,
                         double *sums) {
    float lanes[BREATH_COLUMNS] = {0};
    double colour = 0;
    for (const float *later = rows + lag * BREATH_COLUMNS; count--;
         rows += BREATH_COLUMNS, later += BREATH_COLUMNS) {
        for (int i = 0; i < BREATH_COLUMNS; i++) lanes[i] += rows[i] * later[i];
    }
    for (int band = 0; band < BREATH_BANDS; band++) colour += lanes[band];
    sums[FIT] += sign * (BREATH_BANDS * lanes[LOUDNESS] + colour);
    sums[CHOICE] += sign * (BREATH_BANDS * lanes[LOUDNESS] + s->colour_weight * colour);
    sums[TICKS] += sign * lanes[BRIEF];
}

/* Returns whether the brief sounds are strong enough to be a heart's or a clock's. */
static bool autocorrelate(const settings *s, breath_block *b, int count, int lags) {
    double early[CURVES] = {0}, late[CURVES] = {0};
    add_products(s, b->rows[0], 0, count, 1, early);
    memcpy(late, early, sizeof late);
    bool sharp = early[TICKS] >= s->ticking_share * early[FIT] / BREATH_BANDS;
    for (int lag = 0; lag < lags; lag++) {
        double sums[CURVES] = {0};
        add_products(s, b->rows[0], lag, count - lag, 1, sums);
        for (int c = 0; c < CURVES; c++)
            b->lags[c * lags + lag] = (float)(sums[c] / sqrt(fabs(early[c] * late[c]) + 1e-20));
        add_products(s, b->rows[count - 1 - lag], 0, 1, -1, early);
        add_products(s, b->rows[lag], 0, 1, -1, late);
    }
    return sharp;
}

/* The mean of a curve around `lag`, over as much as a breath of that period varies. */
static double near_lag(const settings *s, const float *curve, int lags, int lag, int period) {
    int spread = (int)(period * s->period_spread), end = LESSER(lag + spread + 1, lags);
    double sum = 0;
    for (int i = lag - spread; i < end; i++) sum += curve[i];
    return sum / (end - lag + spread);
}

/* The first peak whose choice reaches `least`, or 0. `best` gets the highest of those up to it. */
static int first_peak(const settings *s, const float *curves, int lags, int end, double least,
                      double *best) {
    double trough = INFINITY, before = INFINITY, at = near_lag(s, curves, lags, 0, 0);
    for (int lag = 0; lag + 1 < end; lag++) {
        double after = near_lag(s, curves, lags, lag + 1, lag + 1);
        trough = fmin(trough, at);
        /* A true period has a trough before it, which a slow drift has not. */
        if (lag >= rint(s->shortest_period_s / s->stride_s) && before < at && at >= after &&
            trough < at / 2) {
            double choice = near_lag(s, curves + CHOICE * lags, lags, lag, lag);
            *best = fmax(*best, choice);
            if (choice >= least) return lag;
        }
        before = at;
        at = after;
    }
    return 0;
}

INTERNAL int latest_rate(const settings *s, breath_block *b) {
    int count = (int)LESSER(b->strides, s->breath_strides), lags = (int)(count * LONGEST_LAG) + 1;
    double judged = 0, best = 0, chosen = -INFINITY;
    for (int t = 0; b->fresh && t < count; t++) judged += b->ring[t][JUDGED_COLUMN];
    if (!judged || judged / count < s->least_judged_share) return 0;
    make_envelope(s, b, count);
    bool sharp = autocorrelate(s, b, count, lags);
    const float *fit = b->lags, *choice = fit + CHOICE * lags, *ticks = fit + TICKS * lags;
    int end = LESSER((int)(count / s->least_breaths) + 2, lags);
    first_peak(s, fit, lags, end, INFINITY, &best);
    int lag = best > 0 ? first_peak(s, fit, lags, end, s->near_the_best * best, &chosen) : 0;
    if (!lag) return 0;
    int spread = (int)(lag * s->period_spread) + 1;
    for (int twice = 2 * lag - spread; twice <= 2 * lag + spread && twice < lags; twice++)
        if (near_lag(s, choice, lags, twice, lag) > chosen + s->doubling_margin) return 0;
    double around[3];
    for (int i = 0; i < 3; i++) {
        if (sharp && ticks[lag + i - 1] >= s->ticking) return 0;
        around[i] = near_lag(s, fit, lags, lag + i - 1, lag + i - 1);
    }
    double shift = (around[0] - around[2]) / (around[0] - 2 * around[1] + around[2]) / 2;
    double rate = rint(60 / s->stride_s / (lag + shift));
    bool given = rate >= s->slowest_rate && rate <= s->fastest_rate;
    return given && around[1] >= s->least_periodicity ? (int)rate : 0;
}

/* By the WHO's limits, which end at five years. */
INTERNAL int is_fast(const settings *s, int rate, double age_years) {
    for (int i = 0; rate && age_years >= 0 && i < s->age_groups; i++)
        if (age_years < s->fast_under_years[i]) return rate >= s->fast_rates[i];
    return -1;
}
