"""A bundle's model card, written from its manifest and evaluation so that it cannot drift."""

from collections.abc import Mapping

from edgeuq.bundle.spec import Spec, Targets
from edgeuq.bundle.store import CARD_PICTURES, MODEL_CARD
from edgeuq.data.markdown_escape import as_markdown
from edgeuq.screening.messages import limits_of
from edgeuq_training.reports.blocks import Report
from edgeuq_training.reports.charts import charts
from edgeuq_training.reports.markdown import markdown, table
from edgeuq_training.reports.room import NIGHTS, NOISE
from edgeuq_training.reports.sections import sections

_CROSS_FITTED = "\nThe training patients also calibrate, through networks that never met them.\n"
_SECTIONS = {
    *("Verdict", "Accuracy and calibration", "Against another model", "Cross-validation"),
    *("Single events", "Coughs in meetings", NOISE, NIGHTS, "Household sounds"),
    *("Examinations", "Joined data sets", "Other stethoscopes", "Breathing rate"),
}


def card_files(spec: Spec, report: Report) -> dict[str, str]:
    """Return the card and the pictures that it shows, by their file names in a bundle."""
    drawn = charts(report) if "nights" in report else {}
    files, links = {}, {}
    for title, name in zip((NOISE, NIGHTS), CARD_PICTURES, strict=True):
        for chart in drawn.get(title, []):
            files[name], links[title] = chart.svg, f"\n![{chart.caption}]({name})\n"
    return {MODEL_CARD: model_card(spec, report, links), **files}


def model_card(spec: Spec, report: Report, pictures: Mapping[str, str] | None = None) -> str:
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
        ["Unfamiliar above", f"{limits.unfamiliarity:.2f}"],
        ["Targets", _targets(spec.targets)],
        *map(list, origin.get("training", {}).items()),
        ["Hash", report["model"]["hash"]],
    ]
    if spec.noise_margin_db:
        facts.append(["Noise must stay", f"{spec.noise_margin_db:g} dB under the usual cough"])
    sources = [
        [
            source.name,
            "yes" if source.validated.holds else "no",
            limits_of(source, spec),
            "" if source.wrong_share is None else f"{source.wrong_share:.0%}",
        ]
        for source in spec.sources
    ]
    if spec.on_chest:
        facts.append(
            ["Real non-chest sound in training", ", ".join(origin["other_sound"]) or "none"]
        )
    splits = [
        [name, size["patients"], size["recordings"]] for name, size in origin["splits"].items()
    ]
    return f"""# Model card: {as_markdown(spec.name)}

{table(["Fact", "Value"], facts)}

A recording gets the limits of the source that it sounds like. The last column is the share of that
source's held-out calibration recordings with a verdict that had a wrong one.

{table(["Source", "Validated", "Limits", "Wrong"], sources)}

## Use and limits

- It is for research into screening.
- '{negative}' means that none of its findings was heard, not that the person is well.
- The figures below hold for the sensor and population above. For another {spec.sensor_kind},
  trust only the verdicts, and use `edgeuq adapt` with labels to validate it.
- {spec.validated.note}
- {spec.certified.note}
- Probabilities are calibrated to how common each finding was among the calibration patients.
  The targets were kept on those patients; the results below show how far they carry to others.

## Data

{origin["recipe"]["credit"].strip()}

No patient is in two splits. Recordings labelled as poor, or not labelled, are not counted here.

{table(["Split", "Patients", "Recordings"], splits)}
{_CROSS_FITTED * ("cross_fit" in origin)}
## Results

These are of the int8 graph. `evaluation.json` has the whole report, with subgroups.

{_results(report, pictures or {})}"""


def _results(report: Report, pictures: Mapping[str, str]) -> str:
    return "\n".join(
        f"### {title}\n\n{markdown(blocks)}{pictures.get(title, '')}"
        for title, blocks in sections(report).items()
        if title in _SECTIONS
    )


def _targets(targets: Targets) -> str:
    precision = f", {targets.precision:.0%} precision for each finding" if targets.precision else ""
    rate = f", {targets.false_per_hour:g} false an hour" if targets.false_per_hour else ""
    errors = f"{targets.error:.0%} error among the accepted, {targets.missed:.0%} missed"
    return errors + precision + rate
