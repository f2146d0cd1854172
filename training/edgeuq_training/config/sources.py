"""The public data sets: which a recipe needs, where each comes from, and where it goes."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from edgeuq_training.config.recipe import Recipe


class Source(NamedTuple):
    folder: str  # under the data folder
    patterns: tuple[str, ...]  # the set is there if each of these finds a file in that folder
    layout: str
    origin: str

    def is_in(self, folder: Path) -> bool:
        """Tell whether `folder` holds this set."""
        return all(any(folder.glob(pattern)) for pattern in self.patterns)


SOURCES = {
    "sprsound": Source(
        "sprsound",
        ("**/train*_json/*.json",),
        "BioCAS2022, and any later years beside it",
        "run `edgeuq data fetch sprsound`",
    ),
    "kauh": Source(
        "kauh",
        ("**/[BDE]P*.wav",),
        "the folder 'Audio Files'",
        "Mendeley Data jwyy9np4gv (Fraiwan et al., Data in Brief 35, 2021)",
    ),
    "circor": Source(
        "circor",
        ("training_data.csv", "training_data/*.wav"),
        "training_data.csv and the folder training_data",
        "PhysioNet, circor-heart-sound (Oliveira et al., IEEE JBHI 26(6), 2022)",
    ),
    "icbhi": Source(
        "icbhi",
        ("**/ICBHI_challenge_train_test.txt", "**/*.wav"),
        "ICBHI_challenge_train_test.txt and the folder ICBHI_final_database",
        "the ICBHI 2017 challenge, bhichallenge.med.auth.gr",
    ),
    "coughvid": Source(
        "coughvid",
        ("Datasheet.xlsx", "Data/*"),
        "Datasheet.xlsx and the folder Data",
        "the data published with Sharan, Biomed. Signal Process. Control 82, 2023",
    ),
    "coswara": Source(
        "coswara",
        ("Extracted_data/*/*/*.wav",),
        "combined_data.csv, and the folder Extracted_data that its extract_data.py makes",
        "github.com/iiscleap/Coswara-Data",
    ),
    "covid19-cough": Source(
        "covid19-cough", ("raw/*.mp3",), "the folder raw", "github.com/covid19-cough/dataset"
    ),
    "ami-cough": Source(
        "ami-cough",
        ("events.csv", "preview_array/**/*.wav"),
        "events.csv and the folders preview_array and preview_headset",
        "the AMI corpus's coughs as timed by Leamy, Berry, Burke and Dorran, ISSC 2019; "
        "docs/datasets.md gives the form of events.csv",
    ),
    "esc10": Source(
        "esc10",
        ("*/[1-5]-*",),
        "a folder for each class, such as '001 - Dog bark'",
        "github.com/karolpiczak/ESC-10",
    ),
    "donateacry": Source(
        "donateacry",
        ("**/*-*.wav",),
        "a folder for each cause, such as hungry",
        "github.com/gveres/donateacry-corpus",
    ),
    "speech-commands": Source(
        "speech-commands",
        ("*/*_nohash_*.wav",),
        "a folder for each word",
        "Speech Commands (Warden, arXiv 1804.03209)",
    ),
    "room-responses": Source(
        "rooms/responses",
        ("*.wav",),
        "impulse responses of rooms, as WAV files",
        "the MIT IR Survey (Traer and McDermott, PNAS 2016) and OpenAIR",
    ),
    "room-noise": Source(
        "rooms/noise",
        ("*.wav",),
        "appliances and streets, as WAV files",
        "github.com/Timgrau/Projektarbeit-1, and the background noise of Speech Commands",
    ),
    "household": Source(
        "household",
        ("clips.csv", "audio/*"),
        "ESC-50's clips of people and homes in the folder audio, listed in clips.csv",
        "github.com/karolpiczak/ESC-50; docs/datasets.md gives the form of clips.csv",
    ),
}
_FOR_THE_REPORT = {"cough": ("room-responses", "room-noise", "household")}
_PARTS = {
    "table": (),
    "sprsound-7": ("sprsound",),
    "cough": ("coughvid", "coswara", "esc10", "ami-cough", "covid19-cough"),
}


def own_sets(recipe: Recipe) -> tuple[str, ...]:
    """List the sets that make up the recipe's `data.dataset`."""
    return _PARTS.get(recipe.data.dataset, (recipe.data.dataset,))


def needed_sets(recipe: Recipe) -> list[str]:
    """List a recipe's own sets, those it joins, its other sound, and what it is measured on."""
    measured = _FOR_THE_REPORT.get(recipe.data.dataset, ())
    return list(dict.fromkeys([*own_sets(recipe), *recipe.joined, *recipe.other_sound, *measured]))


def missing_sets(names: Iterable[str], root: Path) -> list[str]:
    """List those of the named sets that are not under the data folder `root`."""
    return [name for name in names if not SOURCES[name].is_in(root / SOURCES[name].folder)]


def directions(names: Iterable[str], root: Path) -> str:
    """Say where to get each named set, and where to put it."""
    return "\n".join(
        f"  {name}\n    get it:  {source.origin}\n    put it:  {root / source.folder}\n"
        f"    holding: {source.layout}"
        for name in names
        for source in [SOURCES[name]]
    )
