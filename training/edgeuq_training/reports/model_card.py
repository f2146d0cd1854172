"""A bundle's model card, written from its manifest and evaluation so that it cannot drift."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from edgeuq.bundle.spec import Spec, Targets
from edgeuq.bundle.store import CARD_PICTURES, MODEL_CARD
from edgeuq.data.markdown_escape import as_markdown
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.reports.charts import charts
from edgeuq_training.reports.markdown import markdown_report, table
from edgeuq_training.reports.room import NIGHTS, NOISE


def card_files(spec: Spec, recipe: Recipe, report: Mapping[str, Any]) -> dict[str, str]:
    """Give the card and the pictures that it shows, by the name of their file in a bundle."""
    drawn = charts(report) if "nights" in report else {}
    files, links = {}, {}
    for title, name in zip((NOISE, NIGHTS), CARD_PICTURES, strict=True):
        for chart in drawn.get(title, []):
            files[name], links[title] = chart.svg, f"\n![{chart.caption}]({name})\n"
    return {MODEL_CARD: model_card(spec, recipe, report, links), **files}


def model_card(
    spec: Spec, recipe: Recipe, report: Mapping[str, Any], pictures: Mapping[str, str] | None = None
) -> str:
    origin, limits = spec.provenance, spec.thresholds
    negative = as_markdown(spec.task.negative)
    facts = [
        ["Classes", ", ".join(spec.task.classes)],
        ["Sensor", spec.sensor],
        ["Population", spec.population],
        [
            "Size",
            f"{origin['parameters']:,} parameters, {report['model']['graph_bytes']:,} bytes",
        ],
        ["Accepts at", ", ".join(f"{name} {value:.3f}" for name, value in spec.accept_at.items())],
        *[["Accepts sites together at", f"{limits.examination:.2f}"]] * (limits.examination < 1),
        ["Unfamiliar above", f"{limits.unfamiliarity:.2f}"],
        ["Targets", _targets(spec.targets)],
        ["Started from", Path(recipe.start).name or "nothing"],
        ["Teachers", _teachers(recipe)],
        ["Hash", report["model"]["hash"]],
    ]
    if lacked := [name for name in recipe.augment.other_sound if name not in origin["other_sound"]]:
        facts.append(["Sound that training asked for and lacked", ", ".join(lacked)])
    if spec.noise:
        limit = "{margin_db:g} dB under a cough, taken at first as {event_db:g} dBFS"
        facts.append(["Noise must stay", limit.format(**vars(spec.noise))])
    if spec.on_chest:
        facts.append(
            ["Real non-chest sound in training", ", ".join(origin["other_sound"]) or "none"]
        )
    splits = [
        [name, size["patients"], size["recordings"]] for name, size in origin["splits"].items()
    ]
    outputs = [name.capitalize() for name in origin["parity"]["model.onnx"]]
    parity = [
        [name, *(f"{error['mean']:.1%}, {error['worst']:.1%}" for error in errors.values())]
        for name, errors in origin["parity"].items()
    ]
    return f"""# Model card: {as_markdown(spec.name)}

{table(["Fact", "Value"], facts)}

## Use and limits

- It is for research into screening.
- '{negative}' means that none of its findings was heard, not that the person is well.
- The figures below hold for the sensor and population above. For another {spec.sensor_kind}, use
  `edgeuq adapt`, and do not trust its answers until labels have validated it.
- {spec.validated.note}
- {spec.certified.note}
- Probabilities are calibrated to how common each finding was among the calibration patients.
  The targets were kept on those patients; the results below show how far they carry to others.

## Data

{recipe.credit.strip()}

No patient is in two splits. Recordings labelled as poor, or not labelled, are not counted here.

{table(["Split", "Patients", "Recordings"], splits)}
{_cross_fitting(spec, recipe)}
## Results

From `edgeuq evaluate`, on this bundle's int8 graph.

{markdown_report(report, pictures)}
Each graph's mean and worst error against torch, on held-out windows. It is relative for the
distances and features, in nats for the uncertainty, and in calibrated probability for the rest.

{table(["Graph", *outputs], parity)}
"""


def _targets(targets: Targets) -> str:
    precision = f", {targets.precision:.0%} precision for each finding" if targets.precision else ""
    return f"{targets.error:.0%} error among the accepted, {targets.missed:.0%} missed{precision}"


def _cross_fitting(spec: Spec, recipe: Recipe) -> str:
    if not recipe.data.cross_fit:
        return ""
    text = f"""
The training patients are also the calibration patients. The recipe was trained again without each
of {recipe.data.cross_fit} folds of them, and each was scored by the network that had not met them.
"""
    if chances := spec.provenance["cross_fit"].get("mean_chances"):
        rows = [[name.capitalize(), *sides.values()] for name, sides in chances.items()]
        header = ["Network", *(f"{side.capitalize()} recordings" for side in chances["folds"])]
        text += f"""The thresholds carry only if the shipped network is on the folds' scale.
This is the mean probability of a finding on the validation patients, whom no network has met:

{table(header, rows)}
"""
    return text


def _teachers(recipe: Recipe) -> str:
    sources = (f"{t.members} of {t.encoder.source or t.encoder.kind}" for t in recipe.teachers)
    return ", ".join(sources) or "none"
