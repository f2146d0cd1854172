/* What the core costs a monitor of 16 kHz sound: core_costs decision.bin SOUND.pcm */
#include <stdio.h>
#include <time.h>

#include "edgeuq.h"

#define RATE 16000
#define CHUNK 320 /* 20 ms, as a phone delivers it */

static double model[1 << 18];
static int16_t sound[600 * RATE];

static size_t load(const char *path, void *content, size_t room) {
    FILE *file = fopen(path, "rb");
    return file ? fread(content, 1, room, file) : 0;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    size_t size = load(arguments[1], model, sizeof model), copied, in_place;
    size_t samples = load(arguments[2], sound, sizeof sound) / sizeof *sound / CHUNK * CHUNK;
    edgeuq_options options = {.sample_rate = RATE}, lean = {.sample_rate = RATE, .in_place = 1};
    edgeuq *screener;
    if (edgeuq_memory_needed(model, size, &options, &copied) ||
        edgeuq_memory_needed(model, size, &lean, &in_place) ||
        edgeuq_open_model(model, size, &options, &screener) ||
        edgeuq_monitor(screener, NULL, NULL)) {
        return 1;
    }
    clock_t began = clock();
    for (size_t at = 0; at < samples; at += CHUNK)
        if (edgeuq_push_pcm16(screener, sound + at, CHUNK)) return 1;
    double cpu_ms = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / ((double)samples / RATE);
    printf(
        "{\"kernels\": \"%s\", \"cpu_ms\": %f, \"memory_bytes\": %zu, \"in_place_bytes\": %zu}\n",
        edgeuq_info(screener)->kernels, cpu_ms, copied, in_place);
    edgeuq_close(screener);
    return 0;
}
