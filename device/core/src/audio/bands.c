/* The power of a stride in the bands of the breath. */
#include "audio.h"

#define PI 3.14159265358979323846

/* One table of sines serves as the Hann window and as the FFT's factors. */
INTERNAL void prepare_bands(const settings *s, float *work) {
    for (int i = 0; i < 2 * s->breath_fft; i++) work[i] = (float)sin(PI * i / s->breath_fft);
}

/* A stride's two halves are the real and imaginary parts of one FFT, whose mirrored bins then add
 * up to the power of both. */
INTERNAL void measure_bands(const settings *s, const float *samples, float *work, float *bands) {
    int size = s->breath_fft;
    const float *sines = work;
    float *re = work + 2 * size, *im = re + size;
    for (int i = 0, reversed = 0; i < size; i++) {
        float weight = sines[i] * sines[i];
        re[reversed] = i ? weight * (samples[i] - samples[i - 1]) : 0;
        im[reversed] = i ? weight * (samples[size + i] - samples[size + i - 1]) : 0;
        for (int bit = size / 2; bit && !((reversed ^= bit) & bit); bit /= 2) continue;
    }
    for (int half = 1; half < size; half *= 2) {
        for (int k = 0; k < half; k++) {
            float cosine = sines[k * (size / half) + size / 2], sine = sines[k * (size / half)];
            for (int a = k, b = k + half; b < size; a += 2 * half, b += 2 * half) {
                float x = re[b] * cosine + im[b] * sine, y = im[b] * cosine - re[b] * sine;
                re[b] = re[a] - x, im[b] = im[a] - y;
                re[a] += x, im[a] += y;
            }
        }
    }
    for (int band = 0; band < BREATH_BANDS; band++) {
        double power = 0;
        for (int k = s->band_edges[band]; k < s->band_edges[band + 1]; k++) {
            power += (double)re[k] * re[k] + (double)im[k] * im[k] +
                     (double)re[size - k] * re[size - k] + (double)im[size - k] * im[size - k];
        }
        bands[band] = (float)log(power / 2 + s->least_level_power);
    }
}
