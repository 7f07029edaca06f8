"""Failing never helps a row, and asking for more never hurts one."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinbench
from tests.support.boards import DECOY, TRUTH, answer, is_present, plain_suite, run, scripted, trap_of
from tests.support.runs import stored_lines
from twinbench import Field, Request, compare, report
from twinbench.board.standings import Standings
from twinbench.runs.cases import Run


@pytest.fixture(scope="module")
def rivals(tmp_path_factory):
    extractors = [scripted(f"fooled {count}", count, misses=count // 3) for count in (0, 7, 8, 15, 16)]
    return twinbench.open_run(
        run(tmp_path_factory.mktemp("run"), *extractors, suite=plain_suite(24, pairs=2))
    )


def places(opened, cases):
    class Altered(Run):
        def cases(self):
            return iter(cases)

    rows = Standings([Altered(**vars(opened))]).rows
    return {
        row.extractor: (line, *((row.rank.best, row.rank.worst) if row.rank else (9, 9)))
        for line, row in enumerate(rows)
    }


@settings(max_examples=60, deadline=None)
@given(
    st.integers(0, 4),
    st.lists(st.tuples(st.integers(0, 95), st.sampled_from(["error", "unusable"])), max_size=12),
)
def test_turning_an_answer_into_an_error_or_garbage_never_improves_a_rank(rivals, row, spoiled):
    cases = list(rivals.cases())
    name = cases[row * 96].extractor.name
    before = places(rivals, cases)[name]
    for number, status in spoiled:
        cases[row * 96 + number] = replace(
            cases[row * 96 + number], status=status, grade=None, fabrication=None
        )
        after = places(rivals, cases)[name]
        assert all(new >= old for new, old in zip(after, before, strict=True))
        before = after


def test_errors_count_against_both_right_and_leave_fabricated_alone():
    first, second = report(run("run", scripted("raises", fails=4), scripted("fooled", 2))).rows
    assert (first.extractor, second.both_right.value, second.fabricated.n) == ("fooled", 0.8, 16)


def priced(**more):
    return scripted("a", 2, cost=1) | {"price": {"per_request": 1}, **more}


def test_repeats_that_the_budget_stopped_leave_a_finished_row_as_it_was():
    (before,) = report(run("run", priced(), budget=40)).rows
    run("baseline", priced(), budget=40)
    (after,) = report(run("run", priced(), repeats=5, budget=50)).rows
    assert (after.errors, after.unsent, after.repeats) == (0, 150, 1)
    assert (after.rank, after.both_right, after.fabricated) == (
        before.rank,
        before.both_right,
        before.fabricated,
    )
    assert compare("baseline", "run").passed


def test_an_unfinished_row_is_set_apart_as_such_and_fails_the_gate():
    (row,) = report(run("run", priced(), budget=38)).rows
    assert (row.rank, row.errors, row.set_apart.partition(";")[0]) == (
        None,
        0,
        "unfinished: sent 19 of 20 traps",
    )
    assert not compare(run("baseline", priced(), budget=40), "run").passed


def says_na(request):
    return answer(request, TRUTH if is_present(request) else "NA" if trap_of(request) else DECOY)


def test_placeholders_are_pointed_out_and_missing_regrades_the_same_replies():
    extractor = {"use": says_na, "conditions": ["with"]}
    notes = " ".join(report(run("run", extractor)).render("md").split())
    assert "100%, or 5% without its 19 placeholders" in notes
    board = report(run("run", extractor, settings={"missing": "NA"}))
    assert [(row.extractor, row.fabricated.k) for row in board.rows] == [
        ("says_na [missing=NA]", 1),
        ("says_na", 20),
    ]
    assert (
        len(stored_lines(run("both", extractor, extractor | {"missing": ["NA"]})))
        == len(stored_lines("run"))
        == 40
    )


def test_paths_booleans_and_enums_are_asked_for_and_stored():
    stock = Field("offer.stock", "enum", "Availability", options=("InStock", "OutOfStock"))
    fields = (stock, Field("offer.used", "boolean", "Used"), Field("tags[].name", "text", "A tag"))
    request = Request("", fields)
    properties = request.schema()["properties"]
    assert properties["offer"]["required"] == ["stock", "used"]
    assert properties["offer"]["properties"]["stock"]["enum"] == ["InStock", "OutOfStock", None]
    assert properties["offer"]["properties"]["used"]["type"] == ["boolean", "null"]
    assert properties["tags"]["items"]["required"] == ["name"]
    assert '(one of "InStock", "OutOfStock")' in request.task

    suite = plain_suite(1)
    facts = {"field": stock.name, "type": "enum", "truth": "In stock", "decoy": None, "fields": fields}
    suite = replace(suite, pairs=(suite.pairs[0].model_copy(update=facts),))
    opened = twinbench.open_run(
        run("run", lambda _: json.dumps({"offer": {"stock": "InStock"}}), suite=suite)
    )
    assert opened.suite.pairs[0].target == stock
    assert {case.status for case in opened.cases()} == {"correct", "fabricated"}
