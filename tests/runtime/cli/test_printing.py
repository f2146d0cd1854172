"""How `screen` prints a long recording. The results are made up, so no model has a say."""

from dataclasses import replace

import pytest

from edgeuq import Event, Hour, Result
from edgeuq.cli.common import print_result


@pytest.fixture
def night(cough):
    return Result(
        decision="accept",
        label="cough",
        reason=None,
        message="Advice.",
        events=tuple(Event(10.0 * i, 10.0 * i + 1, "cough", 0.9) for i in range(7)),
        judged_s=4800.0,
        start_s=0.0,
        end_s=5400.0,
        takes=1,
        model=cough.info,
        counts={"cough": 281},
        per_hour={"cough": 210.75},
        bouts={"cough": 96},
        noisy_s=600.0,
        hours=(Hour(0, 3600, 3600, 0, {"cough": 275}), Hour(3600, 5400, 1200, 600, {"cough": 6})),
    )


def printed(result, capsys):
    print_result("night.wav", result)
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[2:-1]]


def test_a_long_file_gets_its_count_and_a_table_by_hour(night, capsys):
    assert printed(night, capsys) == [
        "count 281 coughs in 96 bouts; 210.8 per judged hour",
        "judged 1 h 20 min of 1 h 30 min; too noisy for 10 min",
        "by hour hour judged noise cough",
        "0:00-1:00 60 min 0 min 275",
        "1:00-1:30 20 min 10 min 6",
    ]


def test_a_refusal_shows_no_count(night, capsys):
    lines = printed(replace(night, decision="rerecord", label=None, reason="silent"), capsys)
    assert lines[1:] == [
        "by hour hour judged noise",
        "0:00-1:00 60 min 0 min",
        "1:00-1:30 20 min 10 min",
    ]


def test_a_model_that_does_not_count_has_its_events_by_hour(night, capsys):
    lasting = replace(night, counts=None, per_hour=None, bouts=None, noisy_s=None, hours=())
    assert printed(lasting, capsys)[1:] == ["by hour hour cough", "0:00-1:00 7", "1:00-1:30 0"]


def test_a_short_file_gets_its_first_times(night, capsys):
    lines = " ".join(
        printed(replace(night, end_s=70.0, judged_s=70.0, hours=night.hours[:1]), capsys)
    )
    assert "cough at 0.0-1.0 s, 10.0-11.0 s" in lines
    assert "281 coughs in 96 bouts cough at" in lines
    assert "(the first 6 of 281)" in lines
