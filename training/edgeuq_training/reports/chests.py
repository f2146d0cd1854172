"""The report's sections on examinations, joined data sets and interference."""

from edgeuq_training.reports.blocks import Blocks, Report, Table, cell

_DECISIONS = {
    "accepted": "Accepted",
    "error_among_accepted": "Error among those",
    "abnormal_accepted_as_normal": "Abnormal, accepted as normal",
}
_ANSWERS = {"given_a_finding": "given a finding", "accepted_as_normal": "accepted as normal"}


def examinations_section(figures: Report) -> Blocks:
    """Word `evaluation.chests.examination_figures`."""
    return [
        "{patients} patients were recorded at three or more sites, and {abnormal} of them have a "
        "finding at one. Each is examined once, with one take at each site:".format(**figures),
        Table(list(_DECISIONS.values()), [[cell(figures[key]) for key in _DECISIONS]]),
    ]


def joined_section(sources: Report) -> Blocks:
    """Word the figures of each joined data set. The other sections leave these people out."""
    blocks: Blocks = []
    for name, row in sources.items():
        size = name + " ({device}): {recordings} recordings of {patients} people".format(**row)
        unfamiliar = ["Refused as unfamiliar", cell(row["unfamiliar"])]
        if "figures" not in row:
            rows = [[title.capitalize(), cell(row[key])] for key, title in _ANSWERS.items()]
            rows += [
                [f"{finding.capitalize()} more likely than not", cell(share)]
                for finding, share in row["likelier_than_not"].items()
            ]
            blocks += [
                f"{size}, with no labels. A few surely have a finding, so these are rates of "
                "alarms and not of errors:",
                Table(["Figure", "Share"], [unfamiliar, *rows]),
            ]
            continue
        figures = row["figures"]
        rows = [["Normal or not: AUROC", cell(figures["auroc"], ".3f")], unfamiliar]
        rows += [[title, cell(figures[key])] for key, title in _DECISIONS.items()]
        for finding, shares in row.get("verdicts", {}).items():
            rows += [
                [f"A verdict on {finding}", cell(shares["given"])],
                ["Wrong among those", cell(shares["wrong"])],
            ]
        ages = [
            [age, group["patients"], cell(group["auroc"], ".2f"), cell(group["accepted"])]
            for age, group in row["ages"].items()
        ]
        blocks += [
            f"{size}. {row['abnormal']} of the recordings have a finding:",
            Table(["Figure", "Value"], rows),
            Table(["Age in years", "People", "AUROC", "Accepted"], ages),
        ]
    return blocks


def interference_section(figures: Report) -> Blocks:
    """Word what sounds laid over chests did to the answers."""
    sides = ("normal", "abnormal")
    rows = [
        [
            name if name == "nothing" else f"{name}, {row['level_db']} dB",
            *(cell(row[side][key]) for side in sides for key in _ANSWERS),
        ]
        for name, row in figures["over_chests"].items()
    ]
    header = [f"{side.capitalize()}: {title}" for side in sides for title in _ANSWERS.values()]
    heart = {key: cell(share) for key, share in figures["heart_alone"].items()}
    return [
        "Each sound is laid over up to 100 normal and 100 abnormal recordings, at a level against "
        "the chest's. What is not accepted is refused:",
        Table(["Laid over the chest", *header], rows),
        "Of 50 synthetic hearts with no breathing, {given_a_finding} were given a finding and "
        "{accepted_as_normal} were accepted as normal.".format(**heart),
    ]
