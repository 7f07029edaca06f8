"""What a plain file can say of itself, and what saying so does to the board."""

from pathlib import Path

import pytest

import twinbench
from tests.support.runs import nulls, run_small, statuses


def write_runner(constants, value=None):
    Path("runners").mkdir(exist_ok=True)
    answer = f"{{field.name: {value!r} for field in request.fields}}"
    Path("runners/mine.py").write_text(f"{constants}\ndef extract(request):\n    return {answer}\n")


def test_it_runs_once_for_nothing_and_can_be_the_cheapest(cli):
    write_runner("TAKES_INSTRUCTION = False\nCOSTS_NOTHING = True")
    (row,) = twinbench.report(run_small("mine")).rows
    assert (row.condition, row.requests, row.cost_usd) == ("none", 12, 0)
    chosen = cli("report", "run", "--cheapest")
    assert (chosen.returncode, "mine" in chosen.stdout) == (0, True)


def test_its_word_for_missing_is_null_unless_the_user_says_otherwise():
    write_runner("MISSING_WORDS = ['n.f.']", "n.f.")
    run = run_small(["mine", {"use": "mine", "missing": []}])
    assert statuses(run, "mine [missing=n.f.]")["abstained"] == statuses(run, "mine")["fabricated"] == 12


def test_it_covers_fields_by_name_or_type():
    write_runner("COVERS_FIELDS = ['author', 'money']")
    cases = list(twinbench.open_run(twinbench.run("mine", out="run")).cases())
    asked = {case.pair.field for case in cases if case.status != "not_covered"}
    assert asked == {"author", "price", "salary"}


def test_a_wrong_constant_is_named():
    write_runner("COVERS_FIELDS = 3")
    with pytest.raises(twinbench.InputError, match=r"mine\.py.*COVERS_FIELDS"):
        run_small("mine")


def test_declined_pages_are_not_covered_not_asked_again_and_cost_the_rank():
    def recipes_only(request):
        if "prep_time" not in request.task:
            raise twinbench.Declined("not a recipe")
        return nulls(request)

    run = twinbench.run([recipes_only, "always-null"], conditions=["with"], out="run")
    assert not run.shortfalls
    assert statuses(run, "recipes_only") == {"not_covered": 72, "abstained": 6, "missed": 6}
    _, row = twinbench.report(run).rows
    assert (row.extractor, row.rank, row.requests, row.replies) == ("recipes_only", None, 84, 84)
    assert "covers" in row.set_apart
    assert "recipes_only" in twinbench.report(run).render("html")


@pytest.mark.parametrize("declines", ["absent twins", "the second repeat"])
def test_declining_within_a_pair_counts_against_it(declines):
    suite = twinbench.load_suite("classic", page_types=["product"])
    truths = {suite.html(pair, "present"): {pair.field: pair.truth} for pair in suite.pairs}
    seen = set()

    def choosy(request):
        if request.html not in truths if declines == "absent twins" else request.html in seen:
            raise twinbench.Declined("rather not")
        seen.add(request.html)
        return truths.get(request.html, nulls(request))

    (row,) = twinbench.report(run_small(choosy, conditions=["with"], repeats=2)).rows
    assert (row.unusable, row.not_covered) == (12, 0)
    assert row.both_right.value == (0 if declines == "absent twins" else 0.5)


def test_a_record_model_takes_and_gives_the_schemas_own_keys():
    fields = (
        twinbench.Field("model_config", "number", "How many"),
        twinbench.Field("offers[].state", "enum", "Its state", options=("new", "used")),
    )
    model = twinbench.record_model(twinbench.Request("", fields).schema())
    record = {"model_config": None, "offers": [{"state": "new"}, {"state": None}]}
    assert model.model_validate(record).model_dump() == record
    with pytest.raises(ValueError, match="state"):
        model.model_validate(record | {"offers": [{"state": "broken"}]})


@pytest.mark.parametrize(
    ("model", "settings", "cost"),
    [
        ("gpt-4o-mini", {}, 0.21),
        ("openai/gpt-4o-mini-2024-07-18", {}, 0.21),
        ("gpt-4o-mini", {"price": {"per_request": 0}}, 0),
        ("my-host/gpt-4o-mini", {}, None),
        ("llama3.2", {}, None),
    ],
)
def test_a_reply_is_priced_by_the_model_that_it_names(model, settings, cost):
    def asks_a_model(request):
        return twinbench.Reply(nulls(request), model=model, input_tokens=1000, output_tokens=100)

    (row,) = twinbench.report(run_small(asks_a_model, conditions=["with"], settings=settings)).rows
    assert row.cost_per_1000_pages == pytest.approx(cost)
