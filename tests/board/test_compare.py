import json

import pytest

from tests.support.boards import plain_suite, run, scripted
from twinbench import InputError, compare


def two_runs(before, after, **options):
    return compare(run("before", before), run("after", after), **options)


def test_a_changed_extractor_meets_its_namesake_and_fails_the_gate():
    run("before", scripted("a", 1), scripted("b", 2))
    run("after", scripted("b", 2, cost=1), scripted("a", 11), scripted("new", 3))
    found = compare("before", "after").to_dict()
    assert found["regressions"] == [
        "a: fabricated rose by 50.0 points",
        "a: both right fell by 50.0 points",
        "a: 10 pages newly failed; --allow permits 0",
    ]
    assert (found["passed"], found["added"]) == (False, ["new"])
    changes = found["rows"][0]["changes"]
    assert [change["pair"] for change in changes] == [f"t{trap}-0" for trap in range(1, 11)]
    assert {(c["baseline"], c["candidate"], c["direction"]) for c in changes} == {
        ("abstained", "fabricated", "worse")
    }
    assert compare("before", "after", extractors="b").passed


@pytest.mark.parametrize(
    ("after", "regression"),
    [
        ({"fooled": 6}, "2 pages newly failed"),
        ({"fooled": 0}, None),
        ({"fooled": 0, "misses": 20}, "found fell"),
        ({"fooled": 4, "garbage": 1}, "unusable rose"),
        ({"fooled": 4, "fails": 4}, "errors rose"),
        ({"covers": lambda self, field: False}, "not covered rose"),
    ],
)
def test_what_passes_the_gate(after, regression):
    found = two_runs(scripted("a", 4), scripted("a", **after))
    assert regression in found.regressions[0] if regression else found.passed


def test_a_tolerance_allows_a_few_failures():
    assert two_runs(scripted("a"), scripted("a", fails=2), tolerance="5%").passed
    assert not compare("before", "after", tolerance="4%").passed


def test_an_allowance_is_counted_in_pages():
    assert two_runs(scripted("a"), scripted("a", 3, fails=1), allow=3).passed
    assert not compare("before", "after", allow=2).passed


def test_a_model_that_got_worse_by_too_little_to_be_sure_is_not_cleared():
    found = two_runs(scripted("a", kind="model"), scripted("a", 4, kind="model"))
    assert found.passed
    assert "No regression" not in found.render()
    assert "4 pages got worse and 0 better" in found.cautions[0]
    assert "about 30 scored pairs" in found.cautions[0]
    assert "No regression" in compare("after", "before").render()


def test_two_broken_runs_do_not_pass():
    def down(request):
        return "Service unavailable" if "Now" in request.html else 1 / 0

    assert "nothing was compared" in two_runs(down, down).regressions[0]


def test_repeats_make_no_regression_significant_and_no_page_changed():
    run("before", scripted("a", kind="paid API"))
    found = compare("before", run("after", scripted("a", 3, kind="paid API"), repeats=10))
    assert (found.passed, len(found.rows[0].changes)) == (True, 3)


def test_a_changed_setting_that_renames_an_extractor_is_still_matched():
    def mine(request):
        return {"price": None}

    run("before", {"use": mine, "version": 1}, scripted("b"))
    run("after", {"use": mine, "version": 2}, scripted("b"))
    found = compare("before", "after", conditions="with")
    assert [(row.baseline.extractor, row.candidate.extractor) for row in found.rows] == [
        ("mine [version=1]", "mine [version=2]")
    ]


def test_a_missing_extractor_fails_but_a_replaced_version_does_not():
    run("before", scripted("a", 9), scripted("b", 1))
    run("before", scripted("a", 2))
    assert compare("before", run("after", scripted("a", 2))).regressions == ["b: not in the candidate run"]


def test_two_extractors_of_one_run():
    run("run", scripted("x/model", 2, untold=12), scripted("y/model", 1), scripted("z/library", 3))
    (row,) = compare("run", extractors=["x/model", "library"]).rows
    assert (row.baseline.condition, row.differences["fabricated"].value) == ("with", 0.05)
    (row,) = compare("run", extractors=["x/model (with)", "x/model (without)"]).rows
    assert row.differences["fabricated"].value == 0.5
    with pytest.raises(InputError, match="could be"):
        compare("run", extractors=["model", "library"])
    with pytest.raises(InputError, match="two runs"):
        compare("run")


def test_different_suites_are_refused():
    with pytest.raises(InputError, match="different suites"):
        compare(run("one", scripted("a")), run("two", scripted("a"), suite=plain_suite(3)))


def test_the_command_exits_1_only_when_asked_to_gate(cli):
    found = two_runs(scripted("a"), scripted("a", 12))
    shown = cli("compare", "before", "after")
    assert (shown.returncode, shown.stdout) == (0, f"{found.render()}\n")
    gated = cli("compare", "before", "after", "--fail-on-regression", "--format", "json")
    assert (gated.returncode, json.loads(gated.stdout)["passed"]) == (1, False)
    assert found.records()[0]["changes"] == 12
