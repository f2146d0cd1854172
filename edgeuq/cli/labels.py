"""Reading a label table in the classes of a model that exists."""

from collections.abc import Sequence
from pathlib import Path

import click

from edgeuq.bundle.task import Task
from edgeuq.cli.table_options import print_remarks
from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table


def read_labels(
    table: Path, options: TableOptions, task: Task, known: Sequence[Path] = ()
) -> Dataset:
    """Read the table and print what was assumed. A name may also be that of a `known` file."""
    labels = read_table([table], options, task, known)
    print_remarks(labels.remarks)
    try:
        dataset = labels.manifest()
    except DataError as error:
        advice = f"`edgeuq data check {table}` lists every problem, and --skip-bad-rows skips them."
        if any(
            problem.message.endswith(", ".join(task.classes)) for problem in labels.remarks.problems
        ):
            advice = (
                "The labels must be the model's classes. Rename them, choose another "
                f"--label-column, or teach a model yours: `edgeuq train {table} --out mine`."
            )
        raise DataError(f"{error}\n{advice}") from None
    if not dataset.patients_known:
        click.echo(f"{table} names no patients, so each file counts as one.", err=True)
    return dataset
