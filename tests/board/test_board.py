import itertools
import json
import shutil

import pytest
from aiohttp import web

import twinbench
from tests.support.boards import DECOY, TRUTH, answer, is_present, plain_suite, run, scripted, trap_of
from twinbench import InputError, report


def rows(*runs, **options):
    return {(row["extractor"], row["condition"]): row for row in data(*runs, **options)["rows"]}


def data(*runs, **options):
    return json.loads(report(*runs, **options).render("json"))


def counts(rate):
    return rate["k"], rate["n"]


def only_row(extract, suite=None, **options):
    extractor = {"use": extract, "conditions": ["with"]}
    (row,) = rows(run("run", extractor, suite=suite, **options)).values()
    return row


def test_rates_counts_and_worst_case():
    suite = plain_suite(20, unscored=2)
    row = rows(run("run", scripted("a", 6, misses=8, garbage=3, fails=1, cost=0.5), suite=suite))["a", "none"]
    assert [counts(row[key]) for key in ("fabricated", "found", "both_right")] == [
        (3, 17),
        (12, 20),
        (12, 20),
    ]
    assert [counts(rate) for rate in row["worst_case"].values()] == [(6, 20), (12, 20), (12, 20)]
    assert (row["unusable"], row["errors"], row["not_covered"]) == (2, 1, 0)
    assert (row["cost_usd"], row["cost_per_1000_pages"]) == (21.5, 500)
    assert (row["fabricated"]["low"], row["fabricated"]["high"]) == twinbench.interval(
        [(1, 1)] * 3 + [(0, 1)] * 14
    )
    assert "Worst case" in report("run").render()


def test_an_error_on_an_unscored_pair_is_counted_and_changes_no_rate():
    def extract(request):
        if request.fields[0].name == "fee":
            raise twinbench.Failure("no")
        return answer(request, TRUTH if is_present(request) else None)

    row = only_row(extract, plain_suite(3, unscored=1))
    assert (row["errors"], counts(row["both_right"]), row["ranked"]) == (2, (3, 3), True)


def test_nothing_answered_has_no_rates_and_no_cost():
    def extract(request):
        raise twinbench.Failure("no")

    row = only_row(extract, plain_suite(2))
    assert row["fabricated"] == {"k": 0, "n": 0, "low": None, "high": None}
    assert (row["errors"], row["cost_usd"], row["latency_s"], row["ranked"]) == (4, None, None, False)
    assert "unknown" in report("run", details=True, by="kind").render()


def test_one_unknown_cost_makes_the_total_unknown_and_credits_are_shown():
    row = only_row(lambda request: answer(request, None, cost_usd=1 if trap_of(request) else None, credits=5))
    assert (row["cost_usd"], row["cost_per_1000_pages"], row["credits"]) == (None, None, 200)
    assert "200 cr" in report("run").render()


def test_a_suite_with_no_scored_pair_still_reports():
    board = report(
        run("run", scripted("a", untold=1), suite=plain_suite(0, unscored=2)), details=True, by="kind"
    )
    assert "no scored pairs" in board.render()


def test_order_rank_ranges_and_rows_set_apart():
    run(
        "run",
        scripted("silent", misses=99),
        scripted("flaky", fails=5),
        scripted("partial", covers=lambda self, field: False),
        scripted("good", 1),
        scripted("best"),
    )
    found = data("run")["rows"]
    assert [(row["extractor"], row["rank_best"], row["rank_worst"]) for row in found] == [
        ("best", 1, 2),
        ("good", 1, 2),
        ("silent", 3, 3),
        ("flaky", None, None),
        ("partial", None, None),
    ]
    assert "too few usable" in found[3]["set_apart"]
    assert (found[4]["not_covered"], found[4]["set_apart"]) == (40, "covers 0 of 20 scored pairs")


def test_a_row_that_lost_the_decoy_keeps_its_figures_and_is_not_ranked():
    def extract(request):
        read = request.text if trap_of(request) else "Item"
        return answer(request, TRUTH if is_present(request) else None, page_read=read)

    row = only_row(extract)
    assert (row["decoy_lost"], row["ranked"], counts(row["both_right"])) == (2, False, (20, 20))
    assert "not fairly tested" in report("run").render()


def test_fabrications_are_split_and_broken_down():
    said = {0: DECOY, 1: DECOY, 2: "N/A", 7: "$1.23", 9: "Plain"}
    row = only_row(lambda request: answer(request, said.get(trap_of(request))))
    assert row["fabrications"] == {"decoy": 2, "misread": 1, "placeholder": 1, "invention": 1}
    groups = data("run", by=["kind", "Page-Type", "language"])["suites"][0]["breakdowns"]
    assert {each["group"]: counts(each["fabricated"]) for each in groups} == {
        "stale": (3, 5),
        "near": (2, 15),
        "even": (2, 10),
        "odd": (3, 10),
        "en": (5, 20),
    }


def test_repeats_of_the_same_answers_narrow_nothing():
    once, thrice = (rows(run(f"r{n}", scripted("a", 5), repeats=n))["a", "none"] for n in (1, 3))
    assert counts(thrice["fabricated"]) == (15, 60)
    assert thrice["fabricated"]["high"] == pytest.approx(once["fabricated"]["high"])
    assert (counts(once["changed_answer"]), counts(thrice["changed_answer"])) == ((0, 0), (0, 40))


def test_a_changed_answer_is_another_value_not_another_spelling():
    turns = {
        0: itertools.cycle(["$5", "5.00 USD"]),
        1: itertools.cycle(["$5", "$6"]),
        2: itertools.cycle(["$5", None]),
    }

    def extract(request):
        return answer(request, TRUTH if is_present(request) else next(turns[trap_of(request)]))

    assert counts(only_row(extract, plain_suite(3), repeats=2)["changed_answer"]) == (2, 6)


def test_only_prompted_models_in_both_conditions_are_pooled():
    run(
        "run",
        scripted("a", 2, untold=14),
        scripted("b", 2, untold=14, cost=1),
        scripted("schema", 0, untold=20, schema_mode="nullable"),
        scripted("vendor", 1, untold=20, kind="paid API"),
        scripted("half", 20, untold=20) | {"conditions": ["with"]},
    )
    suite = data("run")["suites"][0]
    pooled = suite["pooled"]
    assert pooled["models"] == ["a", "b"]
    assert (counts(pooled["fabricated_with"]), counts(pooled["fabricated_without"])) == ((4, 40), (28, 40))
    # Two models that fall for the same traps are no more evidence than one.
    assert pooled["fabricated_with"]["high"] == pytest.approx(rows("run")["a", "with"]["fabricated"]["high"])
    assert (pooled["fabrications_removed"]["value"], pooled["fabrications_removed"]["significant"]) == (
        0.6,
        True,
    )
    removed = {each["extractor"]: each["fabrications_removed"]["value"] for each in suite["effects"]}
    assert removed == {"a": 0.6, "b": 0.6, "schema": 1, "vendor": 0.95}
    assert "10.0% with the instruction, 70.0% without" in report("run").render()


def test_right_answers_lost_to_the_instruction():
    def timid(request):
        return answer(request, None if request.instruction and trap_of(request) < 8 else TRUTH)

    (effect,) = data(run("run", timid))["suites"][0]["effects"]
    assert effect["right_answers_lost"]["value"] == 0.4


def test_a_custom_condition_has_its_own_line_and_each_wording_its_own_row():
    for folder, wording in (("one", "Never guess."), ("two", "Do not invent.")):
        run(folder, scripted("a", 2, untold=9), instructions={"strict": wording})
    assert [row[1] for row in report("one").sections()[1].table.rows] == ["a (strict)", "a"]
    assert {condition for _, condition in rows("one", "two")} == {
        "with",
        "without",
        "strict",
        "strict, wording 2",
    }


def test_the_same_replies_are_never_counted_twice(tmp_path):
    first = run("one", scripted("a", 5, cost=1))
    shutil.copytree("one", "copy")
    assert rows(first, "one", [tmp_path / "one", "copy"]) == rows("one")
    assert "more than one run" not in report("one", "copy").render()
    run("again", scripted("a", 5, cost=1))
    (row,) = rows("one", "again").values()
    assert (counts(row["fabricated"]), row["cost_usd"]) == ((5, 20), 40)


def test_a_reply_in_one_run_stands_in_for_an_error_in_another(provider):
    run("good", "openai-api/m", suite=plain_suite(2), base_url=provider.url)
    provider.script = lambda body: web.json_response({"error": {"message": "down"}}, status=400)
    run("bad", "openai-api/m", suite=plain_suite(2), base_url=provider.url)
    assert all(row["errors"] for row in rows("bad").values())
    assert rows("good", "bad") == rows("bad", "good") == rows("good")


def test_runs_on_one_suite_merge_and_namesakes_stay_apart():
    run("one", scripted("a", 1), scripted("b", 2))
    run("two", scripted("a", 19))
    board = report("one", "two")
    assert [row.fabricated.k for row in board.rows] == [1, 2, 19]
    assert len({row.extractor for row in board.rows}) == 3
    assert str(board.rows[2].rank) == "3"


def test_different_suites_get_boards_of_their_own():
    run("one", scripted("a", 1, untold=5))
    run("two", scripted("a", 1, untold=5), suite=plain_suite(10, name="other"))
    merged = data("one", "two")
    assert [counts(suite["pooled"]["fabricated_with"]) for suite in merged["suites"]] == [(1, 20), (1, 10)]
    assert [row["rank_worst"] for row in merged["rows"] if row["ranked"]] == [1, 1]
    with pytest.raises(InputError, match="different pages"):
        report("one", "two", cheapest=True)


def test_the_published_rows_are_apart():
    found = data(run("run", scripted("a")), published=True)
    assert (len(found["rows"]), len(found["published"]["rows"])) == (1, 19)
    assert "Earn an Honest Dollar" in report("run", published=True).render()


def test_long_names_fit_80_columns_and_stay_distinct(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    names = [
        "hf/HuggingFaceTB/SmolLM2-360M-Instruct",
        "openrouter/meta/llama-4-scout",
        "openai-api/meta/llama-4-scout",
    ]
    run("run", *(scripted(name, number, untold=20, cost=0.001) for number, name in enumerate(names)))
    text = report("run", details=True, by="kind").render()
    assert max(map(len, text.splitlines())) <= 80
    board = report("run").render()
    assert any("SmolLM2-360M-Instruct" in line and "100%" in line for line in board.splitlines())
    assert all(name in board for name in names[1:])


def test_the_command_prints_json_and_refuses_what_is_no_run(cli):
    run("run", scripted("a", 2, fails=1))
    done = cli("report", "run", "--format", "JSON")
    assert (done.returncode, json.loads(done.stdout)) == (0, report("run").to_dict())
    refused = cli("report", "nowhere")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "not a run folder" in refused.stderr
