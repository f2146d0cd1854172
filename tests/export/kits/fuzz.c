/* Damages a model's file and then saved states at random, each with a checksum that fits:
 * fuzz decision.bin SEED ROUNDS
 * Whatever opens is put to work. Only the sanitisers can fail it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "edgeuq.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define ANY_OF(array) array[below(COUNT_OF(array))]
#define HEADER 16

typedef struct {
    char name[24];
    uint32_t start, size;
} record;

static union {
    unsigned char bytes[1 << 20];
    struct {
        uint32_t magic, version, crc, count;
        record records[256];
    } index;
} original;

static uint64_t state;
static uint32_t crc_table[256];
static float sound[4000];

static uint32_t below(size_t limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((state >> 33) % limit);
}

static void seal(unsigned char *file, size_t size, size_t crc_at) {
    uint32_t crc = 0xFFFFFFFF;
    for (size_t at = crc_at + 4; at < size; at++)
        crc = crc >> 8 ^ crc_table[(crc ^ file[at]) & 0xFF];
    crc = ~crc;
    if (size >= HEADER) memcpy(file + crc_at, &crc, sizeof crc);
}

static void damage_word(unsigned char *at) {
    uint32_t word;
    memcpy(&word, at, sizeof word);
    uint32_t words[] = {0,
                        1,
                        0xFFFFFFFF,
                        0x7FFFFFFF,
                        0x80000000,
                        word + 1,
                        word - 1,
                        word + 16,
                        word * 2,
                        0 - word,
                        below(20),
                        word + 4 * below(50000),
                        word ^ 1u << below(32)};
    memcpy(at, &ANY_OF(words), sizeof word);
}

static void damage_number(unsigned char *at) {
    double x;
    memcpy(&x, at, sizeof x);
    double numbers[] = {0,     1,   -1,    2,     64,    1000,  1e9, 1e99,
                        1e308, NAN, x + 1, x - 1, x * 2, x / 2, -x};
    memcpy(at, &ANY_OF(numbers), sizeof x);
}

/* Bytes anywhere would nearly all be weights, so most damage is aimed. */
static void damage(unsigned char *file) {
    const record *instructions = original.index.records;
    const record *any = &original.index.records[below(original.index.count)];
    switch (below(8)) {
    case 0: damage_word(file + 4 * below((HEADER + original.index.count * sizeof *any) / 4)); break;
    case 1:
        file[any->start + below(any->size + !any->size)] = (unsigned char)"\0{}\"\n\xff"[below(6)];
        break;
    case 2:
    case 3:
    case 4: damage_word(file + instructions->start + 4 * below(instructions->size / 4)); break;
    default:
        if (any->size >= 8) damage_number(file + any->start + 8 * below(any->size / 8));
    }
}

static void push_seconds(edgeuq *e, int rate, int seconds) {
    for (int left = seconds * rate; left > 0; left -= (int)COUNT_OF(sound))
        edgeuq_push(e, sound, COUNT_OF(sound));
}

static void say(void *screener, const edgeuq_notice *notice) {
    char text[700];
    edgeuq_json(screener, text, sizeof text);
    (void)notice;
}

static void put_to_work(edgeuq *e, int rate, int seconds) {
    edgeuq_summary summary;
    edgeuq_examination examination;
    push_seconds(e, rate, seconds);
    edgeuq_outage(e, 1);
    for (int take = 0; take < EDGEUQ_MAX_TAKES; take++)
        if (!edgeuq_finish(e, &summary.result)) say(e, NULL);
    if (!edgeuq_summarise(e, &summary)) say(e, NULL);
    if (!edgeuq_keep_site(e, "here") && !edgeuq_examine(e, &examination)) say(e, NULL);
}

/* A state with a site and takes, or with a monitor's totals. */
static size_t save_state(edgeuq *e, int monitors, unsigned char *saved, size_t room) {
    edgeuq_result r;
    edgeuq_reset(e);
    if (monitors) edgeuq_monitor(e, say, e), edgeuq_set_clock(e, 1.8e9);
    for (int take = 0; take < (monitors ? 1 : 3); take++) {
        push_seconds(e, 4000, 7);
        if (!monitors) edgeuq_finish(e, &r);
        if (!monitors && !take) edgeuq_keep_site(e, "a site 8");
    }
    return edgeuq_save(e, saved, room);
}

static void fuzz_states(size_t model_bytes, int rounds) {
    static unsigned char saved[2][1 << 16];
    edgeuq *e;
    edgeuq_options options = {.sample_rate = 4000, .max_events = 2};
    if (edgeuq_open_model(original.bytes, model_bytes, &options, &e)) exit(2);
    size_t sizes[] = {save_state(e, 0, saved[0], sizeof *saved),
                      save_state(e, 1, saved[1], sizeof *saved)};
    int restored = 0;
    for (int round = 0; round < rounds; round++) {
        size_t whole = sizes[round % 2], size = below(16) ? whole : 1 + below(whole);
        unsigned char *copy = memcpy(malloc(whole), saved[round % 2], whole);
        for (uint32_t times = 1 + below(6); times; times--)
            damage_number(copy + HEADER + 8 * below((whole - HEADER) / 8));
        copy = realloc(copy, size);
        seal(copy, size, 4);
        if (!edgeuq_restore(e, copy, size, say, e)) {
            restored++;
            put_to_work(e, 4000, below(8) ? 0 : 5);
        }
        free(copy);
    }
    edgeuq_close(e);
    printf("%d states restored, %d refused\n", restored, rounds - restored);
}

int main(int count, char **arguments) {
    FILE *source = count == 4 ? fopen(arguments[1], "rb") : NULL;
    if (!source) return 2;
    size_t whole = fread(original.bytes, 1, sizeof original.bytes, source);
    fclose(source);
    if (strcmp(original.index.records[0].name, "instructions")) return 2;
    state = (uint64_t)atoi(arguments[2]);
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        crc_table[byte] = crc;
    }
    for (size_t i = 0; i < COUNT_OF(sound); i++)
        sound[i] = ((float)below(2001) - 1000) / 1e5f + 0.05f * sinf((float)i / 3);

    int opened = 0, rounds = atoi(arguments[3]), rates[] = {4000, 8000, 11025};
    for (int round = 0; round < rounds; round++) {
        unsigned char *file = memcpy(malloc(whole + 1), original.bytes, whole);
        for (uint32_t times = 1 + below(3); times; times--) damage(file);
        size_t size = below(16) ? whole : 1 + below(below(2) ? whole : 5000);
        file = realloc(file, size); /* so that reading past its end is caught */
        seal(file, size, 8);
        edgeuq *e;
        edgeuq_options options = {.sample_rate = ANY_OF(rates), .in_place = 1, .max_events = 2};
        if (!edgeuq_open_model(file, size, &options, &e)) {
            opened++;
            if (below(2) && !edgeuq_monitor(e, say, e)) edgeuq_set_clock(e, 1.8e9);
            put_to_work(e, options.sample_rate, 6);
            edgeuq_close(e);
        }
        free(file);
    }
    printf("%d opened, %d refused\n", opened, rounds - opened);
    fuzz_states(whole, 4 * rounds);
    return 0;
}
