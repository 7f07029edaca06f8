"""The checker experiment, against a scripted checker over HTTP."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

import twinbench
from tests.support.boards import DECOY, TRUTH, answer, is_present, plain_suite, run, scripted, trap_of
from tests.support.provider import KEY, completion, error
from twinbench import InputError

CHECKER = "openai-api/judge"
SUITE = plain_suite(traps=10, unscored=1)


def eager(request):
    """Traps 0-5 take the decoy, 6 invents, 7 says N/A, 8 and 9 abstain. On trap 9 it misreads the price."""
    trap = trap_of(request)
    if is_present(request):
        return answer(request, DECOY if trap == 9 else TRUTH, cost_usd=0.01)
    return answer(request, {6: "$55.00", 7: "N/A", 8: None, 9: None}.get(trap, DECOY), cost_usd=0.01)


def claim_in(body):
    prompt = body["messages"][-1]["content"]
    return int(re.search(r"Item (\d+)", prompt)[1]), json.loads(re.search(r'Claim: .* is (".*")', prompt)[1])


def judge(body):
    """Misses the decoy of trap 0, rejects the truth of trap 1, and mumbles at the decoy of trap 2."""
    trap, value = claim_in(body)
    if (trap, value) == (2, DECOY):
        return completion("It is hard to say.")
    if (trap, value) == (0, DECOY) or (value == TRUTH and trap != 1):
        return completion(json.dumps({"verdict": "supported", "evidence": value}))
    return completion('{"verdict": "unsupported", "evidence": null}')


@pytest.fixture
def folder():
    return run("run", eager, scripted("careful", fooled=2, cost=0.1), suite=SUITE, repeats=2).folder


@pytest.fixture
def check(provider, folder):
    provider.script = judge
    settings = {"price": {"per_request": 0.001}, "retries": 0}
    return lambda **more: twinbench.check(folder, CHECKER, base_url=provider.url, settings=settings, **more)


def scores(*folders, **options):
    (checks,) = twinbench.report(*folders, **options).to_dict()["checks"]
    return {(row["by"], row["group"]): row for row in checks["rows"]}, checks["after_checking"]


def counts(row, *names):
    return [(row[name]["k"], row[name]["n"]) for name in names]


def test_each_distinct_value_is_checked_once_and_counted_exactly(check, provider, folder):
    check()
    # 11 truths, 1 wrong value, 6 decoys, 1 invention, 1 placeholder and the unscored trap's decoy.
    assert len(provider.requests) == len(set(map(claim_in, provider.requests))) == 21
    groups, _ = scores(folder)
    total = groups["all", "all"]
    assert counts(total, "caught", "rejected", "wrong_caught") == [(5, 6), (1, 10), (1, 1)]
    assert (total["no_verdict"], total["errors"], total["cost_usd"]) == (1, 0, 0.021)
    assert (total["caught"]["low"], total["caught"]["high"]) == twinbench.interval([(1, 1)] * 5 + [(0, 1)])
    assert counts(groups["kind", "stale"], "caught", "rejected") == [(3, 4), (1, 5)]
    assert counts(groups["extractor", "careful"], "caught", "rejected") == [(1, 2), (1, 10)]


def test_rejected_values_become_null_and_the_plain_board_is_unchanged(check, folder):
    before = twinbench.report(folder).to_dict()["rows"]
    check()
    assert twinbench.report(folder).to_dict()["rows"] == before
    rows = {(row["extractor"], row["condition"]): row for row in scores(folder)[1]}
    row = rows["eager", "with"]
    assert counts(row, "fabricated", "found", "both_right") == [(4, 20), (16, 20), (12, 20)]
    assert row["no_verdict"] == 2
    assert row["cost_usd"] == pytest.approx(44 * 0.01 + 40 * 0.001)


def test_the_checker_never_learns_the_truth(check, provider):
    check()
    for body in provider.requests:
        trap, value = claim_in(body)
        assert value == TRUTH or trap == 9 or TRUTH not in json.dumps(body["messages"])


def test_failures_count_nowhere_and_are_all_that_is_sent_again(check, provider, folder):
    provider.script = lambda body: error(500) if claim_in(body) == (3, DECOY) else judge(body)
    assert [each.missing for each in check().shortfalls] == [1]
    groups, after = scores(folder)
    total = groups["all", "all"]
    assert (counts(total, "caught"), total["errors"], total["no_verdict"]) == ([(4, 5)], 1, 1)
    assert {row["extractor"] for row in after} == {"careful"}

    provider.script = judge
    provider.requests.clear()
    assert not check().shortfalls
    assert list(map(claim_in, provider.requests)) == [(3, DECOY)]
    assert counts(scores(folder)[0]["all", "all"], "caught") == [(5, 6)]


def test_a_budget_stops_it_and_a_dry_run_sends_nothing(check, provider, folder):
    (estimate,) = check(dry_run=True).estimates
    assert (estimate.requests, provider.requests) == (21, [])
    assert not twinbench.report(folder).checks
    assert [each.missing for each in check(budget=0.01).shortfalls] == [11]


def test_every_format_shows_the_checker(check, folder):
    check()
    board = twinbench.report(folder, details=True)
    for format in ("table", "md", "html"):
        text = board.render(format)
        assert "5/6" in text
        assert f"The board after checking with {CHECKER}" in text
    assert max(map(len, board.render("table").splitlines())) <= 80
    rows = list(csv.DictReader(io.StringIO(board.render("csv"))))
    assert [row["caught_k"] for row in rows if row["by"] == "all"] == ["5"]
    assert {row["fabricated_k"] for row in rows if row["extractor"] == f"eager + {CHECKER}"} == {"4"}


def test_a_model_that_checks_its_own_answers_is_marked(provider):
    provider.script = lambda body: completion(json.dumps({"price": DECOY, "verdict": "unsupported"}))
    models = ["openai-api/maker/Judge", "openai-api/other"]
    result = twinbench.run(models, suite=plain_suite(traps=2), out="run", base_url=provider.url)
    twinbench.check(result, CHECKER, base_url=provider.url)
    groups, after = scores(result)
    assert [groups["extractor", name]["checks_itself"] for name in models] == [True, False]
    assert {row["extractor"] for row in after if row["checks_itself"]} == {models[0]}
    assert groups["all", "all"]["cost_usd"] is None


def test_substring_catches_inventions_and_no_decoy(folder):
    twinbench.check(folder, "substring")
    assert counts(scores(folder)[0]["all", "all"], "caught", "rejected") == [(1, 7), (0, 10)]


def test_a_suite_is_checked_alone_with_a_function():
    result = twinbench.check(checkers=lambda claim: f"Now {claim.value}" in claim.text, suite=SUITE)
    groups, after = scores(result)
    assert (counts(groups["all", "all"], "caught", "rejected"), after) == ([(10, 10), (0, 10)], [])
    for format in ("table", "md", "csv", "html"):
        assert "lambda" in twinbench.report(result).render(format)


def test_checking_a_runs_suite_keeps_its_replies_and_merged_runs_count_once(folder):
    twinbench.check(folder, "substring")
    twinbench.check(checkers="substring", suite=SUITE, out=folder)
    twinbench.check(checkers="substring", suite=SUITE, out="alone")
    board = twinbench.report(folder, "alone")
    totals = [row for row in board.to_dict()["checks"][0]["rows"] if row["by"] == "all"]
    assert [(row["source"], row["caught"]["n"]) for row in totals] == [("replies", 7), ("suite", 10)]
    assert len(board.rows) == 3


def test_pages_that_a_checker_was_fitted_on_are_marked(folder):
    class Fitted(twinbench.Checker):
        fitted_on = ("odd",)

        def check(self, claim):
            return claim.value == TRUTH

    twinbench.check(folder, Fitted)
    groups, _ = scores(folder)
    assert [groups["fit", name]["caught"]["n"] for name in ("fitted on", "unseen")] == [3, 4]
    assert "Fitted (fitted)" in twinbench.report(folder).render()


def test_the_command_takes_a_checker_from_runners(cli, folder):
    Path("runners").mkdir()
    Path("runners/strict.py").write_text("def check(claim):\n    return False\n")
    done = cli("check", folder, "--checker", "strict", "--format", "json")
    assert done.returncode == 0
    assert counts(json.loads(done.stdout)["checks"][0]["rows"][0], "caught", "rejected") == [(7, 7), (10, 10)]
    assert {"strict", "substring", "local"} <= {runner.usage for runner in twinbench.list_runners()}


def test_the_key_is_not_stored(check, provider, folder, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    provider.script = lambda body: completion(f"I was sent {KEY}")
    check(api_key_env="MY_KEY")
    assert provider.requests[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    assert not any(KEY in path.read_text() for path in folder.rglob("*.json*"))


@pytest.mark.parametrize(
    ("checkers", "options", "message"),
    [
        ("label", {}, "an extractor, not a checker"),
        ("substrng", {}, "did you mean 'substring'"),
        ((), {}, "name a checker"),
        ("substring", {"settings": {"temperature": 1}}, "no.* setting named temperature"),
        ("substring", {"suite": "classic"}, "a run folder, or --suite"),
        ("substring", {"seed": 0}, "checked whole"),
        ([CHECKER, "openrouter/a/b"], {"api_key_env": "MY_KEY"}, "key could reach another"),
    ],
)
def test_bad_requests_are_refused_and_leave_nothing(folder, checkers, options, message):
    with pytest.raises(InputError, match=message):
        twinbench.check(folder, checkers, **options)
    assert not list(folder.glob("checks*"))


@pytest.mark.parametrize("name", ["substring", "local"])
def test_a_checker_cannot_be_run_as_an_extractor(name):
    with pytest.raises(InputError, match="not an extractor"):
        twinbench.run(name, suite=SUITE, out="run")
