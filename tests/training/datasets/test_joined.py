"""KAUH and CirCor, and joining them to a recipe's own data."""

from collections import Counter
from dataclasses import replace

import pytest

from edgeuq.audio import synth
from edgeuq.errors import DataError
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.circor import read_circor
from edgeuq_training.datasets.joined import with_joined
from edgeuq_training.datasets.kauh import read_kauh
from edgeuq_training.datasets.splits import assign_splits
from edgeuq_training.datasets.sprsound import read_seven_classes, read_sprsound
from edgeuq_training.nn.network import Network
from edgeuq_training.train.validation import Validation
from helpers import changed, write_wav

KAUH = Recipe("r", "", "", sources={"own": 0.9, "kauh": 0.1})


def write_files(folder, *names):
    for seed, name in enumerate(names):
        write_wav(folder / f"{name}.wav", synth.chest(1, 4000, seed), 4000)
    return folder


def test_kauh_is_labelled_by_its_sound_and_not_by_the_diagnosis(tmp_path):
    write_files(
        tmp_path / "Audio Files",
        "BP1_Asthma,I E W,P L L,70,M",
        "DP1_Asthma,I E W,P L L,70,M",
        "DP2_Heart Failure + COPD,I C E W,P R L ,63,F",
        "DP3_Lung Fibrosis,Crep,A U R,44,M",
        "DP4_asthma,N,P L U,12,F",
        "DP5_pneumonia,Bronchial,P R U,57,M",
        "DP100_N,N,P R M,70,F",
    )
    dataset = read_kauh(tmp_path)
    assert [(r.patient, sorted(r.labels), r.age_years) for r in dataset.recordings] == [
        ("kauh-1", ["wheeze"], 70),
        ("kauh-1", ["wheeze"], 70),
        ("kauh-2", ["crackle", "wheeze"], 63),
        ("kauh-3", ["crackle"], 44),
        ("kauh-4", [], 12),
    ]
    assert "DP100 repeat other files" in dataset.notes[-1]


@pytest.mark.parametrize(
    ("name", "words"), [("DP1", "the name is not like"), ("DP1_N,Rub,P L L,70,M", "'RUB' is not")]
)
def test_a_kauh_file_that_cannot_be_labelled_is_named(tmp_path, name, words):
    with pytest.raises(DataError, match=f"{name}.wav: .*{words}"):
        read_kauh(write_files(tmp_path, name))


def test_a_circor_child_with_two_ids_is_one_patient(tmp_path):
    write_files(tmp_path / "training_data", "50001_AV", "50001_MV_1", "68002_TV", "9979_PV")
    rows = "Patient ID,Additional ID\r\n50001,68002\r\n68002,50001.0\r\n9979,nan\r\n"
    (tmp_path / "training_data.csv").write_text(rows, encoding="utf-8-sig")
    recordings = read_circor(tmp_path).recordings
    assert Counter(r.patient for r in recordings) == {"circor-50001": 3, "circor-9979": 1}
    (tmp_path / "training_data.csv").write_text("id\n1\n")
    with pytest.raises(DataError, match="no column 'Patient ID'"):
        read_circor(tmp_path)


def test_a_missing_set_says_where_to_get_it(synthetic_sprsound, tmp_path):
    with pytest.raises(DataError, match=r"no KAUH at .*Mendeley"):
        with_joined(read_sprsound(synthetic_sprsound), KAUH, tmp_path)


def test_a_set_cannot_join_data_that_lacks_its_findings(synthetic_sprsound, tmp_path):
    write_files(tmp_path / "kauh", "DP3_Lung Fibrosis,Crep,A U R,44,M")
    with pytest.raises(DataError, match="kauh cannot be joined to data with no crackle"):
        with_joined(read_seven_classes(synthetic_sprsound), KAUH, tmp_path)


def test_the_real_sets_keep_their_test_people_under_any_seed(synthetic_sprsound, data_set):
    own, root = read_sprsound(synthetic_sprsound), data_set("kauh").parent
    first, second = (with_joined(own, changed(KAUH, data={"split_seed": s}), root) for s in (0, 1))
    tested = [{r.patient for r in d.labelled("test") if r.source} for d in (first, second)]
    assert tested[0] == tested[1]
    assert 0.15 < len(tested[0]) / len({r.patient for r in first.recordings if r.source}) < 0.35
    assert first.labelled("validation") != second.labelled("validation")


def test_a_source_of_weight_0_is_left_out_whole_and_scored(synthetic_sprsound, tmp_path):
    for n in range(20):
        name = f"DP{n + 1}_N,{'E W' if n % 2 else 'N'},P L L,70,M"
        write_wav(tmp_path / f"kauh/{name}.wav", synth.chest(1, 4000, 900 + n), 4000)
    own = assign_splits(read_sprsound(synthetic_sprsound), KAUH.data)

    def joined(weight):
        dataset = with_joined(own, replace(KAUH, sources={"own": 1, "kauh": weight}), tmp_path)
        return dataset, Counter(r.split for r in dataset.recordings if r.source)

    (_, usual), (dataset, left_out) = joined(0.1), joined(0)
    assert usual["train"] > 0
    assert left_out == {"test": usual["test"], "validation": 20 - usual["test"]}
    network = Network(KAUH, dataset.task)
    aurocs = Validation(dataset, network.framing, "own").aurocs(network)
    assert list(aurocs["kauh"]) == ["any", "wheeze"]
