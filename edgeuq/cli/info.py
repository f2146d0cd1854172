"""`edgeuq info`."""

from dataclasses import asdict
from typing import Any

import click

import edgeuq
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import graph_file, locate
from edgeuq.cli.common import backend_option, json_option, model_option, print_json, print_row
from edgeuq.screening.messages import limits_of
from edgeuq.screening.screener import load_screener


def limit_facts(spec: Spec) -> dict[str, Any]:
    sources = [
        {
            "name": source.name,
            "validated": source.validated.holds,
            "absent_under": dict(zip(spec.task.findings, source.absent, strict=True)),
            "present_from": dict(zip(spec.task.findings, source.present, strict=True)),
            "wrong_share": source.wrong_share,
        }
        for source in spec.sources
    ]
    return {"sources": sources}


def limit_rows(spec: Spec) -> dict[str, str]:
    numbered = enumerate(spec.sources, start=1)
    return {f"source {n}": f"{source.name}: {limits_of(source, spec)}" for n, source in numbered}


@click.command()
@model_option
@backend_option
@json_option
def info(model: str, backend: str | None, as_json: bool) -> None:
    """Describe a model, and check that this machine computes its self-test correctly."""
    screener = load_screener(model, backend)
    spec, failed = screener.spec, screener.self_test()
    framing, limits = spec.framing, spec.thresholds
    graphs = {name: len(graph) for name, graph in screener.bundle.graphs.items()}
    facts = {
        **asdict(screener.info),
        "path": str(locate(model)),
        "classes": spec.task.classes,
        "sensor_kind": spec.sensor_kind,
        "counted": spec.task.counted,
        "sample_rate": framing.sample_rate,
        "window_s": framing.window_s,
        "hop_s": framing.hop_s,
        "min_judged_s": spec.min_judged_s,
        "targets": asdict(spec.targets),
        **limit_facts(spec),
        "unfamiliar_above": limits.unfamiliarity,
        "backend": screener.backend_name,
        "graph_bytes": graphs[graph_file(screener.backend_name, "model")],
        "graphs": graphs,
        "self_test": "failed" if failed else "passed",
        "edgeuq": edgeuq.__version__,
    }
    if as_json:
        print_json(facts)
    else:
        rows = {
            "classes": ", ".join(spec.task.classes),
            "sensor": spec.sensor,
            "population": spec.population,
            "validated": spec.validated.note,
            "certified": spec.certified.note,
            "targets": f"{spec.targets.error:.1%} error among the accepted, "
            f"{spec.targets.missed:.1%} of the abnormal called normal",
            "audio": f"{framing.sample_rate} Hz, a {framing.window_s:.1f} s window every "
            f"{framing.hop_s:.1f} s, at least {spec.min_judged_s:g} s of "
            + ("breathing" if spec.on_chest else "sound"),
            **limit_rows(spec),
            "graphs": ", ".join(f"{name} {size / 1000:.0f} KB" for name, size in graphs.items()),
            "runs": f"{graph_file(screener.backend_name, 'stream')}, in int8",
            "self-test": facts["self_test"],
            "hash": screener.info.hash,
            "path": facts["path"],
        }
        click.secho(spec.name, bold=True)
        for key, text in rows.items():
            print_row(key, str(text))
    if failed:
        raise click.ClickException(
            f"the self-test failed for {', '.join(failed)}: do not use this model on this machine"
        )
