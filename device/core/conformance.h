/* What conformance.c needs beyond edgeuq.h. It is no part of the API, and may change at any time. */
#ifndef EDGEUQ_CONFORMANCE_H
#define EDGEUQ_CONFORMANCE_H

#include "edgeuq.h"

/* In place of audio: one window's graph outputs (distances, frames, quality, features, scores and
 * uncertainty), or none for a silent one. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((visibility("hidden")))
#endif
edgeuq_status edgeuq_private_push_outputs(edgeuq *screener, int first_frame, double clipped_share,
                                          double silent_share, const float *outputs, size_t count);

#endif
