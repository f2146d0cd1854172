/* Screens a take of raw 16-bit mono sound at 16 kHz: example decision.bin < take.pcm */
#include <stdio.h>

#include "edgeuq.h"

int main(int count, char **arguments) {
    static char model[1 << 20];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    size_t size = file ? fread(model, 1, sizeof model, file) : 0;

    edgeuq *screener;
    edgeuq_result result;
    int16_t samples[1024];
    edgeuq_status status =
        edgeuq_open_model(model, size, &(edgeuq_options){.sample_rate = 16000}, &screener);
    while (!status && (size = fread(samples, sizeof *samples, 1024, stdin)))
        status = edgeuq_push_pcm16(screener, samples, size);
    if (!status) status = edgeuq_finish(screener, &result);
    puts(status ? edgeuq_explain(status) : result.message);
    edgeuq_close(screener);
    return status;
}
