/* Bad calls to the core, and its allocations: misuse MODEL_FOLDER. Link with --wrap for each
 * allocator. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conformance.h"
#include "edgeuq_bridge.h"

#define EXPECT(condition)                                                                          \
    if (!(condition)) printf("line %d: %s\n", __LINE__, #condition), exit(1)

static int allocations, failing_allocation;
static unsigned char settings[1 << 20];
static size_t settings_bytes;
static float noise[48000];

void *__real_calloc(size_t, size_t), *__real_malloc(size_t), *__real_realloc(void *, size_t);
static int refused(void) { return ++allocations == failing_allocation; }
void *__wrap_calloc(size_t count, size_t size) {
    return refused() ? NULL : __real_calloc(count, size);
}
void *__wrap_malloc(size_t size) { return refused() ? NULL : __real_malloc(size); }
void *__wrap_realloc(void *old, size_t size) {
    return refused() ? NULL : __real_realloc(old, size);
}

static size_t load(const char *folder, const char *name, unsigned char *content) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    EXPECT(file);
    size_t size = fread(content, 1, 1 << 20, file);
    fclose(file);
    return size;
}

static edgeuq_status open_at(int rate, edgeuq **e) {
    return edgeuq_open_model(settings, settings_bytes, &(edgeuq_options){.sample_rate = rate}, e);
}

static void bad_files(void) {
    edgeuq *e;
    edgeuq_options options = {.sample_rate = 8000};
    EXPECT(edgeuq_open_model(NULL, 1, &options, &e) == EDGEUQ_BAD_ARGUMENT && !e);
    EXPECT(open_at(8000, NULL) == EDGEUQ_BAD_ARGUMENT);
    EXPECT(open_at(999, &e) == EDGEUQ_BAD_RATE && open_at(768001, &e) == EDGEUQ_BAD_RATE);
    settings[4]--;
    EXPECT(open_at(8000, &e) == EDGEUQ_OLDER_SETTINGS);
    settings[4]++;
    for (size_t at = 0; at < settings_bytes; at += at < 40 ? 1 : 19999) {
        EXPECT(edgeuq_open_model(settings, at, &options, &e) == EDGEUQ_BAD_SETTINGS);
        settings[at] ^= 4;
        EXPECT(open_at(8000, &e) == (at / 4 == 1 ? EDGEUQ_NEWER_SETTINGS : EDGEUQ_BAD_SETTINGS) &&
               !e);
        settings[at] ^= 4;
    }
}

static void no_memory(void) {
    edgeuq *e;
    allocations = 0;
    failing_allocation = 1;
    EXPECT(open_at(16000, &e) == EDGEUQ_NO_MEMORY && !e);
    failing_allocation = 0;
}

static void own_memory(void) {
    edgeuq *e;
    edgeuq_result r;
    edgeuq_options options = {.sample_rate = 16000, .fixed_rate = 1};
    size_t bytes, in_place;
    EXPECT(!edgeuq_memory_needed(settings, settings_bytes, &options, &bytes) && bytes < 2000000);
    char *block = malloc(bytes + 1), *shifted = malloc(settings_bytes + 1);
    memcpy(shifted + 1, settings, settings_bytes);
    options.memory = block + 1;
    options.memory_bytes = bytes - 1;
    allocations = 0;
    EXPECT(edgeuq_open_model(shifted + 1, settings_bytes, &options, &e) == EDGEUQ_NO_MEMORY);
    options.memory_bytes = bytes;
    EXPECT(!edgeuq_open_model(shifted + 1, settings_bytes, &options, &e));
    options.in_place = 1;
    EXPECT(edgeuq_memory_needed(shifted + 1, settings_bytes, &options, &in_place) ==
           EDGEUQ_BAD_ARGUMENT);
    free(shifted);
    EXPECT(edgeuq_resume(e, 192000) == EDGEUQ_NO_MEMORY && edgeuq_resume(e, 1) == EDGEUQ_BAD_RATE);
    EXPECT(!edgeuq_push(e, noise, 48000) && !edgeuq_push(e, noise, 48000) && !edgeuq_finish(e, &r));
    EXPECT(isfinite(r.findings[0]) && allocations == 0);
    edgeuq_close(e);
    free(block);
}

static void sites(void) {
    edgeuq *e;
    edgeuq_result r;
    edgeuq_examination x;
    char name[EDGEUQ_MAX_SITE_BYTES + 2] = {0}, start[8];
    EXPECT(!open_at(8000, &e) && !edgeuq_details(e) && !edgeuq_json(e, start, sizeof start));
    EXPECT(edgeuq_examine(e, &x) == EDGEUQ_OUT_OF_TURN &&
           edgeuq_keep_site(e, "a") == EDGEUQ_OUT_OF_TURN);
    EXPECT(!edgeuq_finish(e, &r) && !edgeuq_push(e, noise, 9) &&
           edgeuq_keep_site(e, "a") == EDGEUQ_OUT_OF_TURN);
    EXPECT(!edgeuq_discard(e) && !edgeuq_finish(e, &r) && r.takes == 2 &&
           strstr(r.message, "empty"));
    EXPECT(edgeuq_json(e, start, sizeof start) > 100 && !strcmp(start, "{\"decis"));
    memset(name, 'x', EDGEUQ_MAX_SITE_BYTES + 1);
    EXPECT(edgeuq_keep_site(e, NULL) && edgeuq_keep_site(e, "") && edgeuq_keep_site(e, name));
    name[EDGEUQ_MAX_SITE_BYTES] = 0;
    for (name[0] = 'a'; name[0] < 'a' + EDGEUQ_MAX_SITES; name[0]++)
        EXPECT(!edgeuq_keep_site(e, name) && !edgeuq_finish(e, &r) && r.takes == 1);
    EXPECT(edgeuq_keep_site(e, name) == EDGEUQ_TOO_MANY_SITES &&
           edgeuq_examine(e, &x) == EDGEUQ_OUT_OF_TURN);
    name[0] = 'a';
    EXPECT(!edgeuq_keep_site(e, name) && !edgeuq_examine(e, &x) &&
           x.site_count == EDGEUQ_MAX_SITES);
    EXPECT(strstr(x.message, "record there again"));
    EXPECT(strlen(edgeuq_details(e)->values[0].value) ==
           EDGEUQ_MAX_SITES * (EDGEUQ_MAX_SITE_BYTES + 1) - 1);
    EXPECT(!edgeuq_reset(e) && edgeuq_examine(e, &x) == EDGEUQ_OUT_OF_TURN);
    edgeuq_close(e);
}

static int notices;

static void meddle(void *e, const edgeuq_notice *notice) {
    EXPECT(edgeuq_push(e, noise, 1) == EDGEUQ_OUT_OF_TURN && edgeuq_reset(e) == EDGEUQ_OUT_OF_TURN);
    EXPECT(edgeuq_json(e, NULL, 0) > 0);
    notices += notice->type == EDGEUQ_STATE;
}

static void monitoring(void) {
    edgeuq *e;
    edgeuq_summary s;
    int rates[] = {8000, 11025, 16000, 22050, 32000, 44100, 48000};
    EXPECT(!open_at(8000, &e) && edgeuq_summarise(e, &s) == EDGEUQ_OUT_OF_TURN);
    allocations = 0;
    EXPECT(!edgeuq_monitor(e, meddle, e) && edgeuq_discard(e) == EDGEUQ_OUT_OF_TURN);
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        EXPECT(!edgeuq_outage(e, 86400) && !edgeuq_summarise(e, &s) &&
               s.state == EDGEUQ_NOT_HEARING);
        EXPECT(!edgeuq_resume(e, rates[i]) && !edgeuq_push(e, noise, (size_t)rates[i]));
    }
    EXPECT(!edgeuq_finish(e, &s.result) && edgeuq_push(e, noise, 1) == EDGEUQ_OUT_OF_TURN);
    EXPECT(!edgeuq_summarise(e, &s) && s.gaps == 7 && s.lost_s == 7 * 86400 && notices >= 14);
    EXPECT(s.listening_s + s.cannot_tell_s + s.not_hearing_s == 7 * 86401 && allocations == 0);
    edgeuq_close(e);
}

static void bad_calls(void) {
    edgeuq *e;
    edgeuq_result r;
    float spoiled[] = {0.1f, NAN, INFINITY};
    EXPECT(!open_at(8000, &e));
    EXPECT(edgeuq_push(NULL, noise, 1) && edgeuq_finish(NULL, &r) && edgeuq_reset(NULL));
    EXPECT(edgeuq_push(e, NULL, 1) && edgeuq_push_pcm16(e, NULL, 1) && !edgeuq_push(e, NULL, 0));
    EXPECT(edgeuq_push(e, spoiled, 2) == EDGEUQ_BAD_SAMPLES && edgeuq_push(e, spoiled + 2, 1));
    EXPECT(edgeuq_gap(e, -1) && edgeuq_gap(e, NAN) && edgeuq_gap(e, 1e300));
    EXPECT(edgeuq_peek(e, NULL) && edgeuq_finish(e, NULL) &&
           edgeuq_private_push_outputs(e, 0, 0, 0, noise, 3));
    EXPECT(!edgeuq_finish(e, &r) && r.takes == 1 && strstr(r.message, "empty"));
    EXPECT(!edgeuq_finish(e, &r) && !edgeuq_finish(e, &r) && r.decision == EDGEUQ_PARTIAL &&
           !r.label);
    EXPECT(edgeuq_push(e, noise, 1) == EDGEUQ_NO_TAKES_LEFT && !edgeuq_reset(e) &&
           !edgeuq_push(e, noise, 1));
    edgeuq_close(e);
    edgeuq_close(NULL);
}

static void states(void) {
    static unsigned char state[1 << 16];
    edgeuq *e;
    edgeuq_result r;
    EXPECT(!open_at(8000, &e) && !edgeuq_finish(e, &r) && !edgeuq_save(NULL, state, sizeof state));
    allocations = 0;
    size_t size = edgeuq_save(e, NULL, 0);
    EXPECT(edgeuq_save(e, state, size - 1) == size && !state[0]);
    EXPECT(edgeuq_save(e, state, size) == size && !edgeuq_finish(e, &r) && r.takes == 2);
    for (size_t at = 0; at < size; at += at < 40 ? 1 : 97) {
        EXPECT(edgeuq_restore(e, state, at, NULL, NULL) == EDGEUQ_BAD_STATE);
        state[at] ^= 4;
        EXPECT(edgeuq_restore(e, state, size, NULL, NULL) == EDGEUQ_BAD_STATE);
        state[at] ^= 4;
    }
    EXPECT(edgeuq_restore(e, NULL, size, NULL, NULL) && !edgeuq_finish(e, &r) && r.takes == 3);
    EXPECT(!edgeuq_restore(e, state, size, NULL, NULL) && !edgeuq_finish(e, &r) && r.takes == 2);
    EXPECT(edgeuq_set_age(e, NAN) && edgeuq_set_age(e, 200) && edgeuq_set_sound_check(e, INFINITY));
    EXPECT(edgeuq_set_clock(e, 1e9) == EDGEUQ_OUT_OF_TURN && !edgeuq_monitor(e, NULL, NULL));
    EXPECT(edgeuq_set_clock(e, NAN) && edgeuq_set_clock(e, 1.8e12) && !edgeuq_set_clock(e, 1e9));
    EXPECT(edgeuq_sound_check(e, &(edgeuq_check){0, NULL}) == EDGEUQ_OUT_OF_TURN && !allocations);
    edgeuq_close(e);
}

static void bridge(void) {
    edgeuq_bridge *b = edgeuq_bridge_create();
#define REPLY_HAS(words, ...) strstr(edgeuq_bridge_call(b, __VA_ARGS__), words)
    EXPECT(REPLY_HAS("\"status\":1}", "peek", 0, NULL, 0));
    EXPECT(REPLY_HAS("damaged", "open", 8000, NULL, 0));
    EXPECT(REPLY_HAS("\"status\":2}", "open", 8000.5, settings, settings_bytes));
    EXPECT(REPLY_HAS("\"take_s\":", "open", 8000, settings, settings_bytes));
    EXPECT(REPLY_HAS("\"status\":11}", "open", 8000, settings, settings_bytes));
    EXPECT(REPLY_HAS("\"status\":1}", "dance", 0, NULL, 0));
    EXPECT(!*edgeuq_bridge_call(b, "push", 0, noise, sizeof noise));
    allocations = 0;
    failing_allocation = 1;
    EXPECT(REPLY_HAS("not enough memory", "peek", 0, NULL, 0) && EDGEUQ_NO_MEMORY == 8);
    failing_allocation = 0;
    EXPECT(REPLY_HAS("{\"decision\":", "finish", 0, NULL, 0));
    EXPECT(REPLY_HAS("\"status\":1}", "keep_site", 0, "a\0b", 3));
    EXPECT(REPLY_HAS("\"status\":1}", "keep_site", 0, settings, EDGEUQ_MAX_SITE_BYTES + 1));
    EXPECT(!*edgeuq_bridge_call(b, "keep_site", 0, "left and more", 4));
    EXPECT(REPLY_HAS("{\"left\":", "examine", 0, NULL, 0));
    EXPECT(!*edgeuq_bridge_call(b, "monitor", 0, NULL, 0));
    EXPECT(REPLY_HAS("stopped).\"}\n", "outage", 5, NULL, 0));
    EXPECT(REPLY_HAS("{\"state\":\"45445553", "save", 0, NULL, 0));
    EXPECT(REPLY_HAS("damaged", "restore", 0, "4544555", 7) &&
           REPLY_HAS("damaged", "restore", 0, "zz", 2));
    EXPECT(edgeuq_bridge_input(b, 16) && edgeuq_bridge_input(b, 1 << 20));
    edgeuq_bridge_destroy(b);
    edgeuq_bridge_destroy(NULL);
}

static void streaming(int rate) {
    edgeuq *e;
    edgeuq_result r;
    EXPECT(!open_at(rate, &e));
    allocations = 0;
    for (int left = 6 * rate, count; left > 0; left -= count) {
        count = rand() % (rate < 48000 ? rate : 48000);
        EXPECT(!edgeuq_push(e, noise, count) && !edgeuq_peek(e, &r));
    }
    for (int i = 0; i < 6; i++)
        EXPECT(!edgeuq_gap(e, i % 3 * 0.01) && !edgeuq_push(e, noise, i * 99));
    EXPECT(!edgeuq_finish(e, &r) && isfinite(r.findings[0]) && !edgeuq_reset(e));
    EXPECT(allocations == 0);
    edgeuq_close(e);
}

int main(int count, char **arguments) {
    EXPECT(count == 2);
    settings_bytes = load(arguments[1], "decision.bin", settings);
    for (int i = 0; i < 48000; i++) noise[i] = (float)(rand() % 2001 - 1000) / 1e5f;
    bad_files();
    no_memory();
    own_memory();
    bad_calls();
    sites();
    monitoring();
    states();
    bridge();
    int rates[] = {1000, 4000, 8000, 11025, 44100, 47999, 192000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) streaming(rates[i]);
    puts("all as expected");
    return 0;
}
