#include "edgeuq_bridge.h"

#include <stdlib.h>
#include <string.h>

#include "edgeuq.h"

typedef struct {
    char *start;
    size_t size;
} block;

struct edgeuq_bridge {
    edgeuq *screener;
    block input, reply;
    size_t length; /* of the reply */
    int out_of_memory;
};

typedef size_t json_writer(const edgeuq *screener, char *text, size_t size);

static char *grown(block *memory, size_t size) {
    if (size <= memory->size) return memory->start;
    char *larger = realloc(memory->start, size);
    if (larger) *memory = (block){larger, size};
    return larger;
}

/* The next `length` bytes of the reply, with one more for the zero that ends it. */
static char *room(edgeuq_bridge *b, size_t length) {
    char *reply = grown(&b->reply, b->length + length + 1);
    b->out_of_memory |= !reply;
    return reply ? reply + (b->length += length) - length : NULL;
}

static void put_text(edgeuq_bridge *b, const char *text) {
    char *to = room(b, strlen(text));
    if (to) memcpy(to, text, strlen(text) + 1);
}

static edgeuq_status answer(edgeuq_bridge *b, edgeuq_status status, json_writer *write) {
    if (status) return status;
    size_t length = write(b->screener, NULL, 0);
    char *to = room(b, length);
    if (to) write(b->screener, to, length + 1);
    return EDGEUQ_OK;
}

static void put_notice(void *bridge, const edgeuq_notice *notice) {
    (void)notice;
    answer(bridge, EDGEUQ_OK, edgeuq_json);
    put_text(bridge, "\n");
}

/* A cast would cut 44100.5 down to a whole number without a word. */
static int whole(double rate) {
    return rate > 0 && rate < 1e9 && rate == (int)rate ? (int)rate : 0;
}

static edgeuq_status open_model(edgeuq_bridge *b, double rate, const void *model, size_t bytes) {
    edgeuq_options options = {.sample_rate = whole(rate), .max_events = EDGEUQ_MAX_EVENTS};
    if (b->screener) return EDGEUQ_OUT_OF_TURN;
    /* An empty file may come as NULL, and is a damaged file all the same. */
    return edgeuq_open_model(bytes ? model : "", bytes, &options, &b->screener);
}

static edgeuq_status keep_site(edgeuq *e, const char *text, size_t bytes) {
    char name[EDGEUQ_MAX_SITE_BYTES + 1] = {0};
    if (!bytes || bytes >= sizeof name) return EDGEUQ_BAD_ARGUMENT;
    memcpy(name, text, bytes);
    return strlen(name) == bytes ? edgeuq_keep_site(e, name) : EDGEUQ_BAD_ARGUMENT;
}

static const char DIGITS[] = "0123456789abcdef";

/* The bytes are saved into the second half of their digits' room, and spread out from the front. */
static edgeuq_status save(edgeuq_bridge *b) {
    size_t size = edgeuq_save(b->screener, NULL, 0);
    if (!size) return EDGEUQ_BAD_ARGUMENT;
    put_text(b, "{\"state\":\"");
    char *to = room(b, 2 * size);
    if (to) edgeuq_save(b->screener, to + size, size);
    for (size_t i = 0; to && i < size; i++) {
        unsigned char byte = (unsigned char)to[size + i];
        to[2 * i] = DIGITS[byte / 16];
        to[2 * i + 1] = DIGITS[byte % 16];
    }
    put_text(b, "\"}");
    return EDGEUQ_OK;
}

static edgeuq_status restore(edgeuq_bridge *b, const char *digits, size_t count) {
    unsigned char *state = calloc(count / 2 + 1, 1);
    edgeuq_status status = !state ? EDGEUQ_NO_MEMORY : count % 2 ? EDGEUQ_BAD_STATE : EDGEUQ_OK;
    for (size_t i = 0; !status && i < count; i++) {
        const char *digit = memchr(DIGITS, digits[i], 16);
        if (digit) state[i / 2] = (unsigned char)(state[i / 2] * 16 + (digit - DIGITS));
        else status = EDGEUQ_BAD_STATE;
    }
    if (!status) status = edgeuq_restore(b->screener, state, count / 2, put_notice, b);
    free(state);
    return status;
}

static edgeuq_status obey(edgeuq_bridge *b, const char *name, double number, const void *data,
                          size_t bytes) {
#define IS(call) (!strcmp(name, #call))
    edgeuq *e = b->screener;
    edgeuq_summary summary;
    edgeuq_examination examination;
    edgeuq_check check;
    if (IS(push)) return edgeuq_push(e, data, bytes / sizeof(float));
    if (IS(push_pcm16)) return edgeuq_push_pcm16(e, data, bytes / sizeof(int16_t));
    if (IS(open)) return answer(b, open_model(b, number, data, bytes), edgeuq_info_json);
    if (IS(gap)) return edgeuq_gap(e, number);
    if (IS(outage)) return edgeuq_outage(e, number);
    if (IS(resume)) return edgeuq_resume(e, whole(number));
    if (IS(keep_site)) return keep_site(e, data, bytes);
    if (IS(peek)) return answer(b, edgeuq_peek(e, &summary.result), edgeuq_json);
    if (IS(finish)) return answer(b, edgeuq_finish(e, &summary.result), edgeuq_json);
    if (IS(examine)) return answer(b, edgeuq_examine(e, &examination), edgeuq_json);
    if (IS(summarise)) return answer(b, edgeuq_summarise(e, &summary), edgeuq_json);
    if (IS(monitor)) return edgeuq_monitor(e, put_notice, b);
    if (IS(discard)) return edgeuq_discard(e);
    if (IS(reset)) return edgeuq_reset(e);
    if (IS(set_age)) return edgeuq_set_age(e, number);
    if (IS(set_clock)) return edgeuq_set_clock(e, number);
    if (IS(set_sound_check)) return edgeuq_set_sound_check(e, number);
    if (IS(sound_check)) return answer(b, edgeuq_sound_check(e, &check), edgeuq_json);
    if (IS(save)) return save(b);
    if (IS(restore)) return restore(b, data, bytes);
    return EDGEUQ_BAD_ARGUMENT;
#undef IS
}

edgeuq_bridge *edgeuq_bridge_create(void) { return calloc(1, sizeof(edgeuq_bridge)); }

const char *edgeuq_bridge_call(edgeuq_bridge *b, const char *name, double number, const void *data,
                               size_t bytes) {
    static const char no_memory[] = "{\"error\":\"there is not enough memory\",\"status\":8}";
    if (!b) return no_memory;
    b->length = 0;
    b->out_of_memory = 0;
    edgeuq_status status = obey(b, name, number, data, bytes);
    if (status) {
        char digits[] = {(char)('0' + status / 10), (char)('0' + status % 10), '}', 0};
        put_text(b, "{\"error\":\"");
        put_text(b, edgeuq_explain(status));
        put_text(b, "\",\"status\":");
        put_text(b, digits + (status < 10));
    }
    return b->out_of_memory ? no_memory : b->length ? b->reply.start : "";
}

void *edgeuq_bridge_input(edgeuq_bridge *b, size_t bytes) {
    return b ? grown(&b->input, bytes) : NULL;
}

void edgeuq_bridge_destroy(edgeuq_bridge *b) {
    if (!b) return;
    edgeuq_close(b->screener);
    free(b->input.start);
    free(b->reply.start);
    free(b);
}
