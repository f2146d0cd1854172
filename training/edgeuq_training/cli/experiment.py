"""`edgeuq experiment`."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from edgeuq.bundle.store import locate, read_bundle
from edgeuq.cli.common import json_option, model_option, print_json
from edgeuq.data.download import data_root
from edgeuq_training.cli import options
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.experiments.plan import PACKAGED, Plan, read_plan
from edgeuq_training.experiments.tables import EXPERIMENTS, tables_of

FORMAT_VERSION = 1


@click.command()
@click.argument("name", type=click.Choice(EXPERIMENTS))
@click.option(
    "--out", type=options.FOLDER, default="results", show_default=True, help="Gets NAME.json."
)
@click.option(
    "--work",
    type=options.FOLDER,
    default="experiments.work",
    show_default=True,
    help="Keeps trained models, which the experiments share.",
)
@click.option(
    "--plan", "plan_path", type=options.FILE, help="Another budget than the packaged one."
)
@model_option
@options.data_option
@options.split_option
@options.device_option
@json_option
def experiment(
    name: str,
    out: Path,
    work: Path,
    plan_path: Path | None,
    model: str,
    data: Path | None,
    split: str,
    device: str | None,
    as_json: bool,
) -> None:
    """Run an experiment of the papers, training what it needs. The same command resumes.

    --model is the bundle that `students` and `shift` set beside the others, and whose checkpoint
    gives `matrix` its embeddings.
    """
    plan = read_plan(plan_path or PACKAGED)
    options.require_training_extra()
    out.mkdir(parents=True, exist_ok=True)
    if name == "maps":
        from edgeuq_training.experiments.maps import maps

        results = maps(plan, out / "maps.png")
    else:
        results = _on_recordings(name, plan, model, data, split, out, work, device)
    results = {"format_version": FORMAT_VERSION, "experiment": name, **results}
    (out / f"{name}.json").write_text(json.dumps(results, indent=1) + "\n")
    if as_json:
        print_json(results)
    else:
        click.echo(f"{tables_of(results)}\nResults: {out / name}.json")


def _on_recordings(
    name: str,
    plan: Plan,
    model: str,
    data: Path | None,
    split: str,
    out: Path,
    work: Path,
    device: str | None,
) -> dict[str, Any]:
    from edgeuq_training.experiments import covid
    from edgeuq_training.experiments.lab import Lab
    from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint

    source, extra = plan.recipe, list[object]()
    match name:
        case "students":
            source, extra = plan.student, [read_bundle(locate(model))]
        case "shift":
            extra = [read_bundle(locate(model)), out / "shift.png"]
        case "matrix":
            extra = [load_checkpoint(locate_checkpoint(model))]
        case "covid":
            source, data = str(covid.RECIPE), data or data_root() / covid.TABLE
    recipe = read_recipe(source)
    material = options.material_for(recipe, options.manifest_for(recipe, data, split), work, device)
    lab = Lab(plan, recipe, material, split, data_root())
    recordings = lab.recordings("report")
    module = "methods" if name == "ablation" else name
    run = getattr(import_module(f"edgeuq_training.experiments.{module}"), name)
    return {
        "split": split,
        "recordings": len(recordings),
        "patients": len({recording.patient for recording in recordings}),
        "foreign_clips": 0 if name in ("covid", "matrix", "shift") else len(lab.foreign),
        "device": material.device.type,
        "data_sha256": material.manifest.sha256(),
        "recipe_sha256": recipe.sha256(),
        "plan_sha256": plan.sha256(),
        **run(lab, *extra),
    }
