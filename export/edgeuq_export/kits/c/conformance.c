/* Holds the C kit to the vectors: conformance KIT_FOLDER. RULES.md explains their format. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "edgeuq.h"

#define WAV_HEADER 44
#define CHUNK 733

static const char *folder;

static void need(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "%s\n", what);
    exit(2);
}

static void check(edgeuq_status status) { need(!status, edgeuq_explain(status)); }

static char *read_file(const char *within, const char *name, size_t *size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s", folder, within, name);
    FILE *file = fopen(path, "rb");
    need(file && !fseek(file, 0, SEEK_END), path);
    *size = (size_t)ftell(file);
    rewind(file);
    char *content = calloc(*size + 1, 1);
    need(content && fread(content, 1, *size, file) == *size, path);
    fclose(file);
    return content;
}

static const char *word(void) {
    const char *found = strtok(NULL, " \r\n");
    need(found != NULL, "cases.txt ends too soon");
    return found;
}

static double number(void) { return atof(word()); }

static void push_wav(edgeuq *screener, const char *name) {
    size_t size;
    char *wav = read_file("vectors/", name, &size);
    const int16_t *samples = (const int16_t *)(wav + WAV_HEADER);
    for (size_t at = 0, count = (size - WAV_HEADER) / 2; at < count; at += CHUNK)
        check(edgeuq_push_pcm16(screener, samples + at, count - at < CHUNK ? count - at : CHUNK));
    free(wav);
}

static int near(double value, double tolerance) {
    double expected = number();
    return isnan(expected) ? isnan(value)
                           : fabs(value - expected) <= tolerance * fmax(1, fabs(expected));
}

static const char *compare(const edgeuq_result *r) {
    static const char *const decisions[] = {"accept", "rerecord", "refer"};
    int answer = !strcmp(word(), decisions[r->decision]), label = (int)number();
    answer &= label < 0 ? !r->label : r->label == r->class_names[label];
    int details = !strcmp(word(), r->reason ? r->reason : "-");
    double tolerance = number(), times = 0;
    for (int i = 0; i < r->finding_count; i++) details &= near(r->findings[i], tolerance);
    if (tolerance < 0.001) {
        for (int i = 0; i < r->event_count; i++) times += r->events[i].start_s + r->events[i].end_s;
        double values[] = {r->judged_s, r->confidence, r->unfamiliarity, r->aleatoric, r->epistemic,
                           r->quality,  r->event_count, times};
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)
            details &= near(values[i], tolerance);
        for (int i = 0; i < r->class_count; i++) details &= near(r->probabilities[i], tolerance);
    }
    return !answer ? "answer" : !details ? "details" : NULL;
}

int main(int count, char **arguments) {
    need(count == 2, "usage: conformance KIT_FOLDER");
    folder = arguments[1];
    size_t graph_size, settings_size, size;
    char *graph = read_file("", "model.onnx", &graph_size);
    char *settings = read_file("", "decision.bin", &settings_size);
    char *outputs = read_file("vectors/", "outputs.f32", &size);
    char *script = read_file("vectors/", "cases.txt", &size);
    const char *name = "";
    edgeuq *screener = NULL;
    int rate = 0, checked = 0, failed = 0;
    for (char *verb = strtok(script, " \r\n"); verb; verb = strtok(NULL, " \r\n")) {
        if (!strcmp(verb, "version")) {
            need(number() == 1, "the vectors are newer than this program");
        } else if (!strcmp(verb, "case")) {
            name = word();
            int wanted = (int)number();
            if (wanted != rate) {
                edgeuq_close(screener);
                rate = wanted;
                check(edgeuq_open(graph, graph_size, settings, settings_size, rate, &screener));
            }
            check(edgeuq_reset(screener));
        } else if (!strcmp(verb, "audio")) {
            push_wav(screener, word());
        } else if (!strcmp(verb, "gap")) {
            check(edgeuq_gap(screener, number()));
        } else if (!strcmp(verb, "window")) {
            int first = (int)number();
            double clipped = number(), silent = number();
            size_t at = (size_t)number(), floats = (size_t)number();
            check(edgeuq_push_outputs(screener, first, clipped, silent, (float *)outputs + at, floats));
        } else {
            need(!strcmp(verb, "expect"), verb);
            edgeuq_result result;
            check(edgeuq_finish(screener, &result));
            const char *wrong = compare(&result);
            if (wrong) printf("wrong %s: %s, take %d\n", wrong, name, result.takes);
            checked++, failed += wrong != NULL;
        }
    }
    printf("%d of %d agree\n", checked - failed, checked);
    edgeuq_close(screener);
    free(graph), free(settings), free(outputs), free(script);
    return failed || !checked;
}
