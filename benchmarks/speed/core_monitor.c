/* What the core costs a monitor of 16 kHz sound: core_monitor decision.bin SOUND.pcm REPEATS */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "edgeuq.h"

#define RATE 16000
#define CHUNK 320 /* 20 ms, as a phone delivers it */

static double model[1 << 18];
static int16_t sound[10 * RATE];

static size_t load(const char *path, void *content, size_t room) {
    FILE *file = fopen(path, "rb");
    return file ? fread(content, 1, room, file) : 0;
}

/* It is 0 where there is no /proc. getrusage would count the parent's memory too. */
static long peak_kb(void) {
    FILE *file = fopen("/proc/self/status", "r");
    char line[256];
    long peak = 0;
    while (file && fgets(line, sizeof line, file)) sscanf(line, "VmHWM: %ld", &peak);
    return peak;
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    size_t size = load(arguments[1], model, sizeof model), copied, in_place;
    size_t samples = load(arguments[2], sound, sizeof sound) / sizeof *sound / CHUNK * CHUNK;
    size_t all = samples * (size_t)atoi(arguments[3]);
    edgeuq_options options = {.sample_rate = RATE}, lean = {.sample_rate = RATE, .in_place = 1};
    edgeuq *screener;
    if (edgeuq_memory_needed(model, size, &options, &copied) ||
        edgeuq_memory_needed(model, size, &lean, &in_place) ||
        edgeuq_open_model(model, size, &options, &screener) ||
        edgeuq_monitor(screener, NULL, NULL)) {
        return 1;
    }
    clock_t began = clock();
    for (size_t at = 0; at < all; at += CHUNK)
        if (edgeuq_push_pcm16(screener, sound + at % samples, CHUNK)) return 1;
    double cpu_ms = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / ((double)all / RATE);
    printf("{\"cpu_ms\": %f, \"model_kb\": %f, \"in_place_kb\": %f, \"peak_mb\": %f}\n", cpu_ms,
           (double)copied / 1e3, (double)in_place / 1e3, (double)peak_kb() * 1024 / 1e6);
    edgeuq_close(screener);
    return 0;
}
