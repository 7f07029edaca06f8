"""Every committed run must open, whole, and give its committed board.

After a deliberate change to scoring, write the boards again with
`twinbench report results/NAME --format csv > results/NAME/board.csv`, and say so in the changelog.
"""

import csv
import io
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

import twinbench
from tests.support.runs import stored_lines

RESULTS = Path(__file__).parents[1] / "results"
FORMAT_1 = Path(__file__).parent / "runs" / "format-1"
"""Stored by release 0.1.0. Never write it again."""
RUNS = sorted(path.parent for path in RESULTS.glob("*/board.csv"))


def cells(text, number):
    def cell(value):
        try:
            return number(float(value))
        except ValueError:
            return value

    return [{key: cell(value) for key, value in row.items()} for row in csv.DictReader(io.StringIO(text))]


def test_the_committed_runs_have_boards():
    assert "classic-local" in {run.name for run in RUNS}


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run.name)
def test_a_committed_run_gives_its_committed_board(run):
    board = twinbench.report(run)
    assert not any(row.errors for row in board.rows)
    assert cells(board.render("csv"), float) == cells((run / "board.csv").read_text("utf-8"), pytest.approx)


@pytest.mark.parametrize("name", ["classic-local", "frameworks", "wild-sample"])
def test_a_committed_config_would_ask_nothing_again(name):
    """Fails when a change to pages, prompts or settings would make users buy their replies again."""
    estimates = twinbench.run(config=RESULTS / f"{name}.yaml", dry_run=True).estimates
    assert {(estimate.requests, bool(estimate.stored)) for estimate in estimates} == {(0, True)}


def test_a_run_of_format_1_opens_whole_with_its_checks():
    cases = list(twinbench.open_run(FORMAT_1).cases())
    assert Counter(case.extractor.name for case in cases if case.entry.reply) == {
        "hf/HuggingFaceTB/SmolLM2-360M-Instruct": 24,
        "qa/deepset/roberta-base-squad2": 12,
        "label": 12,
    }
    rows = cells(twinbench.report(FORMAT_1).render("csv"), int)
    checkers = [row for row in rows if row["table"] == "checkers" and row["by"] == "all"]
    assert {row["checker"]: (row["caught_k"], row["caught_n"]) for row in checkers} == {
        "local": (12, 12),
        "substring": (1, 12),
    }


def test_a_run_of_format_1_takes_more_and_keeps_its_replies():
    shutil.copytree(FORMAT_1, "run")
    before = stored_lines("run")
    result = twinbench.run(["label", "always-null"], page_types=["product"], out="run")
    assert len(twinbench.report(result).rows) == len(twinbench.report(FORMAT_1).rows) + 1
    assert stored_lines("run")[12:] == before


def test_a_run_continued_from_its_own_pages_keeps_its_suites_name_and_seed():
    shutil.copytree(FORMAT_1, "run")
    twinbench.run(["always-null"], suite="run", out="run")
    suite = twinbench.open_run("run").suite
    assert (suite.name, suite.seed) == ("classic", 1)


def test_the_study_config_names_the_published_contestants(monkeypatch):
    for name in ("OPENROUTER", "FIRECRAWL", "SGAI", "SCRAPINGBEE"):
        monkeypatch.setenv(f"{name}_API_KEY", "unused-in-a-dry-run")
    run = twinbench.run(config=RESULTS / "study.yaml", public_url="http://127.0.0.1/pages", dry_run=True)
    with (RESULTS / "published" / "leaderboard.csv").open(encoding="utf-8") as published:
        assert {each.name for each in run.estimates} == {
            row["contestant"] for row in csv.DictReader(published)
        }


def test_the_studys_models_need_one_key_and_accept_a_budget(monkeypatch, provider):
    monkeypatch.setenv("OPENROUTER_API_KEY", "unused-as-nothing-is-sent")
    estimates = twinbench.run(config=RESULTS / "study.yaml", ready_only=True, dry_run=True).estimates
    assert [0 < each.cost_usd < 5 for each in estimates] == [True] * 16
    models = yaml.safe_load((RESULTS / "study.yaml").read_text("utf-8"))["extractors"][:16]
    stopped = twinbench.run(models, budget=1e-9, settings={"base_url": provider.url}).shortfalls
    assert ["the budget" in each.cause for each in stopped] == [True] * 16
