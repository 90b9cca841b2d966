"""The verdicts of a referee that was written apart from the game, against `check --json`."""

import json
from pathlib import Path

import pytest

from game.app.cli import main
from game.storage.records import load_record, read_record, write_record

CASES = [
    pytest.param(case["record"], case["expect"], id=f"{game}-{case['name']}")
    for game in ("duel", "picture", "party", "rainbow", "rainbow-creatures")
    for line in (Path(__file__).parent / "cases" / f"{game}.jsonl").read_text("utf-8").splitlines()
    for case in [json.loads(line)]
]


def in_any_order(report):
    figures = sorted(sorted(figure.items()) for figure in report.get("figures", []))
    return {**report, "figures": figures}


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_case(text, expected, tmp_path, capsys):
    path = tmp_path / "case.palago"
    path.write_text(text, "utf-8")
    status = main(["check", str(path), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert in_any_order({key: report.get(key) for key in expected}) == in_any_order(expected)
    assert status == (0 if expected["ok"] else 1)
    if expected["ok"]:
        record = load_record(path)
        assert read_record(write_record(record)).history.state == record.history.state
