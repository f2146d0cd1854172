"""`edgeuq calibrate`: a new bundle from an old one, with no training."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click
import numpy as np

from edgeuq.bundle.spec import Targets
from edgeuq.bundle.store import (
    MODEL_CARD,
    Bundle,
    check_destination,
    locate,
    read_card,
    write_bundle,
)
from edgeuq.calibration.labelled import LEAST_USABLE, read_windows, recalibrate
from edgeuq.calibration.outcomes import outcomes_of
from edgeuq.calibration.sources import ELSEWHERE, fit_sources
from edgeuq.cli.common import json_option, model_option, out_option, print_json, print_row
from edgeuq.cli.info import limit_facts, limit_rows
from edgeuq.cli.labels import read_labels
from edgeuq.cli.table_options import table_options
from edgeuq.data.markdown_escape import as_markdown
from edgeuq.data.overlap import find_overlap, group_of
from edgeuq.errors import DataError
from edgeuq.screening.rules import MAX_TAKES
from edgeuq.screening.screener import Screener, load_screener
from edgeuq.tables.options import TableOptions

TABLE = click.Path(exists=True, path_type=Path)
sensor_option = click.option(
    "--sensor", metavar="NAME", help="What to call the stethoscope or microphone."
)


def _target_option(flag: str, name: str, text: str) -> Callable[[Any], Any]:
    share = click.FloatRange(0, 0.5, min_open=True)
    return click.option(
        flag, name, type=share, metavar="SHARE", help=f"{text}  [default: the model's]"
    )


@click.command()
@click.argument("table", type=TABLE, required=False)
@model_option
@out_option()
@_target_option("--target-error", "error", "Wrong about normal or not, among the accepted.")
@_target_option("--max-missed", "missed", "Findings that are there and are said to be absent.")
@_target_option("--set-error", "set_error", "True classes missing from the prediction set.")
@click.option(
    "--min-precision",
    "precision",
    type=click.FloatRange(0, 1, max_open=True),
    metavar="SHARE",
    help="Recordings given a finding that truly have it.  [default: the model's]",
)
@click.option(
    "--false-per-hour",
    type=click.FloatRange(0, 3600),
    metavar="RATE",
    help="False episodes or counted events an hour; 0 for no limit.  [default: the model's]",
)
@sensor_option
@json_option
@table_options
def calibrate(
    table: Path | None,
    model: str,
    out: Path,
    sensor: str | None,
    as_json: bool,
    table_options: TableOptions,
    **given: float | None,
) -> None:
    """Set new targets, on the model's own calibration patients or on those in TABLE.

    Patients whom the model was trained or calibrated on are left out, as are those that TABLE
    marks as its test split.
    """
    screener = load_screener(model)
    check_destination(out)
    if sensor and not table:
        raise click.UsageError("--sensor names the stethoscope of a TABLE: give one")
    bundle = replace(
        screener.bundle, spec=replace(screener.spec, sensor=sensor or screener.spec.sensor)
    )
    targets = replace(bundle.spec.targets, **{k: v for k, v in given.items() if v is not None})
    if table:
        bundle = with_labels(bundle, screener, table, table_options, targets)
    elif bundle.cohort:
        bundle = replace(bundle, spec=fit_sources(bundle.spec, bundle.cohort, targets))
    else:
        raise DataError(
            "this model was adapted without labels: give a TABLE of labelled recordings, as in "
            f"`edgeuq calibrate labels.csv --model {model} --out {out}`"
        )
    store_refitted(bundle, "calibrate", model, out, {}, {}, as_json)


def with_labels(
    bundle: Bundle,
    screener: Screener,
    table: Path,
    options: TableOptions,
    targets: Targets,
    known: Sequence[Path] = (),
) -> Bundle:
    """Calibrate the bundle on those of the table's patients whose labels it has not met."""
    manifest = read_labels(table, options, bundle.spec.task, known)
    tested = {r.patient for r in manifest.recordings if r.split == "test"}
    if not (offered := [r for r in manifest.recordings if r.patient not in tested]):
        raise DataError(
            f"every patient of {table} is in its test split, which is kept for `edgeuq evaluate`. "
            "To calibrate on them all the same, give --split-column none."
        )
    if tested:
        click.echo(
            f"Kept {len(tested)} patients of the test split for `edgeuq evaluate`.", err=True
        )
    # Adapting uses no labels, so its recordings may calibrate too.
    with_their_labels = bundle.roster.only("inherited", "calibrated_start", "trained", "calibrated")
    overlap = find_overlap(with_their_labels, offered, by_id=not options.unrelated_ids)
    advice = (
        "Give a table of other patients, or run `edgeuq calibrate` with no table to set new "
        "targets on the model's own calibration patients."
    )
    overlap.require_enough("calibrate", advice, LEAST_USABLE)
    for note in overlap.notes:
        click.echo(note, err=True)

    kept, framing = overlap.unmet, bundle.spec.framing
    data = [(r, read_windows(screener.backend, framing, r.path)) for r in kept]
    fitted = recalibrate(bundle, {bundle.spec.sensor: data}, targets, manifest.patients_known)
    spec = fitted.spec
    if not overlap.complete:
        note = f"{spec.validated.note} edgeuq cannot tell whether the model had met them."
        own = replace(spec.sources[0], validated=replace(spec.validated, note=note))
        spec = replace(spec, sources=(own, *spec.sources[1:]))
    group = group_of("calibrated", (r.path for r in kept), (r.patient for r in kept))
    return replace(fitted, spec=spec, roster=bundle.roster.adding(group))


def _cohort_figures(bundle: Bundle) -> tuple[dict[str, Any], dict[str, str]]:
    """Count the cohort's outcomes. They are optimistic, since the thresholds were fitted on it."""
    cohort = bundle.cohort
    if not cohort:
        return {}, {}
    cohort = cohort.only(
        np.array([s.name != ELSEWHERE for s in bundle.spec.sources])[cohort.sources]
    )
    accepted, cleared, _, _ = outcomes_of(cohort, bundle.spec.sources, max_takes=1)
    counts = {
        "recordings": len(accepted),
        "patients": len(set(cohort.patients)),
        "abnormal": int(cohort.abnormal.sum()),
        "accepted": int(accepted.sum()),
        "wrong": int((accepted & (cleared == cohort.abnormal)).sum()),
        "missed": int((cleared & cohort.abnormal).sum()),
    }
    text = (
        "{recordings} recordings of {patients} patients. On one take {accepted} are accepted, "
        "{wrong} of them wrongly; {missed} of the {abnormal} abnormal are called normal."
    )
    return {"fitted_on": counts}, {"fitted on": text.format(**counts)}


def store_refitted(
    bundle: Bundle,
    command: str,
    parent: str,
    out: Path,
    facts: Mapping[str, Any],
    rows: Mapping[str, str],
    as_json: bool,
) -> None:
    """Write the bundle, with a card that says what changed, and say the same to the user."""
    spec = bundle.spec
    cohort_facts, cohort_rows = _cohort_figures(bundle)
    rows = {
        **rows,
        "sensor": spec.sensor,
        "targets": f"{spec.targets.error:.1%} error among the accepted and "
        f"{spec.targets.missed:.1%} of the abnormal called normal, over up to {MAX_TAKES} takes",
        **cohort_rows,
        **limit_rows(spec),
        "validated": spec.validated.note,
        "certified": spec.certified.note,
    }
    card = "\n".join(
        [
            f"# Model card: {as_markdown(spec.name)}, after `edgeuq {command}`\n",
            *(f"- **{key}**: {as_markdown(text)}" for key, text in rows.items()),
            "\nBelow is the card of the model that this one was made from. Its credits apply here. "
            "Its thresholds and results do not.\n\n---\n",
            read_card(locate(parent)),
        ]
    )
    provenance = {**spec.provenance, "made_from": bundle.hash, "made_by": command}
    write_bundle(
        replace(bundle, spec=replace(spec, provenance=provenance)), out, {MODEL_CARD: card}
    )
    if as_json:
        flags = {"validated": spec.validated.holds, "certified": spec.certified.holds}
        settings = {"targets": asdict(spec.targets), **limit_facts(spec)}
        print_json({"out": str(out), **facts, **cohort_facts, **settings, **flags})
        return
    click.secho(f"Wrote {out}", bold=True)
    for key, text in rows.items():
        print_row(key, text)
