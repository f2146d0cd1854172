"""The figures that a clinical study reports."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.errors import DataError
from edgeuq_training.cli.table_recipe import TABLE_DATA
from edgeuq_training.datasets.splits import balance_splits, folds_of
from edgeuq_training.evaluation.metrics import mean_by_patient
from edgeuq_training.evaluation.study.diagnostic import predictive_values, roc_curve
from edgeuq_training.evaluation.study.subgroups import subgroups


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9)), max_size=40))
def test_the_area_under_the_curve_is_scikit_learns(rows):
    truth, chances = map(np.array, zip((True, 3), (False, 4), *rows, strict=True))
    curve = roc_curve(truth, chances / 9)
    x, y = np.array(curve["false_positive_rate"]), np.array(curve["sensitivity"])
    area = np.diff(x) @ (y[1:] + y[:-1]) / 2
    assert area == pytest.approx(roc_auc_score(truth, chances), abs=1e-3)


def test_predictive_values_follow_bayes_rule_and_leave_out_refusals(screener):
    """Of 10 ill, 6 are found, 2 missed and 2 refused. Of 10 well, 1 is found and 9 cleared."""
    chances = np.array([1] * 6 + [0] * 2 + [1] * 2 + [1] + [0] * 9).clip(1e-4, 1 - 1e-4)
    rows = np.arange(20)
    cohort = Cohort(
        findings=(findings := np.stack([np.full(20, 1e-4), chances], axis=1)),
        peaks=findings,
        alarms=findings,
        usable=~np.isin(rows, [8, 9]),
        sources=0 * rows,
        judged_s=np.full(20, 9.0),
        examinations=np.zeros((0, 1), int),
        truth=np.stack([rows < 0, rows < 10], axis=1),
        patients=rows,
        series=np.stack([rows, *[np.full(20, -1)] * 2], axis=1),
        independent=np.array(False),
    )
    stated, own = predictive_values(cohort, screener.spec, [0.1])
    values = {key: cell["value"] for key, cell in stated.items() if key != "prevalence"}
    assert values == pytest.approx(
        {
            "answered": 0.98,
            "ppv": 0.06 / (0.06 + 0.09),
            "npv": 0.81 / (0.81 + 0.02),
            "ppv_at_half": 0.08 / (0.08 + 0.09),
            "npv_at_half": 0.81 / (0.81 + 0.02),
        },
        abs=1e-4,
    )
    assert (own["prevalence"], own["ppv"]["value"]) == (0.5, pytest.approx(6 / 7, abs=1e-4))
    flawless = predictive_values(
        replace(cohort, usable=cohort.usable & (rows != 10)), screener.spec, [0.1]
    )
    assert flawless[0]["ppv"]["value"] == 1 > 0.2 > flawless[0]["ppv"]["low"]


def test_a_share_of_none_or_all_has_an_interval_by_its_patients():
    none, patients = np.zeros(20, bool), np.arange(20) // 2
    exact = binomtest(0, 10).proportion_ci().high
    assert mean_by_patient(none, patients)["high"] == pytest.approx(exact, abs=1e-4)
    assert mean_by_patient(~none, patients)["low"] == pytest.approx(1 - exact, abs=1e-4)


def recording(number, wheezy=False, **columns):
    name, labels = str(number), frozenset(["wheeze"] * wheezy)
    return Recording(name, Path(name), name, 9, name, "", labels, columns=tuple(columns.items()))


def test_subgroups_are_of_ages_of_names_and_of_thirds():
    cells = zip(["2,5", "17", "18", "65", "?"] * 6, ["F", "f", "M"] * 10, range(30), strict=True)
    rows = [recording(n, **{"Age (years)": a, "SEX": s, "BMI": str(n)}) for a, s, n in cells]
    found = subgroups(rows, ["bmi"])
    ages = ["0 to under 3", "12 to under 18", "18 to under 40", "65 and over", "unknown"]
    assert found["age"] == (ages * 6, ages)
    assert found["sex"] == (["F", "F", "M"] * 10, ["F", "M"])
    assert [found["bmi"][0].count(band) for band in found["bmi"][1]] == [10, 10, 10]
    with pytest.raises(DataError, match="--by ward: the columns with values are age, sex, bmi"):
        subgroups(rows, ["ward"])
    with pytest.raises(DataError, match="30 different values"):
        subgroups([recording(n, name=f"n{n}") for n in range(30)], ["name"])


@given(st.integers(0, 28))
def test_whom_the_start_has_met_only_ever_trains(count):
    met = frozenset(map(str, range(count)))
    rows = tuple(recording(n, wheezy=n % 2) for n in range(40))
    dataset = Dataset(Task.of_separate("normal", ["wheeze"]), rows, train_only=met)
    whole = balance_splits(dataset, TABLE_DATA)
    for split in (whole, *folds_of(dataset, replace(TABLE_DATA, folds=3))):
        assert {r.split for r in split.recordings if r.patient in met} <= {"train"}
    held_out = len(whole.labelled("calibration") + whole.labelled("test"))
    assert held_out == pytest.approx(min(18, 40 - count), abs=2)
