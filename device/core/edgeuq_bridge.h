/* The core as one function that answers in JSON, for a binding that should read no struct.
 *
 * A reply is lines of UTF-8: each notice that the call caused, and then one last line. That is the
 * answer, or {"error": words, "status": an edgeuq_status}, or is empty.
 *
 *   name                      number        data            answer
 *   open                      sample rate   decision.bin    as edgeuq_info_json
 *   push, push_pcm16                        samples
 *   gap, outage               seconds
 *   resume                    sample rate
 *   keep_site                               its name
 *   peek, finish                                            a result
 *   examine                                                 an examination
 *   summarise                                               a summary
 *   monitor, discard, reset
 *   set_age                   years
 *   set_clock                 seconds since 1970
 *   set_sound_check           cough_db
 *   sound_check                                             a check
 *   save                                                    {"state": hexadecimal digits}
 *   restore                                 those digits
 */
#ifndef EDGEUQ_BRIDGE_H
#define EDGEUQ_BRIDGE_H

#include <stddef.h>

/* Dart finds these by name in a shared library. */
#if defined(__GNUC__)
#define EDGEUQ_EXPORTED __attribute__((visibility("default"), used))
#else
#define EDGEUQ_EXPORTED
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct edgeuq_bridge edgeuq_bridge;

/* It holds one screener, once "open" has been called. NULL if there is not enough memory. */
EDGEUQ_EXPORTED edgeuq_bridge *edgeuq_bridge_create(void);

/* The reply is never NULL, and lasts until the next call. */
EDGEUQ_EXPORTED const char *edgeuq_bridge_call(edgeuq_bridge *bridge, const char *name,
                                               double number, const void *data, size_t bytes);

/* A block for a call's name and data, for a language that cannot lend its own memory. It lasts
 * until it is asked for again. NULL if there is not enough memory. */
EDGEUQ_EXPORTED void *edgeuq_bridge_input(edgeuq_bridge *bridge, size_t bytes);

/* NULL is allowed. */
EDGEUQ_EXPORTED void edgeuq_bridge_destroy(edgeuq_bridge *bridge);

#ifdef __cplusplus
}
#endif
#endif
