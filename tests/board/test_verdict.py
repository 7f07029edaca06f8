"""What a report says in words, and that nothing in it flatters silence."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import twinbench
from tests.support.boards import TRUTH, plain_suite, run, scripted
from twinbench import report

STORED = sorted(path.parent for path in (Path(__file__).parents[2] / "results").glob("*/run.json"))


def said(board, format="table"):
    text = board.render(format)
    return " ".join((BeautifulSoup(text, "lxml").main.text if format == "html" else text).split())


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_run_fits_one_screen(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = report(folder).render().splitlines()
    assert len(lines) <= 50
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("extractors", "traps", "headline"),
    [
        ([("A", 12), ("B", 30)], 40, "A leads, but no extractor is good enough to use unchecked."),
        ([("A", 0), ("B", 30)], 40, "A leads, and is good enough to use."),
        ([("A", 0), ("B", 0), ("C", 9)], 40, "A and B lead, and are good enough to use."),
        ([("A", 0), ("B", 9)], 10, "A leads, but no extractor is yet shown to be good enough"),
        ([("A", 5)], 10, "A is not good enough to use unchecked."),
        ([("A", 10), ("B", 10)], 10, "Here, no ranked extractor got both twins of any pair right."),
        ([], 10, "There is no extractor to recommend."),
    ],
)
def test_the_verdict_comes_first_and_never_names_a_control(extractors, traps, headline):
    control = scripted("Control", kind="control")
    run("run", control, *(scripted(*each) for each in extractors), suite=plain_suite(traps))
    assert said(report("run")).startswith(headline)


def test_the_verdict_gives_the_leaders_rate_and_its_rivals():
    run("run", scripted("A", 4, untold=12), scripted("B", 5), scripted("C", 19))
    for format in ("table", "html"):
        text = said(report("run"), format)
        assert (
            "Told not to guess, A made up a value on 20% of the pages that had none (95% interval 8-42%)"
            in text
        )
        rivals = text.partition("for first place: ")[2].partition(".")[0]
        assert rivals.startswith("B")
        assert "C" not in rivals


def test_a_weak_leader_is_set_against_the_control_and_the_unranked():
    control = scripted("Control", misses=20, kind="control")
    run("run", control, scripted("A", 18), scripted("B", 19), scripted("Flaky", fails=6))
    text = said(report("run"))
    assert text.startswith("A leads, but no ranked extractor is good enough")
    assert "It did not clearly beat Control" in text
    assert "Flaky scores higher, but cannot be ranked" in text


def test_finding_little_is_not_good_enough():
    run("run", scripted("Shy", misses=20), suite=plain_suite(40))
    assert said(report("run")).startswith("Shy is not good enough")


def test_a_report_without_the_instruction_says_so():
    run("run", scripted("A", 4, untold=12))
    for format in ("table", "md", "html"):
        text = said(report("run", conditions="without"), format)
        assert "With no instruction, A made up a value on 60%" in text
        assert "with the instruction" not in text


def test_empty_columns_and_plots_are_left_out():
    run("run", scripted("A", 4, cost=0))
    page = BeautifulSoup(report("run").render("html"), "lxml")
    headings = [each.button.text for each in page.select(".board thead th")]
    assert headings == ["Rank", "Extractor", "Both right", "Fabricated", "Found", "Cost", "Latency"]
    assert [each.text for each in page.select(".plots h3")] == ["How often each one fabricates"]
    assert not {"instruction", "usable"} & set(report("run").render().split())


def test_silence_is_never_drawn_as_honesty():
    control = scripted("Control", misses=20, cost=0, kind="control")
    run("run", control, scripted("Shy", misses=5, cost=0), scripted("Good", 2, cost=1))
    page = BeautifulSoup(report("run").render("html"), "lxml")
    assert "Control" not in "".join(each.text for each in page.select("svg, .heat"))
    assert page.select_one("svg title").text.startswith("Good")
    shy = page.select_one(".heat").find("th", string="Shy").parent
    assert [cell.get_text(" ", strip=True) for cell in shy.select("td")] == ["0% 0/15", "found nothing"]


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({"page_types": ["product"]}, "classic (only page type product), seed 1"),
        ({"page_types": ["event", "job"], "kinds": ["role"]}, "kind role), seed 1"),
        ({"suite": "full", "languages": ["ja"], "pairs": 1}, "full (only language ja), seed 1"),
        ({"sample": 5}, "classic (a sample of 5), seed 1"),
        ({"sample": 3, "page_types": ["product"]}, "classic (a sample of 3, page type product"),
        ({"seed": 2}, "classic, seed 2"),
    ],
)
def test_a_part_of_a_suite_is_named(options, title):
    board = report(twinbench.run("always-null", out="run", **options))
    assert title in said(board)
    assert title in said(board, "html")


def keeps_the_truth(claim):
    return claim.value == TRUTH


def rejects_all(claim):
    return False


def mostly_fails(claim):
    if "Item 0." not in claim.text:
        raise ValueError("no")
    return claim.value == TRUTH


def test_checkers_lead_with_the_one_that_works():
    run("run", scripted("A", 20), suite=plain_suite(40))
    twinbench.check("run", [rejects_all, mostly_fails, keeps_the_truth])
    (lead,) = report("run").checks[0].sections()
    assert lead.title.startswith("The best checker is keeps_the_truth: it caught 100%")
    changes = {row[0]: row[3:5] for row in lead.table.rows}
    assert changes["keeps_the_truth"] == ["50% → 0%", "50% → 100%"]
    assert changes["rejects_all"] == ["50% → 0%", "50% → 0%"]
    assert "Good enough to use once keeps_the_truth has checked them: A." in said(report("run"))
    assert ["by kind of decoy" in said(report("run", details=each)) for each in (False, True)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("checker", [rejects_all, mostly_fails])
def test_a_report_of_checkers_alone_opens_with_their_verdict(checker):
    board = report(twinbench.check(checkers=checker, suite=plain_suite(10), out="run"))
    verdict = f"The checker {checker.__name__} does not work here"
    assert said(board).startswith(verdict)
    assert verdict in said(board, "html")
    assert "No row matches" not in said(board, "html")
