/* The core for Screener.kt.
 *
 * Each call gives one byte array: the notices, END, the status, and then any answer. A number is a
 * double, and a text is its length and then its bytes, since JNI's own strings are not quite UTF-8.
 * So the C never calls into Kotlin, and names none of its classes but Native. */
#include <jni.h>
#include <stdlib.h>
#include <string.h>

#include "edgeuq.h"

#define NATIVE(type, name, ...) \
    JNIEXPORT type JNICALL Java_edgeuq_Native_##name(JNIEnv *env, jobject self, __VA_ARGS__)
#define CALL(name, ...) NATIVE(jbyteArray, name, __VA_ARGS__)
#define BINDING ((binding *)(intptr_t)handle)
#define SCREENER (BINDING->screener)
#define PUT(out, ...) put(out, (double[]){__VA_ARGS__}, sizeof (double[]){__VA_ARGS__})

/* It stands where a notice's type would. */
#define END (-1)

typedef struct {
    edgeuq *screener;
    char *reply;
    size_t length, capacity;
    int out_of_memory;
} binding;

static char *room(binding *out, size_t bytes) {
    if (out->length + bytes > out->capacity) {
        size_t capacity = 2 * (out->length + bytes);
        char *larger = realloc(out->reply, capacity);
        if (!larger) {
            out->out_of_memory = 1;
            return NULL;
        }
        out->reply = larger;
        out->capacity = capacity;
    }
    out->length += bytes;
    return out->reply + out->length - bytes;
}

static void put(binding *out, const void *from, size_t bytes) {
    char *to = room(out, bytes);
    if (to) memcpy(to, from, bytes);
}

static void put_text(binding *out, const char *text) {
    PUT(out, text ? (double)strlen(text) : -1);
    if (text) put(out, text, strlen(text));
}

static void put_json(binding *out) {
    size_t length = edgeuq_json(out->screener, NULL, 0);
    PUT(out, length);
    char *to = room(out, length + 1);
    if (!to) return;
    edgeuq_json(out->screener, to, length + 1);
    out->length--;
}

/* One number for each name, from whichever array is given, or else nothing. */
static void put_named(binding *out, int count, const char *const *names, const double *reals,
                      const int64_t *wholes) {
    if (!reals && !wholes) count = 0;
    PUT(out, count);
    for (int i = 0; i < count; i++) {
        put_text(out, names[i]);
        PUT(out, reals ? reals[i] : (double)wholes[i]);
    }
}

static void put_event(binding *out, const edgeuq_event *event) {
    PUT(out, event->start_s, event->end_s);
    put_text(out, edgeuq_info(out->screener)->finding_names[event->finding]);
    PUT(out, event->confidence);
}

static void put_message_parts(binding *out) {
    const edgeuq_answer_details *details = edgeuq_details(out->screener);
    put_text(out, details->message_id);
    PUT(out, details->value_count);
    for (int i = 0; i < details->value_count; i++) {
        put_text(out, details->values[i].name);
        put_text(out, details->values[i].value);
    }
}

static void put_result(binding *out, const edgeuq_result *r) {
    PUT(out, r->decision);
    put_text(out, r->label);
    put_text(out, r->reason);
    put_text(out, r->message);
    PUT(out, r->takes, r->judged_s, r->confidence, r->aleatoric, r->epistemic, r->unfamiliarity,
        r->quality);
    put_named(out, r->finding_count, r->finding_names, r->findings, NULL);
    put_named(out, r->class_count, r->class_names, r->probabilities, NULL);
    PUT(out, r->event_count);
    for (int i = 0; i < r->event_count; i++) put_event(out, &r->events[i]);
    put_named(out, r->finding_count, r->finding_names, NULL, edgeuq_details(out->screener)->counts);
    put_message_parts(out);
    put_json(out);
}

static void put_notice(void *out, const edgeuq_notice *notice) {
    PUT(out, notice->type);
    if (notice->type == EDGEUQ_EPISODE) {
        PUT(out, notice->id);
        put_event(out, &notice->episode);
    } else {
        PUT(out, notice->state);
        put_text(out, notice->reason);
        put_text(out, notice->message);
        PUT(out, notice->start_s);
    }
    put_json(out);
}

/* Gives whether an answer may follow. */
static int put_status(binding *out, edgeuq_status status) {
    PUT(out, END);
    put_text(out, status ? edgeuq_explain(status) : NULL);
    return status == EDGEUQ_OK;
}

static jbyteArray sent(JNIEnv *env, binding *out) {
    jbyteArray bytes = out->out_of_memory ? NULL : (*env)->NewByteArray(env, (jsize)out->length);
    if (bytes) (*env)->SetByteArrayRegion(env, bytes, 0, (jsize)out->length, (jbyte *)out->reply);
    out->length = out->out_of_memory = 0;
    return bytes;
}

static jbyteArray status_of(JNIEnv *env, binding *out, edgeuq_status status) {
    put_status(out, status);
    return sent(env, out);
}

JNIEXPORT jlong JNICALL Java_edgeuq_Native_create(JNIEnv *env, jobject self) {
    return (jlong)(intptr_t)calloc(1, sizeof(binding));
}

NATIVE(void, close, jlong handle) {
    edgeuq_close(SCREENER);
    free(BINDING->reply);
    free(BINDING);
}

CALL(open, jlong handle, jbyteArray graph, jbyteArray model, jint rate) {
    jbyte *graph_bytes = graph ? (*env)->GetByteArrayElements(env, graph, NULL) : NULL;
    jbyte *bytes = graph && !graph_bytes ? NULL : (*env)->GetByteArrayElements(env, model, NULL);
    if (bytes) {
        size_t size = (*env)->GetArrayLength(env, model);
        edgeuq_options options = {.sample_rate = rate, .max_events = EDGEUQ_MAX_EVENTS};
        edgeuq_status status =
            graph ? edgeuq_open(graph_bytes, (*env)->GetArrayLength(env, graph), bytes, size, rate, &SCREENER)
                  : edgeuq_open_model(bytes, size, &options, &SCREENER);
        if (put_status(BINDING, status)) PUT(BINDING, edgeuq_take_s(SCREENER));
        (*env)->ReleaseByteArrayElements(env, model, bytes, JNI_ABORT);
    }
    if (graph_bytes) (*env)->ReleaseByteArrayElements(env, graph, graph_bytes, JNI_ABORT);
    return bytes ? sent(env, BINDING) : NULL;
}

/* Lends a Java array to one call of the core, as `values`. */
#define WITH_ARRAY(Kind, type, array, count, call)                                  \
    if (count < 0 || count > (*env)->GetArrayLength(env, array))                    \
        return status_of(env, BINDING, EDGEUQ_BAD_ARGUMENT);                        \
    type *values = (*env)->Get##Kind##ArrayElements(env, array, NULL);              \
    if (!values) return NULL;                                                       \
    edgeuq_status status = call;                                                    \
    (*env)->Release##Kind##ArrayElements(env, array, values, JNI_ABORT);            \
    return status_of(env, BINDING, status)

CALL(push, jlong handle, jfloatArray samples, jint count) {
    WITH_ARRAY(Float, jfloat, samples, count, edgeuq_push(SCREENER, values, count));
}

CALL(pushPcm16, jlong handle, jshortArray samples, jint count) {
    WITH_ARRAY(Short, jshort, samples, count, edgeuq_push_pcm16(SCREENER, values, count));
}

CALL(pushOutputs, jlong handle, jint frame, jdouble clipped, jdouble silent, jfloatArray outputs, jint count) {
    WITH_ARRAY(Float, jfloat, outputs, count, edgeuq_push_outputs(SCREENER, frame, clipped, silent, values, count));
}

/* The name ends in a zero. */
CALL(keepSite, jlong handle, jbyteArray name) {
    WITH_ARRAY(Byte, jbyte, name, 1, edgeuq_keep_site(SCREENER, (const char *)values));
}

CALL(gap, jlong handle, jdouble seconds) { return status_of(env, BINDING, edgeuq_gap(SCREENER, seconds)); }
CALL(outage, jlong handle, jdouble seconds) { return status_of(env, BINDING, edgeuq_outage(SCREENER, seconds)); }
CALL(resume, jlong handle, jint rate) { return status_of(env, BINDING, edgeuq_resume(SCREENER, rate)); }
CALL(discard, jlong handle) { return status_of(env, BINDING, edgeuq_discard(SCREENER)); }
CALL(reset, jlong handle) { return status_of(env, BINDING, edgeuq_reset(SCREENER)); }
CALL(monitor, jlong handle) { return status_of(env, BINDING, edgeuq_monitor(SCREENER, put_notice, BINDING)); }

CALL(answer, jlong handle, jboolean finish) {
    edgeuq_result result;
    if (put_status(BINDING, (finish ? edgeuq_finish : edgeuq_peek)(SCREENER, &result)))
        put_result(BINDING, &result);
    return sent(env, BINDING);
}

CALL(examine, jlong handle) {
    binding *out = BINDING;
    edgeuq_examination found;
    if (put_status(out, edgeuq_examine(SCREENER, &found))) {
        PUT(out, found.decision);
        put_text(out, found.label);
        put_text(out, found.message);
        PUT(out, found.site_count);
        for (int i = 0; i < found.site_count; i++) {
            put_text(out, found.sites[i].name);
            PUT(out, found.sites[i].decision);
            put_text(out, found.sites[i].label);
            put_text(out, found.sites[i].reason);
        }
        put_message_parts(out);
        put_json(out);
    }
    return sent(env, out);
}

CALL(summarise, jlong handle) {
    binding *out = BINDING;
    edgeuq_summary s;
    if (put_status(out, edgeuq_summarise(SCREENER, &s))) {
        put_result(out, &s.result);
        PUT(out, s.state);
        put_named(out, s.result.finding_count, s.result.finding_names, NULL, s.counts);
        put_named(out, s.result.finding_count, s.result.finding_names, s.per_judged_hour, NULL);
        PUT(out, s.judged_share, s.listening_s, s.cannot_tell_s, s.not_hearing_s, s.noisy_s, s.gaps, s.lost_s);
    }
    return sent(env, out);
}
