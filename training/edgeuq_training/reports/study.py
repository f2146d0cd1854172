"""The sections of a report that a paper on diagnostic accuracy needs."""

from edgeuq_training.reports.blocks import Blocks, Report, Table, cell, wording

_STEPS = {
    "all": "In the data",
    "train": "Less the train split",
    "validation": "Less the validation split",
    "calibration": "Less the calibration split",
    "test": "Less the test split",
    "unlabelled": "Less those with no usable label",
    "met": "Less those that the model has met",
    "unscored": "Less those too short or silent to score",
    "scored": "Scored",
}
_COMPARED = {
    "auroc": ("{question}: AUROC", ".3f"),
    "accepted": ("Accepted on one take", ".0%"),
    "error_among_accepted": ("Error among the accepted", ".0%"),
    "abnormal_accepted_as_normal": ("Of the {positives}, accepted as {negative}", ".0%"),
}


def predictive_section(report: Report) -> Blocks:
    if not (values := report.get("predictive_values")):
        return []
    keys = ("answered", "ppv", "npv", "ppv_at_half", "npv_at_half")
    rows = [[f"{100 * row['prevalence']:.3g}%", *(cell(row[k]) for k in keys)] for row in values]
    rows[-1][0] += ", as here"
    return [
        "PPV is how often a reported finding is right that there is one, and NPV how often "
        f"'{report['task']['negative']}' is right, where the given share of recordings has a "
        "finding (see `--prevalence`). The first three figures are of the model's answers on one "
        "take. The last two refuse nothing, and split at a probability of 0.5.",
        Table(["Prevalence", "Answered", "PPV", "NPV", "PPV at 0.5", "NPV at 0.5"], rows),
    ]


def comparison_section(report: Report) -> Blocks:
    if not (other := report.get("comparison")):
        return []
    name, blocks = other["name"], Blocks()
    blocks += [f"For {name}: {note}" for note in other["notes"]]
    if not other["recordings"]:
        return [*blocks, f"No recording is left on which to compare this model with {name}."]
    rows = [
        [title.format(**wording(report)), *(cell(other[m][key], style) for m in ("this", "other"))]
        for key, (title, style) in _COMPARED.items()
    ]
    verdict = "The AUROC is undefined, since these recordings are all of one kind."
    if gain := other["auroc_gain"]:
        which = "better" if gain["low"] > 0 else "worse" if gain["high"] < 0 else ""
        verdict = f"This model's AUROC differs from {name}'s by {cell(gain, '+.3f')}, so " + (
            f"it is {which} on these patients." if which else "neither is shown to be better."
        )
    different = f" {name} listens for other findings, and any of them counts as a positive."
    return [
        f"This model and {name}, on the same {other['recordings']} recordings of "
        f"{other['patients']} patients.{'' if other['same_findings'] else different}",
        *blocks,
        Table(["Figure", "This model", name], rows),
        verdict,
    ]


def methods_section(report: Report) -> Blocks:
    if not (methods := report.get("methods")):
        return []
    flow = [[_STEPS[row["step"]], row["patients"], row["recordings"]] for row in report["flow"]]
    if not methods["knows_its_patients"]:
        flow = [
            [row[0], "cannot tell", ""] if row[:2] == [_STEPS["met"], 0] else row for row in flow
        ]
    facts = [
        ["Model's hash", report["model"]["hash"]],
        ["Data's hash", methods["data_sha256"]],
        ["Seed of training", methods["training_seed"]],
        ["Seed of the training's split", methods["split_seed"]],
        ["Intervals", "95%, percentiles of 1,000 resamples of whole patients, seed 0"],
        ["Trained with", f"edgeuq {methods['trained_with_edgeuq']}"],
    ]
    versions = ", ".join(f"{name} {version}" for name, version in methods["versions"].items())
    return [
        "A patient who lost only some recordings at a step is counted there and further down."
        + ("" if methods["patients_known"] else " There are no ids, so each file is a patient."),
        Table(["Step", "Patients", "Recordings"], flow),
        Table(["Fact", "Value"], facts),
        f"This evaluation ran with {versions}.",
    ]
