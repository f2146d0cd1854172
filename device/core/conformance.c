/* Holds the core to a model's vectors, whose format RULES.md gives: conformance FOLDER [OPTION]
 *
 * --portable uses no SIMD instructions. --print writes every answer, so that builds can be
 * compared.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conformance.h"

#define WAV_HEADER 44
#define CHUNK 733 /* samples; a prime, so that chunks never line up with strides */

typedef struct {
    const char *folder;
    void *model;
    size_t model_bytes;
    edgeuq_options options;
    edgeuq *screener;
    FILE *outputs;
    char name[64], *notices; /* those not yet compared, each ended by a zero */
    size_t notice_bytes;
    int print, checked, failed;
} runner;

static void need(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "%s\n", what);
    exit(2);
}

static void check(edgeuq_status status) { need(!status, edgeuq_explain(status)); }

static void *resized(void *block, size_t size) {
    need((block = realloc(block, size)) != NULL, "there is not enough memory");
    return block;
}

static FILE *open_file(const runner *r, const char *within, const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s%s", r->folder, within, name);
    FILE *file = fopen(path, "rb");
    need(file != NULL, path);
    return file;
}

static int read_line(FILE *file, char **line, size_t *room) {
    size_t length = 0;
    int next;
    do {
        next = getc(file);
        if (length == *room) *line = resized(*line, *room += 1024);
        if (next != '\r') (*line)[length++] = next == '\n' || next == EOF ? 0 : (char)next;
    } while (next != '\n' && next != EOF);
    return next != EOF;
}

static char *word(char **rest) {
    char *start = *rest;
    *rest += strcspn(start, " ");
    if (**rest) *(*rest)++ = 0;
    return start;
}

static double number(char **rest) { return atof(word(rest)); }

static int matches(const char *found, const char *expected, double tolerance) {
    for (char before = 0; *expected;) {
        if (*expected == '~' && before == ':') {
            char *after_found, *after_expected;
            double value = strtod(found, &after_found),
                   wanted = strtod(expected + 1, &after_expected);
            if (after_found == found || fabs(value - wanted) > tolerance * fmax(1, fabs(wanted)))
                return 0;
            found = after_found;
            expected = after_expected;
            before = 0;
        } else if ((before = *expected++) != *found++) {
            return 0;
        }
    }
    return !*found;
}

static void compare(runner *r, const char *found, char *rest) {
    double tolerance = number(&rest);
    int same = matches(found, rest, tolerance);
    if (r->print) printf("%s\n", found);
    if (!same) {
        printf("wrong: %s\n", r->name);
        fprintf(stderr, "expected %s\n   found %s\n", rest, found);
    }
    r->checked++;
    r->failed += !same;
}

static void compare_latest(runner *r, char *rest) {
    size_t size = edgeuq_json(r->screener, NULL, 0) + 1;
    char *found = resized(NULL, size);
    edgeuq_json(r->screener, found, size);
    compare(r, found, rest);
    free(found);
}

static void queue_notice(void *context, const edgeuq_notice *notice) {
    runner *r = context;
    size_t size = edgeuq_json(r->screener, NULL, 0) + 1;
    r->notices = resized(r->notices, r->notice_bytes + size);
    r->notice_bytes += edgeuq_json(r->screener, r->notices + r->notice_bytes, size) + 1;
    (void)notice;
}

static void compare_notice(runner *r, char *rest) {
    size_t size = r->notice_bytes ? strlen(r->notices) + 1 : 0;
    compare(r, size ? r->notices : "nothing", rest);
    if (size) memmove(r->notices, r->notices + size, r->notice_bytes -= size);
}

static void start_case(runner *r, char *rest) {
    snprintf(r->name, sizeof r->name, "%s", word(&rest));
    int rate = (int)number(&rest);
    r->notice_bytes = 0;
    if (rate != r->options.sample_rate) {
        edgeuq_close(r->screener);
        r->options.sample_rate = rate;
        check(edgeuq_open_model(r->model, r->model_bytes, &r->options, &r->screener));
        if (r->print)
            fprintf(stderr, "%s kernels at %d Hz\n", edgeuq_info(r->screener)->kernels, rate);
    }
    check(edgeuq_reset(r->screener));
}

static void push_wav(runner *r, const char *name) {
    int16_t samples[CHUNK];
    FILE *file = open_file(r, "vectors/", name);
    fseek(file, WAV_HEADER, SEEK_SET);
    for (size_t count; (count = fread(samples, sizeof *samples, CHUNK, file));)
        check(edgeuq_push_pcm16(r->screener, samples, count));
    fclose(file);
}

static void push_window(runner *r, char *rest) {
    int first_frame = (int)number(&rest);
    double clipped = number(&rest), silent = number(&rest);
    size_t at = (size_t)number(&rest), count = (size_t)number(&rest);
    float *outputs = resized(NULL, (count + 1) * sizeof *outputs);
    if (!r->outputs) r->outputs = open_file(r, "vectors/", "outputs.f32");
    fseek(r->outputs, (long)(at * sizeof *outputs), SEEK_SET);
    need(fread(outputs, sizeof *outputs, count, r->outputs) == count, "outputs.f32 is too short");
    check(edgeuq_private_push_outputs(r->screener, first_frame, clipped, silent, outputs, count));
    free(outputs);
}

static void obey(runner *r, char *rest) {
    const char *verb = word(&rest);
    edgeuq_summary summary;
    edgeuq_examination examination;
    if (!strcmp(verb, "version")) {
        need(number(&rest) == 3, "the vectors are from another kit than this program");
    } else if (!strcmp(verb, "case")) {
        start_case(r, rest);
    } else if (!strcmp(verb, "audio")) {
        push_wav(r, rest);
    } else if (!strcmp(verb, "window")) {
        push_window(r, rest);
    } else if (!strcmp(verb, "gap")) {
        check(edgeuq_gap(r->screener, number(&rest)));
    } else if (!strcmp(verb, "outage")) {
        check(edgeuq_outage(r->screener, number(&rest)));
    } else if (!strcmp(verb, "resume")) {
        check(edgeuq_resume(r->screener, r->options.sample_rate = (int)number(&rest)));
    } else if (!strcmp(verb, "monitor")) {
        check(edgeuq_monitor(r->screener, queue_notice, r));
    } else if (!strcmp(verb, "site")) {
        check(edgeuq_keep_site(r->screener, rest));
    } else if (!strcmp(verb, "finish")) {
        check(edgeuq_finish(r->screener, &summary.result));
        compare_latest(r, rest);
    } else if (!strcmp(verb, "examine")) {
        check(edgeuq_examine(r->screener, &examination));
        compare_latest(r, rest);
    } else if (!strcmp(verb, "notice")) {
        compare_notice(r, rest);
    } else if (!strcmp(verb, "summary")) {
        check(edgeuq_summarise(r->screener, &summary));
        if (r->notice_bytes) compare_notice(r, rest);
        else compare_latest(r, rest);
    } else {
        need(!*verb, verb);
    }
}

/* Gives the exit status. The runner has its folder, model and options. */
static int run_vectors(runner *r) {
    FILE *script = open_file(r, "vectors/", "cases.txt");
    char *line = NULL;
    for (size_t room = 0; read_line(script, &line, &room);) obey(r, line);
    printf("%d of %d agree\n", r->checked - r->failed, r->checked);
    edgeuq_close(r->screener);
    if (r->outputs) fclose(r->outputs);
    fclose(script);
    free(line);
    free(r->notices);
    return r->failed || !r->checked;
}

/* A microcontroller defines this, and has its own start. */
#ifndef CONFORMANCE_NO_MAIN
int main(int count, char **arguments) {
    need(count >= 2, "usage: conformance FOLDER [--portable] [--print]");
    runner r = {.folder = arguments[1]};
    for (int i = 2; i < count; i++) {
        if (!strcmp(arguments[i], "--portable")) {
            r.options.portable = 1;
        } else {
            need(r.print = !strcmp(arguments[i], "--print"),
                 "the options are --portable and --print");
        }
    }
    FILE *file = open_file(&r, "", "decision.bin");
    fseek(file, 0, SEEK_END);
    r.model_bytes = (size_t)ftell(file);
    rewind(file);
    r.model = resized(NULL, r.model_bytes + 1);
    need(fread(r.model, 1, r.model_bytes, file) == r.model_bytes, "decision.bin cannot be read");
    fclose(file);
    int status = run_vectors(&r);
    free(r.model);
    return status;
}
#endif
