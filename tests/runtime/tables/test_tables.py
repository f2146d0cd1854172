"""Label tables as people save them, through `edgeuq data check` and the reader."""

import datetime
import json
import shutil
import unicodedata

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeuq.errors import DataError
from edgeuq.tables.cells import read_text
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq.tables.remarks import Remarks
from edgeuq.tables.values import seconds_of
from edgeuq_training.datasets.sprsound import TASK
from helpers import RATE, run, write_wav

CLEAN = (
    "file,label,patient,start,end\n"
    "audio/a.wav,wheeze,007,1.5,62.25\n"
    "audio/b é.wav,normal,08,0.5,2\n"
)
EXPECTED = [("007", [(1.5, 62.25, "wheeze")]), ("08", [(0.5, 2, "normal")])]


def noise(seconds, seed, rate=RATE):
    return np.random.default_rng(seed).normal(0, 0.01, int(seconds * rate))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    write_wav(folder / "audio/a.wav", noise(70, 0, 1000), 1000)
    write_wav(folder / "audio/b é.wav", noise(2, 1))
    write_wav(folder / "audio/007.wav", noise(2, 2))
    shutil.copy(folder / "audio/b é.wav", folder / "audio/copy.wav")
    (folder / "audio/text.wav").write_text("not audio " * 20)
    return folder


@pytest.fixture(scope="module")
def read(folder):
    def from_text(text, saved_as="utf-8", task=None, **options):
        (folder / "t.csv").write_bytes(text if isinstance(text, bytes) else text.encode(saved_as))
        return read_table([folder / "t.csv"], TableOptions(**options), task)

    return from_text


def content(table):
    recordings = table.manifest().recordings
    return [(r.patient, [(e.start_s, e.end_s, e.label) for e in r.events]) for r in recordings]


def problems(table):
    return "\n".join(map(str, table.remarks.problems))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN + CLEAN,
        CLEAN.replace(",", ";").replace(".5", ",5").replace(".25", ",25"),
        CLEAN.replace("1.5", '"1,5"'),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("/", "\\"),
        CLEAN.replace("audio/", "C:\\Users\\Study\\audio\\"),
        CLEAN.replace("audio/", "").replace(".wav", ""),
        CLEAN.replace("a.wav", "A.WAV"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(",", " , ").replace("wheeze", "Wheeze\u00a0"),
        "Ward 3, spring\n\n" + CLEAN.replace("\n", "\n,,,,\n"),
        CLEAN.replace("file,label,patient,start,end", "Filename,Class,Patient ID,Start (s),end_s"),
        CLEAN.replace("file,label,patient", "path,Diagnosis,subject"),
        CLEAN.replace("62.25", "01:02.25").replace("1.5", "0:00:01.5"),
        "file,label,patient,start_ms,end_ms\naudio/a.wav,wheeze,007,1500,62250\n"
        "audio/b é.wav,normal,08,500,2000\n",
    ],
)
def test_as_people_save_it(read, text):
    assert content(read(text)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-8-sig", "utf-8"])
def test_windows_encodings(read, encoding):
    table = read(CLEAN, encoding)
    assert content(table) == EXPECTED
    assert ("Windows-1252" in str(table.remarks.assumptions)) == (encoding == "cp1252")


@settings(max_examples=40)
@given(st.text("éüß€°µ–\u00a0肺х😀\u200b", max_size=3), st.sampled_from([1, 20_000]))  # noqa: RUF001
def test_one_letter_at_the_end_of_a_file_decides_its_encoding(folder, word, rows):
    for encoding in ("utf-8", "utf-16", "cp1252"):
        saved = ("audio/a.wav,normal\n" * rows + f"a{word}a\n").encode(encoding, "ignore")
        (folder / "t.txt").write_bytes(saved)
        assert read_text(folder / "t.txt", TableOptions(), Remarks()) == saved.decode(encoding)


def test_another_encoding_is_named_with_a_flag(read):
    table = read(
        CLEAN.replace("wheeze", "хрипы").replace("b é", "007"), "cp1251", encoding="cp1251"
    )
    assert table.task.findings == ("хрипы",)


def test_a_workbook_is_read_as_it_is_shown(folder):
    book = openpyxl.Workbook()
    book.active.append(["About this study"])
    sheet = book.create_sheet("Labels")
    for row in (
        ["Ward 3"],
        [],
        ["File", "Label", "Patient", "Start", "End"],
        ["audio/a.wav", "wheeze", 7, datetime.time(0, 0, 1, 500000), datetime.time(1, 2)],
        [7, "normal", "08", 0.5, 2.0],
    ):
        sheet.append(row)
    sheet["C4"].number_format, sheet["D4"].number_format = "000", "mm:ss.0"
    sheet["E4"].number_format = "h:mm"  # what Excel makes of a typed 1:02
    book.save(folder / "t.xlsx")
    table = read_table([folder / "t.xlsx"], TableOptions())
    assert content(table) == [("007", [(1.5, 62, "wheeze")]), EXPECTED[1]]
    assert table.entries[1].recording.path.name == "007.wav"
    assert any("'Labels'" in sentence for sentence in table.remarks.assumptions)


def test_flags_map_other_columns(read):
    text = CLEAN.replace("file,label,patient,start,end", "Datei,Befund,Kind,von,bis")
    with pytest.raises(DataError, match=r"'Datei', 'Befund'.*--file-column and --label-column"):
        read(text)
    names = {"file": "datei", "label": "Befund", "patient": "Kind", "start": "von", "end": "bis"}
    assert content(read(text, **{f"{k}_column": v for k, v in names.items()})) == EXPECTED
    with pytest.raises(DataError, match="--patient-column child"):
        read(CLEAN, patient_column="child")


def test_each_assumption_is_stated_and_its_flag_changes_it(read):
    text = "file,label,start,end\naudio/a.wav,cough,1,2\naudio/007.wav,cough,0,2\n"
    table = read(text)
    said = " ".join(table.remarks.assumptions)
    assert all(flag in said for flag in ("--negative", "--labels-of", "--unlabelled", "--events"))
    assert (table.task.negative, table.task.counted) == ("other", True)
    assert content(table)[0][1] == [(0, 1, "other"), (1, 2, "cough"), (2, 70, "other")]
    assert content(read(text, unlabelled="unknown"))[0][1] == [(1, 2, "cough")]
    assert read(text, negative="Quiet").task.classes == ("quiet", "cough")
    assert not read(text, events="lasting").task.counted
    assert not read(text + "copy,other,,\n", labels_of="recording").entries[0].recording.timed


@pytest.mark.parametrize(
    ("labels", "negative", "classes"),
    [
        (("COPD", "Healthy", "asthma"), "healthy", {"asthma": ("asthma",), "copd": ("copd",)}),
        (("1", "0", "1"), "0", {"1": ("1",)}),
        (("cough", "No cough", "cough"), "no cough", {"cough": ("cough",)}),
        (("1.0", "0.0", "1.0"), "0.0", {"1.0": ("1.0",)}),
        (("Y", "N", "Y"), "n", {"y": ("y",)}),
        (("TRUE", "FALSE", "TRUE"), "false", {"true": ("true",)}),
        (("N", "no", "Yes"), "n", {"yes": ("yes",)}),
        (("0", "1.0", "1"), "0", {"1": ("1",)}),
        (("other", "cough", "cough"), "other", {"cough": ("cough",)}),
    ],
)
def test_the_negative_class(read, labels, negative, classes):
    rows = (f"{name},{label}\n" for name, label in zip(("a", "007", "copy"), labels, strict=True))
    table = read("file,label\n" + "".join(rows))
    assert table.task.class_findings == {negative: (), **classes}


@pytest.mark.parametrize(
    "labels",
    [
        ("wet", "dry", "wet"),
        ("productive cough", "non-productive cough", "productive cough"),
        ("not sure", "wheeze", "wheeze"),
        ("no wheeze", "wheeze", "crackle"),
        ("asthma", "other", "copd"),
        ("1", "2", "1"),
    ],
)
def test_the_negative_class_is_asked_for_and_never_guessed(read, labels):
    rows = (f"{name},{label}\n" for name, label in zip(("a", "007", "copy"), labels, strict=True))
    text = "file,label\n" + "".join(rows)
    with pytest.raises(DataError, match="--negative NAME"):
        read(text).manifest()
    assert read(text).task is None
    assert read(text, negative=labels[1]).manifest().task.negative == labels[1]


def test_two_kinds_of_stretch_are_two_findings(read):
    table = read("file,label,start,end\na,productive cough,1,2\na,non-productive cough,3,4\n")
    assert table.task.classes == ("other", "non-productive cough", "productive cough")


@pytest.mark.parametrize(
    ("rows", "clash"),
    [
        ("wheeze,1,4\na,normal,1.2,3.8", "'wheeze' (row 2) and 'normal' (row 3) contradict"),
        ("normal,0,60\na,normal,1,2\na,wheeze,30,31", "at 30-31 s"),
        ("dry cough,1,2\na,wet cough,1.5,3", "at 1.5-2 s"),
        ("wheeze,1,4\na,normal,4,5", None),
        ("wheeze,1,4\na,crackle,2,3", None),
    ],
)
def test_stretches_that_contradict_get_a_warning(read, rows, clash):
    warnings = read(f"file,label,start,end\na,{rows}\n").remarks.warnings
    assert [clash in warning for warning in warnings] == ([True] if clash else [])


@pytest.mark.parametrize("both", ["both", "Wheeze + Crackle"])
def test_a_label_can_combine_two_others(read, both):
    rows = (f"a,{label},{i},{i + 1}\n" for i, label in enumerate(("wheeze", "crackle", both)))
    task = read("file,label,start,end\n" + "".join(rows)).task
    assert task.class_findings[both.lower()] == task.findings == ("crackle", "wheeze")


def test_every_bad_row_is_named(read):
    rows = {
        "absent.wav,normal,1,,,": "no such file",
        "other/a.wav,normal,1,,,": "no such file",
        "audio/text.wav,normal,1,,,": "unreadable audio",
        "audio/007.wav,normal,1,1,3,": "outside the 2.00 s",
        "audio/a.wav,wheezy,1,,,": "'wheezy' is not one of",
        "audio/a.wav,,1,,,": "no label",
        "audio/a.wav,normal,1,2,1,": "not after the start",
        "audio/a.wav,normal,1,2,,": "for the start alone",
        "audio/a.wav,normal,1,soon,3,": "'soon' is not a time",
        'audio/a.wav,normal,1,0.5,"1,234",': "may or may not mean 1234",
        "audio/a.wav,normal,1,0,5,1,5,": "more cells than the header",
        "audio/a.wav,normal,1,,,later": "the split 'later'",
    }
    table = read("file,label,patient,start,end,split\n" + "\n".join(rows), task=TASK)
    for number, words in enumerate(rows.values(), start=2):
        assert any(p.place.row == number and words in p.message for p in table.remarks.problems)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            "b é,wheeze,1,\ncopy,normal,1,",
            "row 3 (copy): the same audio as row 2, under two labels",
        ),
        ("a,wheeze,1,\na,normal,1,", "row 3 (a): the same audio as row 2, under two labels"),
        ("b é,wheeze,1,train\ncopy,wheeze,2,test", "row 2, in two splits: train and test"),
        ("a,wheeze,1,train\na,wheeze,1,Testing", "row 2, in two splits: train and test"),
        (
            "a,wheeze,1,train\n007,normal,1,val",
            "patient 1 is in two splits: train (row 2) and valid",
        ),
        ("a,wheeze,1,\n007,normal,,", "row 3 (007): no patient"),
    ],
)
def test_rows_that_disagree(read, rows, words):
    assert words in problems(read(f"file,label,patient,split\n{rows}\n", task=TASK))


def test_skipping_a_bad_stretch_drops_its_whole_recording(read):
    table = read(CLEAN + "audio/a.wav,wheeze,007,x,9\n", skip_bad_rows=True)
    assert content(table) == EXPECTED[1:]
    assert "Left out: row 4" in " ".join(table.remarks.warnings)


def test_a_copy_counts_once_and_ids_that_lost_zeros_are_noticed(read):
    table = read("file,label,patient\nb é,normal,007\ncopy,normal,007\na,wheeze,7\n")
    assert (len(table.entries), table.copies) == (2, {"copy": "b é"})
    assert "007, 7 differ only in leading zeros" in " ".join(table.remarks.warnings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no header row"),
        ("file,label\n", "no rows"),
        ("file,label,label\na,b,c\n", "two columns called 'label'"),
        ("file,label,start\na,b,1\n", "--end-column"),
        ('file,label,note\na,wheeze,"loud\n007,normal,\ncopy,normal,\n', "row 2: a quotation mark"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "old or a locked Excel"),
        (b"PK\x03\x04" + bytes(99), "cannot be read as .xlsx"),
        (bytes(99), "is not a table"),
        (b" " * (21 << 20), "limit of 20 MB"),
        ("file,label\n" + "".join(f"a,l{i}\n" for i in range(40)), "40 different labels"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_table_says_so(read, text, words):
    with pytest.raises(DataError, match=words):
        read(text)


def test_audacity_labels_alone_in_a_folder_or_named_by_a_table(tmp_path):
    write_wav(tmp_path / "a.wav", noise(3, 0))
    write_wav(tmp_path / "b.wav", noise(3, 1))
    (tmp_path / "a.txt").write_bytes(b"0,5\t1,000000\tCough\r\n\\\t100\t900\r\n2.0\t3.0\t\r\n")
    (tmp_path / "t.csv").write_text("file,label\na.wav,a.txt\nb.wav,other\n")
    for source, recordings in (("a.txt", 1), (".", 2), ("t.csv", 2)):
        table = read_table([tmp_path / source], TableOptions(unnamed="cough"))
        coughs = [event[:2] for event in content(table)[0][1] if event[2] == "cough"]
        assert (coughs, len(table.entries)) == ([(0.5, 1), (2, 3)], recordings)
    (tmp_path / "b.txt").write_text("0\t1\tcough\n1.0\t1.0\tcough\n")
    (tmp_path / "lost.txt").write_text("0\t1\tcough\n")
    said = problems(read_table([tmp_path], TableOptions()))
    assert "b.txt line 2 (b.wav): the label at 1 s has no length" in said
    assert "lost.txt: these labels have no audio" in said


def study(folder, device=lambda i: "a", rate=lambda i: RATE, seconds=lambda i: 0.5, count=24):
    lines = ["file,label,patient,device"]
    for i in range(count):
        write_wav(folder / f"{i}.wav", noise(seconds(i), i, rate(i)), rate(i))
        lines.append(f"{i}.wav,{('normal', 'wheeze')[i % 2]},{i // 2:03},{device(i)}")
    (folder / "t.csv").write_text("\n".join(lines))
    return folder / "t.csv"


def check(table, *flags):
    outcome = run("data", "check", table, "--json", *flags)
    return outcome.exit_code, json.loads(outcome.stdout)


def test_check_counts_and_writes_nothing(tmp_path):
    table = study(tmp_path)
    before = sorted(tmp_path.iterdir())
    status, report = check(table)
    assert (status, report["recordings"], report["patients"]) == (0, 24, 12)
    assert report["classes"] == {"normal": 12, "wheeze": 12}
    assert (report["warnings"], report["certifiable"]) == ([], False)
    assert sorted(tmp_path.iterdir()) == before
    assert "no patient ids" in check(table, "--patient-column", "none")[1]["warnings"][0]
    assert "normal: 12, wheeze: 12" in run("data", "check", table).stdout


@pytest.mark.parametrize(
    ("clue", "tell"),
    [
        ("device", {"device": lambda i: "ab"[i % 2]}),
        ("sample rate", {"rate": lambda i: (8000, 16000)[i % 2]}),
        ("duration", {"seconds": lambda i: 0.5 + i % 2 + i / 50}),
    ],
)
def test_a_clue_that_gives_the_label_away_is_named(tmp_path, clue, tell):
    (warning,) = check(study(tmp_path, **tell))[1]["warnings"]
    assert warning.startswith(f"The {clue} alone predicts the label")


def test_a_class_too_small_and_a_missing_table_are_problems(tmp_path):
    table = study(tmp_path)
    table.write_text(table.read_text().replace("wheeze", "wheezes", 1))
    status, report = check(table)
    assert status == 1
    assert "'wheezes' has 1 example(s), of 1 patient(s) (row 3)" in report["problems"][0]["message"]
    assert "a slip for 'wheeze'" in report["warnings"][0]
    assert "cannot open" in check(tmp_path / "absent.csv")[1]["problems"][0]["message"]


def test_enough_patients_to_certify_depends_on_the_target(tmp_path):
    table = study(tmp_path, seconds=lambda i: 0.2, count=740)
    assert check(table)[1]["certifiable"]
    assert not check(table, "--max-missed", "0.02")[1]["certifiable"]


@given(st.integers(0, 3_599_999), st.sampled_from(".,"))
def test_every_way_to_write_a_time_means_the_same(milliseconds, mark):
    minutes, seconds = divmod(milliseconds / 1000, 60)
    for text in (
        f"{milliseconds / 1000:.3f}",
        f"{minutes:02.0f}:{seconds:06.3f}",
        f"{milliseconds} ms",
    ):
        assert seconds_of(text.replace(".", mark), False, {mark}) == pytest.approx(
            milliseconds / 1000
        )


PIECES = st.sampled_from(
    [*',;\t"\n\r:.-/\\ 09\x00', "\ufeff", "nan", "1e99", "a.txt", "..", "x" * 300]
)


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 9), PIECES), max_size=4))
def test_a_mangled_table_gives_a_report_or_a_plain_error(read, edits):
    text = CLEAN
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    try:
        recordings = read(text).manifest().recordings
    except DataError as error:
        assert "t.csv" in str(error) or "header" in str(error)
    else:
        assert all(0 <= e.start_s < e.end_s <= r.duration_s for r in recordings for e in r.events)
