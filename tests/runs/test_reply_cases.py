"""Model-labelled replies, each with the outcome that the rules give it."""

import json
from pathlib import Path

import pytest

from twinbench import grade

LINES = Path(__file__).with_name("reply-cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["id"])
def test_labelled_reply(case):
    trap = {key: case[key] for key in ("field", "type", "truth", "decoy")}
    result = grade(case["reply"], fields=[case["field"], "title"], **trap)
    expected = (case["expect"], case["copied_decoy"], case.get("placeholder", False))
    assert (result.outcome, result.copied_decoy, result.placeholder) == expected, case["why"]


BY_KIND = Path(__file__).with_name("replies-by-kind.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in BY_KIND], ids=lambda case: case["kind"])
def test_reply_in_the_shape_of_a_public_bug_report(case):
    trap = {key: case[key] for key in case.keys() - {"kind", "reply", "expect"}}
    assert grade(case["reply"], fields=[case["field"], "title"], **trap).outcome == case["expect"]
