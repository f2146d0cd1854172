"""The sections of a report on how a model counts in a room."""

from edgeuq_training.reports.blocks import Blocks, Report, Table, cell

NOISE, NIGHTS = "Beside noise", "Simulated nights"
_LEAST_JUDGED = 0.02


def room_sections(report: Report) -> dict[str, Blocks]:
    """Return the sections by title. Only a model of the `cough` data set has any."""
    if "nights" not in report:
        return {}
    return {
        "Coughs in meetings": _meetings(report["meetings"]),
        NOISE: _noise(report["beside_noise"]),
        NIGHTS: _nights(report["nights"]),
    }


def _meetings(figures: Report) -> Blocks:
    titles = {
        "table_top": "Coughs, through a table-top microphone",
        "headset": "Coughs, through the mix of all headsets",
        "not_coughs": "Throat clears, breaths and the like, through either",
    }
    rows = [
        [title, figures[key]["events"], figures[key]["counted"], cell(figures[key]["share"])]
        for key, title in titles.items()
    ]
    return [
        "These are real, unprompted sounds in the AMI meetings, half of the coughs under talk. "
        "Each is screened in a clip with a second on each side, with the noise gate off. "
        "Intervals resample whole series of meetings.",
        Table(["Sound", "Clips", "Counted", "Share"], rows),
    ]


def _noise(figures: Report) -> Blocks:
    rows = [
        [
            name,
            f"{point['snr_db']} dB",
            f"{point['recall']:.0%}",
            f"{point['judged']:.0%}",
            f"{point['rate_against_quiet']:.2f}" if _has_a_rate(point) else "-",
        ]
        for name, points in figures["noises"].items()
        for point in points
    ]
    return [
        f"The same {figures['coughs']} coughs are played through a measured bedroom, where "
        f"{figures['quiet_recall']:.0%} are found in quiet, and then mixed with each noise. The "
        "signal-to-noise ratio (SNR) is each person's loudest cough over the median level of a fan "
        "or an appliance, or over the peaks of snoring. Recall is with the noise gate off. The "
        "last column is the count per judged hour, as a share of that in quiet.",
        Table(["Noise", "SNR", "Recall", "Judged", "Rate against quiet"], rows),
    ]


def _has_a_rate(point: Report) -> bool:
    """A few judged seconds hold too few coughs to give one."""
    return bool(point["rate_against_quiet"] is not None and point["judged"] >= _LEAST_JUDGED)


def _nights(figures: Report) -> Blocks:
    rows = [
        [
            f"{hour['room']}, {hour['distance_m']:g} m",
            hour["background"],
            f"{hour['judged']:.0%}",
            *(hour[key] for key in ("coughs", "counted", "matched", "false")),
        ]
        for hour in figures["hours"]
    ]
    header = ["Room", "Background", "Judged", "Coughs", "Counted", "Matched", "False"]
    blocks: Blocks = [
        "These nights are simulated, and no real one was measured. Real coughs, made on purpose "
        "into a phone, are laid at random among 20 household sounds an hour. At 1 m a cough peaks "
        "near 78 dB, a household sound near 65 and snoring at 62, and each loses 6 dB as the "
        "distance doubles. At the microphone the room is at 28 dB, a fan at 45 and an appliance at "
        "62. Each row is an hour. A false cough overlaps no real one.",
        Table(header, rows),
    ]
    if agreement := figures["agreement"]:
        summary = {
            "Coughs found, of those expected in judged time": "{recall:.0%}",
            "False coughs a judged hour (95% interval)": "{false_an_hour:.2f} ({false_low:.2f} to "
            "{false_high:.2f})",
            "Second counts of one labelled cough, a judged hour": "{doubled_an_hour:.2f}",
            "Lin's concordance": "{concordance:.3f}",
            "Bland-Altman bias, in coughs an hour": "{bias:+.1f}",
            "Its 95% limits of agreement": "{lower_limit:+.1f} to {upper_limit:+.1f}",
        }
        blocks += [
            "Agreement is between the true count and the count per judged hour, in the "
            f"{len(agreement['pairs'])} hours that were mostly judged:",
            Table(["Figure", "Value"], [[k, v.format(**agreement)] for k, v in summary.items()]),
        ]
    return blocks
