/* All that the model's file holds. Each field is the record of that name; model_file.py in the
 * kit's writer says where each comes from, and edgeuq/screening/rules.py gives the constants'
 * reasons. */
#ifndef EDGEUQ_SETTINGS_H
#define EDGEUQ_SETTINGS_H

#include "graph/graph.h"

#define MAX_NAMES 64 /* classes, so that a set of findings fits one word */

#define MAX_HISS_VALUES 32
#define MAX_OCCASIONS 16
#define BREATH_BANDS 6
#define MAX_BREATHS 100 /* a minute */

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
    SPOILED,
    UNREAD,
    LOW_CONFIDENCE,
    TAKES_DISAGREE,
    CANNOT_RULE_OUT,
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

    const double *score_slopes, *score_intercepts, *frame_slopes, *frame_intercepts, *event_starts;
    const double *smoothing, *sharpness, *length;
    double poor, not_chest, no_breathing, unfamiliarity;
    double max_clipped_share, max_silent_share, surely_not_chest;

    /* Every source but the last has a region. The limits are (sources, findings). */
    int sources, spectrum_bands, region_rank;
    text_list source_names;
    const double *source_validated, *examination, *least_quality;
    const double *offsets, *absent, *present, *sign, *episode;
    const double *region_centres, *region_axes, *residual_variances, *reaches;

    int has_noise_limit, level_lag, least_occasions, kept_occasions, spoiled_lead,
        most_spoiled_lead, spoiled_weight;
    double margin_db, least_level_power, least_noise_db, occasion_s, vouched_s, recent_s;
    double small_sound_db, floor_rise_db, noise_slack_db, moved_db;

    int breath_fft; /* 0 where there is no breathing rate */
    int band_edges[BREATH_BANDS + 1], breath_strides, slowest_rate, fastest_rate, age_groups;
    double least_periodicity, least_breaths, shortest_period_s, period_spread, colour_weight;
    double near_the_best, doubling_margin, ticking, ticking_share, level_deviations;
    const double *fast_under_years, *fast_rates;

    int least_event_frames, segment_windows, slack_strides, least_sites, steady_windows;
    int least_takes_to_refer;
    double event_stop, cough_dip, following_gap_s, following_start, bout_gap_s, hour_s,
        least_share_for_none;
    double set_error, take_s, min_judged_s, least_judged_share, episode_keep_going,
        longest_episode_s;

    /* Messages are templates, whose fields are in braces. */
    text_list refusal_ids, reasons, refusals;    /* for each refusal */
    text_list sounds, unit_of_one, unit_of_many; /* for each finding */
    text_list state_words;                       /* for each state */
    const char *nothing_heard, *heard, *heard_at, *judged, *noisy, *possible, *not_well, *advice,
        *caveat, *no_answer_at, *record_there_again, *word_and, *word_or, *listening,
        *state_because, *noise_hides, *outage, *not_ruled_out, *not_ruled_out_here,
        *nothing_screened, *worried, *get_help, *breathing, *fast, *not_fast, *moved;
    text_list check_messages; /* for one that is done, has too few coughs, or is too noisy */

    int quality_outputs;

    /* These follow from the above. */
    int window_strides, window_frames, hop_frames, pad_strides, output_count;
    double stride_s;
    size_t message_bytes;
    finding_set class_findings[MAX_NAMES];
} settings;

/* The settings point into `file`. Their arrays may be read only if it is aligned to 8 bytes. */
INTERNAL edgeuq_status read_settings(settings *s, const unsigned char *file, size_t size);

INTERNAL uint32_t checksum(const unsigned char *bytes, size_t count);
INTERNAL const char *text_at(text_list list, int index);

#endif
