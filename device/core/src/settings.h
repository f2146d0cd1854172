/* All that the model's file holds. Each field is the record of that name; model_file.py in the
 * kit's writer says where each comes from, and edgeuq/screening/rules.py gives the constants'
 * reasons. */
#ifndef EDGEUQ_SETTINGS_H
#define EDGEUQ_SETTINGS_H

#include "graph/graph.h"

#define MAX_NAMES 64 /* classes, so that a set of findings fits one word */

#define MAX_HISS_VALUES 32

typedef uint64_t finding_set;
#define HAS(set, finding) ((set) >> (finding) & 1)
#define ONLY(finding) ((finding_set)1 << (finding))

/* Why an answer is refused. The causes from NO_BREATHING to just before NOISE are in the order of
 * the graph's quality outputs, of which a graph may have only the first few. */
typedef enum {
    EMPTY,
    TOO_SHORT,
    SILENT,
    CLIPPED,
    UNFAMILIAR,
    POOR_QUALITY,
    NO_BREATHING,
    RUBBING,
    VOICE,
    DROPOUTS,
    NOISE,
    LOW_CONFIDENCE,
    TAKES_DISAGREE,
    NO_USABLE_SOUND,
    ATTEMPTS_EXHAUSTED,
    REFUSALS,
    NO_FAULT = REFUSALS
} refusal;

enum {
    POOR_OUTPUT,
    NOT_CHEST_OUTPUT,
    FIRST_CAUSE_OUTPUT,
    KNOWN_QUALITY_OUTPUTS = FIRST_CAUSE_OUTPUT + NOISE - NO_BREATHING,
    UNCERTAINTY_OUTPUTS = 2
};

/* Texts that lie one after another, each ended by a zero. */
typedef const char *text_list;

typedef struct {
    program graph;

    const char *name, *hash, *sensor, *population;
    int validated, certified, on_chest, counted;
    int classes, findings, negative;
    text_list class_names, finding_names;

    int sample_rate, window_samples, hop_samples, stride_samples, receptive_samples, padded;
    int resampler_crossings;
    double resampler_cutoff, resampler_beta;
    double full_scale, least_offset, offset_deviations, silent_rms, dead_span, hiss_step_power;
    int dead_values, hiss_values;

    int features, rank;
    const double *feature_scale, *centres, *directions, *centres_along, *variances, *head_variances,
        *head_log_weights;
    double degrees;

    const double *segment_slopes, *segment_intercepts, *frame_slopes, *frame_intercepts;
    const double *accept_findings, *prediction_set, *window_signs, *protected_findings,
        *event_starts;
    double accept_negative, accept_examination, confident_event, poor, not_chest, unfamiliarity;
    double max_clipped_share, max_silent_share, surely_not_chest;
    int has_noise_limit, level_lag, reference_windows;
    double event_db, margin_db, least_level_power, reference_probability;

    int least_event_frames, segment_windows, slack_strides, least_sites, steady_windows;
    double event_stop, cough_dip, following_gap_s, following_start, bout_gap_s, hour_s,
        least_share_for_none;
    double take_s, min_judged_s, least_judged_share, episode_keep_going, longest_episode_s;

    /* Messages are templates, whose fields are in braces. */
    text_list refusal_ids, reasons, refusals;    /* for each refusal */
    text_list sounds, unit_of_one, unit_of_many; /* for each finding */
    text_list state_words;                       /* for each state */
    const char *nothing_heard, *heard, *heard_at, *judged, *noisy, *possible, *not_well, *advice,
        *caveat, *no_answer_at, *record_there_again, *word_and, *word_or, *listening,
        *state_because, *noise_hides, *outage;

    int quality_outputs;

    /* These follow from the above. */
    int window_strides, window_frames, hop_frames, pad_strides, output_count;
    double stride_s;
    size_t message_bytes;
    finding_set class_findings[MAX_NAMES];
} settings;

/* The settings point into `file`. Their arrays may be read only if it is aligned to 8 bytes. */
INTERNAL edgeuq_status read_settings(settings *s, const unsigned char *file, size_t size);

INTERNAL const char *text_at(text_list list, int index);

#endif
