import pytest

from edgeuq.errors import DataError
from edgeuq.label_table import read_label_table
from edgeuq_training.datasets.sprsound import TASK
from helpers import chest, write_wav

CLEAN = "file,label,patient\naudio/a.wav,wheeze,007\naudio/b é.wav,normal,7\n"


@pytest.fixture
def read(tmp_path):
    write_wav(tmp_path / "audio/a.wav", chest(1))
    write_wav(tmp_path / "audio/b é.wav", chest(2))

    def from_text(text, encoding="utf-8", **options):
        (tmp_path / "t.csv").write_bytes(text.encode(encoding))
        return read_label_table(tmp_path / "t.csv", TASK, **options)

    return from_text


def test_a_clean_table(read):
    manifest, has_patients = read(CLEAN)
    assert has_patients
    assert [(r.patient, set(r.labels), r.duration_s) for r in manifest.recordings] == [
        ("007", {"wheeze"}, 1),
        ("7", set(), 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN + "audio/a.wav,wheeze,007\n",
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("/", "\\"),
        CLEAN.replace(",", " , ").replace("wheeze", "Wheeze"),
        "Ward 3, spring\n\n" + CLEAN.replace("\n", "\n,,\n"),
        CLEAN.replace("file,label,patient", "Filename,Class,Patient ID"),
    ],
)
def test_as_people_save_it(read, text):
    assert read(text)[0].sha256() == read(CLEAN)[0].sha256()


def test_a_bare_name_finds_a_known_file(read, tmp_path):
    manifest, has_patients = read("file,label\na.wav,both\n", known=[tmp_path / "audio/a.wav"])
    assert (manifest.recordings[0].path, has_patients) == (tmp_path / "audio/a.wav", False)


def test_every_bad_row_is_named(read):
    rows = "audio/a.wav,normal,1\nabsent.wav,normal,1\naudio/a.wav,wheezy,1\naudio/a.wav,normal,\n"
    with pytest.raises(DataError) as caught:
        read(CLEAN + rows)
    expected = (
        "row 4 (audio/a.wav): the same audio as row 2",
        "row 5 (absent.wav): cannot open",
        "row 6 (audio/a.wav): the label 'wheezy'",
        "row 7 (audio/a.wav): no patient",
    )
    assert all(words in str(caught.value) for words in expected)


def test_a_file_that_is_no_table_says_so(read):
    with pytest.raises(DataError, match="no header row"):
        read("a.wav,wheeze\n")
    with pytest.raises(DataError, match="save it as CSV UTF-8"):
        read(CLEAN, "cp1252")
