/* An app written against release 1's header: app model.onnx decision.bin take.f32 RATE */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "edgeuq.h"

static void *read_file(const char *path, size_t *bytes) {
    enum { MOST_BYTES = 1 << 22 };
    FILE *file = fopen(path, "rb");
    void *content = malloc(MOST_BYTES);
    if (!file || !content) exit(2);
    *bytes = fread(content, 1, MOST_BYTES, file);
    fclose(file);
    return content;
}

static void check(edgeuq_status status) {
    if (status == EDGEUQ_OK) return;
    fprintf(stderr, "%s\n", edgeuq_explain(status));
    exit(1);
}

static void print_chances(const char *key, int count, const char *const *names, const double *of) {
    printf("\"%s\": {", key);
    for (int i = 0; i < count && !isnan(of[i]); i++)
        printf("%s\"%s\": %.4f", i ? ", " : "", names[i], of[i]);
    printf("}, ");
}

int main(int count, char **words) {
    static const char *const decisions[] = {"accept", "rerecord", "refer"};
    size_t graph_bytes, settings_bytes, take_bytes;
    edgeuq *screener;
    edgeuq_result r;
    if (count != 5) return 2;
    void *graph = read_file(words[1], &graph_bytes);
    void *settings = read_file(words[2], &settings_bytes);
    float *take = read_file(words[3], &take_bytes);

    check(edgeuq_open(graph, graph_bytes, settings, settings_bytes, atoi(words[4]), &screener));
    free(graph);
    free(settings);
    check(edgeuq_push(screener, take, take_bytes / sizeof *take));
    check(edgeuq_finish(screener, &r));

    printf("{\"decision\": \"%s\", \"label\": \"%s\", \"reason\": \"%s\", ", decisions[r.decision],
           r.label ? r.label : "", r.reason ? r.reason : "");
    printf("\"takes\": %d, \"judged_s\": %.3f, ", r.takes, r.judged_s);
    if (r.decision == EDGEUQ_ACCEPT) {
        print_chances("findings", r.finding_count, r.finding_names, r.findings);
        print_chances("probabilities", r.class_count, r.class_names, r.probabilities);
    }
    printf("\"take_s\": %.3f, \"events\": [", edgeuq_take_s(screener));
    for (int i = 0; i < r.event_count; i++)
        printf("%s[\"%s\", %.3f, %.3f, %.4f]", i ? ", " : "", r.finding_names[r.events[i].finding],
               r.events[i].start_s, r.events[i].end_s, r.events[i].confidence);
    puts("]}");
    edgeuq_close(screener);
    free(take);
    return 0;
}
