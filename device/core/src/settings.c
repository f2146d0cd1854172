/* Reading the model's file, of which nothing is trusted. RULES.md gives its format. */
#include "settings.h"

#define FORMAT_VERSION 3
#define NAME_BYTES 24
#define GREATEST_REAL 1e100
#define GREATEST_WHOLE 1e9
#define GREATEST_WINDOW_S 60
#define GREATEST_FEATURES (1 << 14)
#define GREATEST_COUNT 1000 /* of windows in a segment, of a filter's crossings, and the like */

/* The file is little-endian, as is every phone. */
typedef struct {
    char magic[4];
    uint32_t version, crc, records;
} file_header;

typedef struct {
    char name[NAME_BYTES];
    uint32_t start, size;
} record;

/* After one failure every read fails, so that only the end needs checking. */
typedef struct {
    const unsigned char *file;
    size_t size, text_bytes;
    uint32_t records;
    bool failed;
} reader;

/* The CRC-32 of zlib. */
INTERNAL uint32_t checksum(const unsigned char *bytes, size_t count) {
    uint32_t table[256], crc = 0xFFFFFFFF;
    for (uint32_t byte = 0; byte < COUNT_OF(table); byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320 : 0);
    }
    while (count--) crc = crc >> 8 ^ table[(crc ^ *bytes++) & 0xFF];
    return ~crc;
}

INTERNAL const char *text_at(text_list list, int index) {
    while (index--) list += strlen(list) + 1;
    return list;
}

static void require(reader *from, bool condition) { from->failed |= !condition; }

static COLD const unsigned char *read_bytes(reader *from, const char *name, size_t *size) {
    for (uint32_t i = 0; !from->failed && i < from->records; i++) {
        record found;
        memcpy(&found, from->file + sizeof(file_header) + i * sizeof found, sizeof found);
        if (memcmp(found.name, name, LESSER(strlen(name) + 1, NAME_BYTES))) continue;
        if (found.start % sizeof(double) || found.start > from->size ||
            found.size > from->size - found.start) {
            break;
        }
        *size = found.size;
        return from->file + found.start;
    }
    from->failed = true;
    *size = 0;
    return NULL;
}

/* The pointer is void, since the file may not be aligned yet. */
static const void *read_reals(reader *from, const char *name, int count) {
    size_t size;
    const unsigned char *start = read_bytes(from, name, &size);
    require(from, size == (size_t)count * sizeof(double));
    for (size_t at = 0; !from->failed && at < size; at += sizeof(double)) {
        double value;
        memcpy(&value, start + at, sizeof value);
        require(from, fabs(value) <= GREATEST_REAL);
    }
    return from->failed ? NULL : start;
}

static COLD double read_real(reader *from, const char *name) {
    double value = 0;
    const void *start = read_reals(from, name, 1);
    if (start) memcpy(&value, start, sizeof value);
    return value;
}

static COLD int read_whole(reader *from, const char *name, int least, double greatest) {
    double value = read_real(from, name);
    require(from, value >= least && value <= greatest && value == floor(value));
    return from->failed ? least : (int)value;
}

static text_list read_texts(reader *from, const char *name, int count) {
    size_t size;
    const unsigned char *start = read_bytes(from, name, &size);
    for (size_t at = 0; at < size && count >= 0; at++) count -= !start[at];
    require(from, size && !count && !start[size - 1]);
    from->text_bytes += size;
    return (text_list)start;
}

#define WHOLE(field, least, greatest) s->field = read_whole(from, #field, least, greatest)
#define FLAG(field) WHOLE(field, 0, 1)
#define REAL(field) s->field = read_real(from, #field)
#define REALS(field, count) s->field = read_reals(from, #field, count)
#define TEXTS(field, count) s->field = read_texts(from, #field, count)
#define TEXT(field) TEXTS(field, 1)

static void read_task(settings *s, reader *from) {
    TEXT(name), TEXT(hash), TEXT(sensor), TEXT(population);
    FLAG(validated), FLAG(certified), FLAG(on_chest), FLAG(counted);
    WHOLE(classes, 2, MAX_NAMES), WHOLE(findings, 1, s->classes - 1),
        WHOLE(negative, 0, s->classes - 1);
    TEXTS(class_names, s->classes), TEXTS(finding_names, s->findings);
    const unsigned char *membership = read_reals(from, "membership", s->classes * s->findings);
    for (int i = 0; membership && i < s->classes * s->findings; i++) {
        double member;
        memcpy(&member, membership + i * sizeof member, sizeof member);
        if (member) s->class_findings[i / s->findings] |= ONLY(i % s->findings);
    }
}

static void read_framing(settings *s, reader *from) {
    WHOLE(sample_rate, LEAST_RATE, GREATEST_RATE);
    WHOLE(window_samples, 1, GREATEST_WINDOW_S * s->sample_rate);
    /* A stride must hold a sample of the slowest source. */
    WHOLE(stride_samples, (s->sample_rate + LEAST_RATE - 1) / LEAST_RATE, s->window_samples);
    WHOLE(hop_samples, s->stride_samples, s->window_samples);
    WHOLE(receptive_samples, 1, s->window_samples), FLAG(padded);
    s->window_strides = s->window_samples / s->stride_samples;
    s->window_frames = (s->window_samples - s->receptive_samples) / s->stride_samples + 1;
    s->hop_frames = s->hop_samples / s->stride_samples;
    s->pad_strides = s->padded ? s->receptive_samples / 2 / s->stride_samples : 0;
    s->stride_s = (double)s->stride_samples / s->sample_rate;
    require(from, s->window_samples % s->stride_samples == 0 &&
                      s->hop_samples % s->stride_samples == 0 && s->hop_frames <= s->window_frames);
    WHOLE(resampler_crossings, BLOCK, GREATEST_COUNT), REAL(resampler_cutoff), REAL(resampler_beta);
    require(from, fabs(s->resampler_cutoff) <= 1 && fabs(s->resampler_beta) <= 20);
    REAL(full_scale), REAL(least_offset), REAL(offset_deviations), REAL(silent_rms);
    REAL(dead_span), REAL(hiss_step_power), WHOLE(dead_values, 1, MAX_HISS_VALUES),
        WHOLE(hiss_values, 1, MAX_HISS_VALUES);
}

static void read_gates(settings *s, reader *from) {
    WHOLE(features, 1, GREATEST_FEATURES), WHOLE(rank, 0, s->features), REAL(degrees);
    REALS(feature_scale, s->features), REALS(centres, s->classes * s->features);
    REALS(directions, s->rank * s->features), REALS(variances, s->rank + 1);
    REALS(centres_along, s->classes * s->rank);
    REALS(head_variances, s->classes), REALS(head_log_weights, s->classes);
    REAL(poor), REAL(not_chest), REAL(no_breathing), REAL(surely_not_chest), REAL(unfamiliarity);
    REAL(max_clipped_share), REAL(max_silent_share);
    FLAG(has_noise_limit), REAL(margin_db), WHOLE(level_lag, 1, GREATEST_COUNT);
    WHOLE(kept_occasions, 1, MAX_OCCASIONS), WHOLE(least_occasions, 1, s->kept_occasions);
    WHOLE(spoiled_lead, 1, GREATEST_COUNT), WHOLE(most_spoiled_lead, 1, GREATEST_COUNT);
    WHOLE(spoiled_weight, 1, GREATEST_COUNT);
    REAL(least_level_power), REAL(least_noise_db), REAL(occasion_s), REAL(recent_s);
    WHOLE(vouched_s, 0, GREATEST_COUNT), REAL(small_sound_db), REAL(floor_rise_db),
        REAL(noise_slack_db), REAL(moved_db);
}

static void read_sources(settings *s, reader *from) {
    WHOLE(sources, 1, MAX_NAMES), TEXTS(source_names, s->sources);
    int limits = s->sources * s->findings, regions = s->sources - 1;
    REALS(source_validated, s->sources), REALS(examination, s->sources);
    REALS(least_quality, s->sources), REALS(offsets, limits), REALS(absent, limits);
    REALS(present, limits), REALS(sign, limits), REALS(episode, limits);
    WHOLE(spectrum_bands, 1, LESSER(s->features, GREATEST_COUNT));
    WHOLE(region_rank, 0, s->spectrum_bands), REALS(region_centres, regions * s->spectrum_bands);
    REALS(region_axes, regions * s->region_rank * s->spectrum_bands);
    REALS(residual_variances, regions), REALS(reaches, regions);
}

static void read_breathing(settings *s, reader *from) {
    WHOLE(breath_fft, 0, s->stride_samples / 2), WHOLE(breath_strides, 1, 2 * GREATEST_COUNT);
    require(from, !(s->breath_fft & (s->breath_fft - 1)));
    const unsigned char *edges = read_reals(from, "band_edges", BREATH_BANDS + 1);
    for (int i = 0; edges && s->breath_fft && i <= BREATH_BANDS; i++) {
        double edge;
        memcpy(&edge, edges + i * sizeof edge, sizeof edge);
        require(from, edge >= 1 && 2 * edge < s->breath_fft);
        s->band_edges[i] = from->failed ? 0 : (int)edge;
    }
    WHOLE(slowest_rate, 1, MAX_BREATHS), WHOLE(fastest_rate, 1, MAX_BREATHS);
    REAL(least_periodicity), REAL(least_breaths), REAL(shortest_period_s), REAL(period_spread);
    require(from, s->least_breaths >= 2 && s->period_spread >= 0 && s->period_spread <= 0.5);
    REAL(colour_weight), REAL(near_the_best), REAL(doubling_margin), REAL(ticking),
        REAL(ticking_share);
    REAL(level_deviations), WHOLE(age_groups, 0, GREATEST_COUNT);
    REALS(fast_under_years, s->age_groups), REALS(fast_rates, s->age_groups);
}

static void read_rules(settings *s, reader *from) {
    REALS(score_slopes, s->findings), REALS(score_intercepts, s->findings);
    REALS(smoothing, s->findings), REALS(sharpness, s->findings), REALS(length, s->findings);
    REALS(frame_slopes, s->findings), REALS(frame_intercepts, s->findings);
    REALS(event_starts, s->findings), REAL(event_stop),
        WHOLE(least_event_frames, 0, GREATEST_COUNT);
    REAL(cough_dip), REAL(following_gap_s), REAL(following_start), REAL(bout_gap_s), REAL(hour_s);
    WHOLE(segment_windows, 1, GREATEST_COUNT), WHOLE(slack_strides, 0, GREATEST_COUNT);
    REAL(set_error), REAL(take_s), REAL(min_judged_s), REAL(least_judged_share),
        REAL(least_share_for_none);
    WHOLE(least_sites, 1, GREATEST_COUNT), WHOLE(least_takes_to_refer, 0, GREATEST_COUNT);
    WHOLE(steady_windows, 1, GREATEST_COUNT), REAL(episode_keep_going), REAL(longest_episode_s);
}

static void read_messages(settings *s, reader *from) {
    TEXTS(refusal_ids, REFUSALS), TEXTS(reasons, REFUSALS), TEXTS(refusals, REFUSALS);
    TEXTS(sounds, s->findings), TEXTS(unit_of_one, s->findings), TEXTS(unit_of_many, s->findings);
    TEXT(nothing_heard), TEXT(heard), TEXT(heard_at), TEXT(judged), TEXT(noisy);
    TEXT(possible), TEXT(not_well), TEXT(advice), TEXT(caveat);
    TEXT(no_answer_at), TEXT(record_there_again), TEXT(word_and), TEXT(word_or);
    TEXTS(state_words, EDGEUQ_NOT_HEARING + 1), TEXT(listening), TEXT(state_because);
    TEXT(noise_hides), TEXT(outage), TEXT(not_ruled_out), TEXT(not_ruled_out_here);
    TEXT(nothing_screened), TEXT(worried), TEXT(get_help), TEXT(breathing), TEXT(fast);
    TEXT(not_fast), TEXT(moved), TEXTS(check_messages, 3);
    s->message_bytes = from->text_bytes;
}

static void read_graph(settings *s, reader *from) {
    program *graph = &s->graph;
    graph->instructions = read_bytes(from, "instructions", &graph->instruction_bytes);
    graph->constants = read_bytes(from, "constants", &graph->constant_bytes);
    graph->memory_bytes = read_whole(from, "memory_bytes", 1, GREATEST_WHOLE);
    graph->input_at = read_whole(from, "input_at", 0, GREATEST_WHOLE);
    graph->input_samples = read_whole(from, "input_samples", s->hop_samples, s->window_samples);
    graph->outputs_at = read_whole(from, "outputs_at", 0, GREATEST_WHOLE);
    WHOLE(quality_outputs, FIRST_CAUSE_OUTPUT, GREATEST_COUNT);
    s->output_count = s->classes + (s->window_frames + 1) * s->findings + s->quality_outputs +
                      s->features + UNCERTAINTY_OUTPUTS;
    require(from, !from->failed && graph->input_samples % s->stride_samples == 0 &&
                      program_is_sound(graph, s->output_count));
}

INTERNAL COLD edgeuq_status read_settings(settings *s, const unsigned char *file, size_t size) {
    file_header header;
    if (size < sizeof header) return EDGEUQ_BAD_SETTINGS;
    memcpy(&header, file, sizeof header);
    if (memcmp(header.magic, "EDUQ", sizeof header.magic) || !header.version)
        return EDGEUQ_BAD_SETTINGS;
    if (header.version > FORMAT_VERSION) return EDGEUQ_NEWER_SETTINGS;
    if (header.version < FORMAT_VERSION) return EDGEUQ_OLDER_SETTINGS;
    size_t unchecked = offsetof(file_header, records);
    if (header.crc != checksum(file + unchecked, size - unchecked)) return EDGEUQ_BAD_SETTINGS;

    reader from = {file, size, 0, header.records,
                   header.records > (size - sizeof header) / sizeof(record)};
    memset(s, 0, sizeof *s);
    read_task(s, &from);
    read_framing(s, &from);
    read_gates(s, &from);
    read_sources(s, &from);
    read_breathing(s, &from);
    read_rules(s, &from);
    read_messages(s, &from);
    read_graph(s, &from);
    return from.failed ? EDGEUQ_BAD_SETTINGS : EDGEUQ_OK;
}
