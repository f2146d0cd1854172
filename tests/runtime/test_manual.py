"""The commands that the manual shows. Each must parse, and those that only read files must run."""

import re
import shlex
import shutil
from itertools import pairwise, takewhile
from pathlib import Path

import click
import pytest

from edgeuq.cli import main
from helpers import REPO, chest, run, write_wav
from pinned import RELEASE_2


def commands():
    for page in (REPO / "README.md", *sorted(REPO.glob("docs/*.md"))):
        for kind, block in re.findall(
            r"^```(sh|console)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
        ):
            prompt = r"\$ " if kind == "console" else ""
            for line in re.findall(rf"^{prompt}edgeuq (.*)", block.replace("\\\n", ""), re.M):
                words = shlex.split(line, comments=True)
                yield tuple(takewhile(lambda word: word not in (">", "|", "&", "&&"), words))


def only_reads_files(words):
    options = dict(pairwise(words))
    return (
        (words[0] in ("screen", "info", "history") or options.get("--input", "-") != "-")
        and not {"--mic", "--config"} & set(words)
        and options.get("--model", "lung") in ("lung", "cough")
    )


COMMANDS = list(dict.fromkeys(commands()))
RUNNABLE = list(filter(only_reads_files, COMMANDS))


def test_the_manual_shows_commands():
    assert len(COMMANDS) > len(RUNNABLE) >= 10


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_its_command_and_options_exist(words):
    command, rest = main, list(words)
    while isinstance(command, click.Group) and not rest[0].startswith("-"):
        _, command, rest = command.resolve_command(click.Context(command), rest)
    context = click.Context(command)
    command.make_parser(context).parse_args(rest)  # It raises for an unknown option.


@pytest.mark.parametrize("words", RUNNABLE, ids=" ".join)
def test_it_runs(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RELEASE_2 / "history.db", ".")
    shutil.copytree(RELEASE_2 / "history.db.clips", "history.db.clips")
    sound = write_wav(Path("folder/a.wav"), chest(wheeze=True))
    for name in re.findall(r"[^\s=]+\.(?:wav|flac|m4a|mp3)\b", " ".join(words)):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(sound, name)  # The content tells the format, whatever the name says.
    outcome = run(*words)
    assert outcome.exit_code == 0, outcome.output
