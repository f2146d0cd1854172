/* The graph alone, from hops of floats to their outputs: run_graph decision.bin < hops > outputs */
#include <stdio.h>
#include <stdlib.h>

#include "settings.h"

int main(int count, char **arguments) {
    static double model[1 << 18];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    settings s;
    if (!file || read_settings(&s, (void *)model, fread(model, 1, sizeof model, file))) return 1;
    unsigned char *memory = calloc(1, (size_t)s.graph.memory_bytes);
    kernels fast = fastest_kernels();
    while (fread(memory + s.graph.input_at, sizeof(float), (size_t)s.graph.input_samples, stdin)) {
        run_program(&s.graph, &fast, memory);
        fwrite(memory + s.graph.outputs_at, sizeof(float), (size_t)s.output_count, stdout);
    }
    return 0;
}
