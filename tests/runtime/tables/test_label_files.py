"""Audacity labels and subtitles beside their recordings."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeuq.errors import DataError
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq.tables.stretches import Stretch, audacity_stretches, subtitle_stretches
from helpers import RATE, write_wav

SRT = "1\n00:00:00,500 --> 00:00:01,000\ncough\n\n2\n00:00:02,000 --> 00:00:02,750\ncough\n"
VTT = (
    "WEBVTT - ward 3\nKind: captions\n\nNOTE checked\ntwice\n\n"
    "first\n00:00.500 --> 00:01.000 align:start\n<v Bed 2>cough</v>\n\n"
    "00:00:02.000 --> 00:00:02.750\n[Cough]\n"
)
AUDACITY = "0.5\t1\tcough\n2\t2.75\tcough\n"
COUGHS = [(0.5, 1), (2, 2.75)]


@pytest.fixture
def folder(tmp_path):
    for seed, name in enumerate(("a.wav", "b.wav")):
        write_wav(tmp_path / name, np.random.default_rng(seed).normal(0, 0.01, 3 * RATE))
    return tmp_path


def read(path, **options):
    return read_table([path], TableOptions(**options))


def coughs(table):
    events = table.manifest().recordings[0].events
    return [(event.start_s, event.end_s) for event in events if event.label == "cough"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.srt", SRT),
        ("a.en.SRT", "\ufeff" + SRT.replace("\n", "\r\n")),
        ("a.srt", SRT.replace("\n\n", "\n").replace(",", ".")),
        ("a.srt", SRT.replace("\n", "\n\n")),
        ("a.srt", SRT.replace("cough", "{\\an8}<i>(cough)</i>")),
        ("a.wav.vtt", VTT),
        ("a.txt", '"0.5"\t"1"\t"cough"\n"2"\t"2,75"\t"cough"\n'),
        ("a.txt", '"0.5\t1\tcough"\n"2\t2.75\tcough"\n'),
        ("a.txt", "5e-01\t1.0E+00\tcough\n2.000000e+000\t275e-2\tcough\n"),
        ("a.txt", AUDACITY.replace("cough\n", "cough.\n", 1)),
        ("a.txt", '.5\t1.\t"cough"\n\t\t\n2\t2.75\tcough\t\n'),
    ],
)
def test_a_label_file_is_read_alone_in_a_folder_or_named_by_a_table(folder, name, text):
    (folder / name).write_bytes(text.encode())
    assert coughs(read(folder)) == coughs(read(folder / name)) == COUGHS
    (folder / "t.csv").write_text(f"file,label\na.wav,{name}\n")
    assert coughs(table := read(folder / "t.csv")) == COUGHS
    assert not table.remarks.warnings


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SRT.replace("02,000 -->", "02,000 ->"), "is in no cue"),
        (SRT.replace("\n\n", "\n").replace("02,000 -->", "02,000 ->"), "line 5 .* is in no cue"),
        (SRT.replace("00:00:02,750", "later"), "line 6 .*'later' is not a time"),
        (SRT.replace("02,750", "02,000"), "line 6 .* has no length"),
    ],
)
def test_a_bad_cue_is_named_by_its_line(folder, text, words):
    (folder / "a.srt").write_text(text)
    with pytest.raises(DataError, match=words):
        read(folder).manifest()


def test_a_bad_first_line_of_audacity_labels_is_named(folder):
    (folder / "a.txt").write_text("Ward 3\n" + AUDACITY)
    with pytest.raises(DataError, match=r"a.txt line 1 .* is not a start, an end and a label"):
        read(folder / "a.txt").manifest()


def test_labels_that_cannot_be_read_are_not_taken_for_none(folder):
    (folder / "a.txt").write_text(AUDACITY)
    (folder / "b.TextGrid").write_text("File type = ooTextFile")
    (folder / "readme.txt").write_text("Ward 3")
    table = read(folder)
    assert [entry.recording.id for entry in table.entries] == ["a.wav"]
    assert "b.TextGrid may hold its labels" in str(table.remarks.problems[0])
    table = read(folder, unlabelled="negative")
    assert len(table.manifest().recordings) == 2
    assert "skipped b.TextGrid, readme.txt" in table.remarks.warnings[0]


def test_label_files_that_a_table_leaves_unread_are_named(folder):
    (folder / "b.srt").write_text(SRT)
    (folder / "a.txt").write_text("Slept badly")
    (folder / "t.csv").write_text("file,label\na.wav,cough\nb.wav,normal\n")
    (warning,) = read(folder / "t.csv").remarks.warnings
    assert "were not read: b.srt." in warning


def test_two_label_files_are_both_read(folder):
    (folder / "a.txt").write_text(AUDACITY.splitlines()[0])
    (folder / "a.srt").write_text(SRT.split("\n\n")[1])
    assert coughs(table := read(folder)) == COUGHS
    assert "both a.srt and a.txt" in table.remarks.warnings[0]


def test_as_whole_recordings_those_with_no_label_are_the_negative_class(folder):
    (folder / "a.txt").write_text(AUDACITY)
    assert read(folder, labels_of="recording").manifest().task.classes == ("other", "cough")


@pytest.mark.parametrize(
    "form", ["{}\t{}\t{}\t{}\n", "{} {} {}.0 {}.0\r\n", '"{}"\t"{}"\t"{}"\t"{}"\n']
)
def test_icbhis_four_columns_are_crackles_and_wheezes(folder, form):
    cycles = [(0.1, 0.5, 0, 0), (0.5, 1, 1, 0), (1, 1.5, 0, 1), (2, 2.5, 1, 1)]
    for old, name, own in (
        ("a", "101_1b1_Al_sc_Meditron", cycles),
        ("b", "101_1b1_Pr_sc_Meditron", cycles[:1]),
    ):
        (folder / f"{old}.wav").rename(folder / f"{name}.wav")
        (folder / f"{name}.txt").write_text("".join(form.format(*cycle) for cycle in own))
    dataset = read(folder).manifest()
    assert (dataset.task.negative, dataset.task.findings) == ("normal", ("crackle", "wheeze"))
    ill, well = dataset.recordings
    assert sorted((e.start_s, e.end_s, e.label) for e in ill.events) == [
        (0.1, 0.5, "normal"),
        (0.5, 1, "crackle"),
        (1, 1.5, "wheeze"),
        (2, 2.5, "crackle"),
        (2, 2.5, "wheeze"),
    ]
    assert (well.labels, len(well.events)) == (frozenset(), 1)
    assert (well.patient, well.site, well.device) == (ill.patient, "pr", "meditron")


PIECES = st.sampled_from([*'\t"\n\r:.,- 09e<[', "-->", "1e999", "NOTE", "9" * 400])


@settings(max_examples=300)
@given(
    st.sampled_from([SRT, VTT, AUDACITY]),
    st.lists(st.tuples(st.integers(0, 150), st.integers(0, 9), PIECES), max_size=4),
)
def test_a_mangled_label_file_gives_stretches_or_causes(text, edits):
    reader = audacity_stretches if text == AUDACITY else subtitle_stretches
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    for item in reader(text):
        assert 0 <= item.span_s[0] < item.span_s[1] if isinstance(item, Stretch) else item.cause
