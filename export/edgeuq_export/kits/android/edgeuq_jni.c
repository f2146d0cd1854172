/* The C kit for Screener.kt. */
#define _POSIX_C_SOURCE 200112L
#include <jni.h>
#include <stdlib.h>
#include <string.h>

#include "edgeuq.h"

#define NATIVE(type, name) JNIEXPORT type JNICALL Java_edgeuq_Native_##name
#define SCREENER ((edgeuq *)(intptr_t)handle)

static int failed(JNIEnv *env, edgeuq_status status) {
    if (status && !(*env)->ExceptionCheck(env))
        (*env)->ThrowNew(env, (*env)->FindClass(env, "edgeuq/EdgeUQException"), edgeuq_explain(status));
    return status != EDGEUQ_OK;
}

NATIVE(jlong, open)(JNIEnv *env, jobject self, jbyteArray graph, jbyteArray settings, jint rate) {
    setenv("ORT_DISABLE_TELEMETRY", "1", 0);
    edgeuq *screener = NULL;
    jbyte *first = (*env)->GetByteArrayElements(env, graph, NULL);
    jbyte *second = first ? (*env)->GetByteArrayElements(env, settings, NULL) : NULL;
    if (second) {
        failed(env, edgeuq_open(first, (*env)->GetArrayLength(env, graph), second,
                                (*env)->GetArrayLength(env, settings), rate, &screener));
        (*env)->ReleaseByteArrayElements(env, settings, second, JNI_ABORT);
    }
    if (first) (*env)->ReleaseByteArrayElements(env, graph, first, JNI_ABORT);
    return (jlong)(intptr_t)screener;
}

NATIVE(void, push)(JNIEnv *env, jobject self, jlong handle, jfloatArray chunk, jint count) {
    if (count < 0 || count > (*env)->GetArrayLength(env, chunk)) handle = 0;
    jfloat *samples = (*env)->GetFloatArrayElements(env, chunk, NULL);
    if (!samples) return;
    failed(env, edgeuq_push(SCREENER, samples, count));
    (*env)->ReleaseFloatArrayElements(env, chunk, samples, JNI_ABORT);
}

NATIVE(void, pushOutputs)(JNIEnv *env, jobject self, jlong handle, jint first, jdouble clipped,
                          jdouble silent, jfloatArray outputs) {
    jfloat *values = (*env)->GetFloatArrayElements(env, outputs, NULL);
    if (!values) return;
    jsize count = (*env)->GetArrayLength(env, outputs);
    failed(env, edgeuq_push_outputs(SCREENER, first, clipped, silent, values, count));
    (*env)->ReleaseFloatArrayElements(env, outputs, values, JNI_ABORT);
}

NATIVE(void, gap)(JNIEnv *env, jobject self, jlong handle, jdouble seconds) {
    failed(env, edgeuq_gap(SCREENER, seconds));
}

NATIVE(void, reset)(JNIEnv *env, jobject self, jlong handle) { failed(env, edgeuq_reset(SCREENER)); }
NATIVE(void, close)(JNIEnv *env, jobject self, jlong handle) { edgeuq_close(SCREENER); }
NATIVE(jdouble, takeSeconds)(JNIEnv *env, jobject self, jlong handle) { return edgeuq_take_s(SCREENER); }

/* Texts go as bytes, since JNI's own strings are not quite UTF-8. */
static void put_text(JNIEnv *env, jobjectArray parts, int index, const char *text) {
    if (!text || (*env)->ExceptionCheck(env)) return;
    jbyteArray bytes = (*env)->NewByteArray(env, (jsize)strlen(text));
    if (!bytes) return;
    (*env)->SetByteArrayRegion(env, bytes, 0, (jsize)strlen(text), (const jbyte *)text);
    (*env)->SetObjectArrayElement(env, parts, index, bytes);
    (*env)->DeleteLocalRef(env, bytes);
}

/* The numbers, then the label, the reason, the message and the names of findings and classes. */
NATIVE(jobjectArray, answer)(JNIEnv *env, jobject self, jlong handle, jboolean finish) {
    edgeuq_result r;
    if (failed(env, finish ? edgeuq_finish(SCREENER, &r) : edgeuq_peek(SCREENER, &r))) return NULL;
    double head[] = {r.decision, r.takes, r.judged_s, r.confidence, r.aleatoric, r.epistemic,
                     r.unfamiliarity, r.quality, r.finding_count, r.class_count};
    int names = r.finding_count + r.class_count, at = sizeof head / sizeof *head;
    jdoubleArray numbers = (*env)->NewDoubleArray(env, at + names + 4 * r.event_count);
    if (!numbers) return NULL;
    (*env)->SetDoubleArrayRegion(env, numbers, 0, at, head);
    (*env)->SetDoubleArrayRegion(env, numbers, at, r.finding_count, r.findings);
    (*env)->SetDoubleArrayRegion(env, numbers, at + r.finding_count, r.class_count, r.probabilities);
    for (int i = 0; i < r.event_count; i++) {
        const edgeuq_event *e = &r.events[i];
        double event[] = {e->start_s, e->end_s, e->finding, e->confidence};
        (*env)->SetDoubleArrayRegion(env, numbers, at + names + 4 * i, 4, event);
    }
    jclass anything = (*env)->FindClass(env, "java/lang/Object");
    jobjectArray parts = (*env)->NewObjectArray(env, 4 + names, anything, NULL);
    if (!parts) return NULL;
    (*env)->SetObjectArrayElement(env, parts, 0, numbers);
    put_text(env, parts, 1, r.label);
    put_text(env, parts, 2, r.reason);
    put_text(env, parts, 3, r.message);
    for (int i = 0; i < names; i++)
        put_text(env, parts, 4 + i,
                 i < r.finding_count ? r.finding_names[i] : r.class_names[i - r.finding_count]);
    return parts;
}
