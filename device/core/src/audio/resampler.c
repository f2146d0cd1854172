/* Resampling with Kaiser-windowed sincs, whose shape is fitted to that of Python's resampler. */
#include "audio.h"

#define PI 3.14159265358979323846
#define SHORT_CROSSINGS 8 /* on each side of the first stage's filter, which may be blunt */
#define PHASES_A_CROSSING 128
#define SUMS 8 /* that a dot product keeps apart, so that a compiler may use vectors */

static void lay_out_stage(stage *t, int in_rate, int out_rate, int crossings, arena *memory) {
    *t = (stage){.in_rate = in_rate, .out_rate = out_rate};
    t->factor = in_rate % out_rate ? 0 : in_rate / out_rate;
    t->half = (int)(((int64_t)crossings * in_rate + out_rate - 1) / out_rate);
    if (t->factor) {
        /* Each phase is a column of a Toeplitz matrix, with room to slide by a block. */
        t->phases = t->factor;
        t->taps = 2 * crossings + 2 * BLOCK - 1;
        t->capacity = t->factor * (2 * crossings + RUN);
    } else {
        t->half = (t->half + SUMS / 2 - 1) / (SUMS / 2) * (SUMS / 2);
        t->phases = (int)((int64_t)PHASES_A_CROSSING * out_rate / in_rate) + 2;
        t->taps = 2 * t->half;
        t->capacity = (int)((int64_t)RUN * in_rate / out_rate) + t->taps + 1;
    }
    t->filter = reserve(memory, (int64_t)t->phases * t->taps, sizeof(float));
    t->inputs = reserve(memory, t->capacity, sizeof(float));
    t->outputs = reserve(memory, 2 * RUN, sizeof(float));
}

/* The share of the model's band that the source can fill. */
static double band_share(const resampler *r) { return fmin(1, (double)r->in_rate / r->out_rate); }

INTERNAL void lay_out_resampler(resampler *r, const settings *s, int rate, arena *memory) {
    int doubled = 2 * s->sample_rate;
    r->in_rate = rate;
    r->out_rate = s->sample_rate;
    r->stage_count = 0;
    if (rate == s->sample_rate) return;
    if (rate != doubled)
        lay_out_stage(&r->stages[r->stage_count++], rate, doubled, SHORT_CROSSINGS, memory);
    int crossings = (int)ceil(s->resampler_crossings / band_share(r));
    lay_out_stage(&r->stages[r->stage_count++], doubled, s->sample_rate, crossings, memory);
}

static double bessel_i0(double x) {
    double sum = 1, term = 1;
    for (int k = 1; k < 32; k++) sum += term *= x * x / (4.0 * k * k);
    return sum;
}

/* `band` and `cutoff` are shares of the output's Nyquist frequency, and of the band. */
static void design_stage(stage *t, double band, double cutoff, int crossings, double beta) {
    double scale = band * t->out_rate / t->in_rate, peak = bessel_i0(beta);
    for (int phase = 0; phase < t->phases; phase++) {
        for (int tap = 0; tap < t->taps; tap++) {
            double offset = t->factor
                                ? (double)(t->taps - BLOCK - tap) * t->factor + phase - t->half
                                : tap - (t->half - 1) - (double)phase / (t->phases - 1);
            double x = offset * scale, reach = x / crossings, angle = PI * cutoff * x;
            double taper = fabs(reach) < 1 ? bessel_i0(beta * sqrt(1 - reach * reach)) / peak : 0;
            t->filter[phase * t->taps + tap] =
                (float)(scale * cutoff * (x ? sin(angle) / angle : 1) * taper);
        }
    }
}

INTERNAL void design_resampler(resampler *r, const settings *s) {
    if (r->stage_count == 2) design_stage(&r->stages[0], 1, 1, SHORT_CROSSINGS, s->resampler_beta);
    if (r->stage_count) {
        design_stage(&r->stages[r->stage_count - 1], band_share(r), s->resampler_cutoff,
                     s->resampler_crossings, s->resampler_beta);
    }
}

/* The first stage starts early, so that the second hears it ring before the first sample. */
INTERNAL void restart_resampler(resampler *r) {
    r->taken = r->made = 0;
    r->wanted = INT64_MAX;
    for (int i = 0; i < r->stage_count; i++) {
        stage *t = &r->stages[i];
        int64_t early = i + 1 < r->stage_count ? (int64_t)SHORT_CROSSINGS * t->in_rate : 0;
        int lead = (int)((early + t->out_rate - 1) / t->out_rate);
        t->held = t->half + lead - (t->factor ? 0 : 1) - (i ? SHORT_CROSSINGS : 0);
        t->position = (int64_t)lead * t->out_rate - early;
        memset(t->inputs, 0, (size_t)t->held * sizeof(float));
    }
}

/* As a product of matrices: rows of overlapping inputs, times a filter that slides. */
static void decimate(stage *t, const kernels *fast) {
    int depth = t->taps - BLOCK + 1;
    float *sums = t->outputs, *part = t->outputs + RUN;
    for (int phase = 0; phase < t->factor; phase++) {
        job work = {OP_PRODUCT,
                    RUN / BLOCK,
                    BLOCK,
                    {(unsigned char *)(phase ? part : sums), BLOCK, 1},
                    {(unsigned char *)(t->inputs + phase), BLOCK * t->factor, t->factor},
                    {(unsigned char *)(t->filter + phase * t->taps + depth - 1), -1, 1},
                    {.product = {depth}}};
        fast->product(&work);
        work.op = OP_ADD;
        work.b = work.out;
        work.a = work.out = (matrix){(unsigned char *)sums, BLOCK, 1};
        if (phase) fast->each(&work);
    }
    t->position += (int64_t)RUN * t->in_rate;
}

/* Between the two nearest phases, so that no pair of rates needs a large table. */
static void interpolate(stage *t) {
    for (int n = 0; n < RUN; n++, t->position += t->in_rate) {
        int64_t place = t->position % t->out_rate * (t->phases - 1);
        const float *in = t->inputs + t->position / t->out_rate;
        const float *before = t->filter + place / t->out_rate * t->taps, *after = before + t->taps;
        float share = (float)(place % t->out_rate) / (float)t->out_rate, sums[SUMS] = {0};
        for (ptrdiff_t i = 0; i < t->taps; i += SUMS)
            for (int j = 0; j < SUMS; j++)
                sums[j] += in[i + j] * (before[i + j] + share * (after[i + j] - before[i + j]));
        t->outputs[n] = ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
                        ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    }
}

/* NULL stands for zeros. */
static void feed_stage(resampler *r, int index, const float *samples, int count) {
    if (index == r->stage_count) {
        count = (int)LESSER(count, r->wanted - r->made);
        r->made += count;
        r->sink(r->context, samples, count);
        return;
    }
    stage *t = &r->stages[index];
    for (int done = 0, part; done < count; done += part) {
        part = LESSER(count - done, t->capacity - t->held);
        if (samples) memcpy(t->inputs + t->held, samples + done, (size_t)part * sizeof(float));
        else memset(t->inputs + t->held, 0, (size_t)part * sizeof(float));
        if ((t->held += part) < t->capacity) return;
        if (t->factor) decimate(t, r->fast);
        else interpolate(t);
        int used = (int)(t->position / t->out_rate);
        t->position %= t->out_rate;
        t->held -= used;
        memmove(t->inputs, t->inputs + used, (size_t)t->held * sizeof(float));
        feed_stage(r, index + 1, t->outputs, RUN);
    }
}

INTERNAL void resample(resampler *r, const float *samples, int count) {
    r->taken += count;
    feed_stage(r, 0, samples, count);
}

INTERNAL void flush_resampler(resampler *r) {
    int64_t seconds = r->taken / r->in_rate, rest = r->taken % r->in_rate;
    r->wanted = seconds * r->out_rate + (rest * r->out_rate + r->in_rate / 2) / r->in_rate;
    while (r->made < r->wanted) feed_stage(r, 0, NULL, RUN);
}

INTERNAL double resampler_lag_s(const resampler *r) {
    double lag_s = 0;
    for (int i = 0; i < r->stage_count; i++)
        lag_s += (double)r->stages[i].capacity / r->stages[i].in_rate;
    return lag_s;
}
