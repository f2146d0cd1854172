/* The bridge for Screener.kt. A reply goes as bytes, since JNI's own strings are not quite UTF-8. */
#include <jni.h>
#include <stdint.h>
#include <string.h>

#include "edgeuq_bridge.h"

JNIEXPORT jlong JNICALL Java_edgeuq_Native_create(JNIEnv *env, jobject self) {
    return (jlong)(intptr_t)edgeuq_bridge_create();
}

JNIEXPORT void JNICALL Java_edgeuq_Native_destroy(JNIEnv *env, jobject self, jlong bridge) {
    edgeuq_bridge_destroy((edgeuq_bridge *)(intptr_t)bridge);
}

/* It returns NULL only with an OutOfMemoryError pending. */
JNIEXPORT jbyteArray JNICALL Java_edgeuq_Native_call(JNIEnv *env, jobject self, jlong bridge,
                                                     jstring name, jdouble number,
                                                     jbyteArray data) {
    const char *call = (*env)->GetStringUTFChars(env, name, NULL);
    jbyte *bytes = call ? (*env)->GetByteArrayElements(env, data, NULL) : NULL;
    if (!bytes) return NULL;
    const char *reply = edgeuq_bridge_call((edgeuq_bridge *)(intptr_t)bridge, call, number, bytes,
                                           (size_t)(*env)->GetArrayLength(env, data));
    (*env)->ReleaseByteArrayElements(env, data, bytes, JNI_ABORT);
    (*env)->ReleaseStringUTFChars(env, name, call);
    jsize length = (jsize)strlen(reply);
    jbyteArray copy = (*env)->NewByteArray(env, length);
    if (copy) (*env)->SetByteArrayRegion(env, copy, 0, length, (const jbyte *)reply);
    return copy;
}
