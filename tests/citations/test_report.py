import base64
import csv
import gzip
import io
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import browser, visit  # noqa: F401
from twinbench import audit

EXAMPLE = Path(__file__).parents[2] / "results/audit-local"
ATTACK = '=<img src=x onerror="alert(1)"></script>\x1b[2J|'
ANSWER = {
    "system": ATTACK,
    "question": ATTACK,
    "debate": True,
    "confidence": 5,
    "sources": [
        {"url": "javascript:alert(1)", "title": ATTACK},
        {"url": "https://b.example/"},
        {"readable": False},
    ],
    "statements": [
        {"text": ATTACK, "relevant": True, "stance": "pro", "cites": [1], "supported_by": [1, 2]},
        {"text": "Hello.", "relevant": False},
        {"text": "Tea is new.", "relevant": True, "stance": "pro", "cites": [2, 3, 9], "supported_by": []},
        {"text": "Tea is wet.", "relevant": True, "stance": "pro", "cites": []},
    ],
}


def test_the_committed_audit_is_rebuilt_from_its_stored_judgments():
    pytest.importorskip("transformers")
    folder = Path(shutil.copytree(EXAMPLE, "copy"))
    [estimate] = audit(folder / "answers.jsonl", "local", out=folder, dry_run=True).work.estimates
    assert estimate.requests == 0
    result = audit(folder / "answers.jsonl", "local", out=folder)
    assert f"{result.render('md')}\n" == (folder / "report.md").read_text("utf-8")


def test_the_page_shows_statements_and_both_matrices_as_text(visit):  # noqa: F811
    page = visit(audit([ANSWER]).render("html"), viewport={"width": 375, "height": 700})
    page.click("summary")

    def cells(table):
        return [row.locator("td").all_inner_texts() for row in table.locator("tbody tr").all()]

    cited, supported = map(cells, page.locator(".matrix").all())
    assert cited == [["●", "", ""], ["", "✕", "–"], ["", "", ""]]
    assert supported == [["●", "○", "–"], ["", "", "–"], ["?", "?", "–"]]
    tags = [each.locator(".tag").all_inner_texts() for each in page.locator(".verdicts").all()]
    assert [each[0] for each in tags] == ["supported by [1] [2]", "filler", "unsupported", "not judged"]
    assert tags[2][1:4] == ["cites [2]: no support", "cites [3]: unreadable", "cites [9]: not listed"]
    page.click(".claim")
    expect(page.locator(".ground").first).to_contain_text("<img src=x")
    assert "33.3% problematic" in page.locator(".scorecard tr", has_text="Citation accuracy").inner_text()
    assert "<img src=x" in page.inner_text(".claim") and not page.locator("img, a[href^=javascript]").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize("width", [390, 1200])
def test_a_statement_opens_on_the_passage_that_was_read(visit, width):  # noqa: F811
    pytest.importorskip("transformers")
    folder = Path(shutil.copytree(EXAMPLE, "copy"))
    html = audit(folder / "answers.jsonl", "local", out=folder).render("html")
    page = visit(html, viewport={"width": width, "height": 800})
    answer = page.locator(".answer", has_text="fell by 40%")
    answer.locator("summary").first.click()
    answer.get_by_text("fell by 40%").click()
    ground = answer.locator(".ground").first
    expect(ground.locator("h4")).to_contain_text("Harwick council: the toll's first year")
    expect(ground.locator("blockquote")).to_contain_text(
        "Traffic in the centre fell by 18% in the first year."
    )
    expect(ground).to_contain_text(re.compile(r"Score 0\.\d\d.*lacks: 40"))
    for each in page.locator(".scorecard td, .answer[open] .verdicts, .ground:visible").all():
        box = each.bounding_box()
        assert box["x"] + box["width"] <= width


def test_a_cell_shows_a_chat_judges_words_and_only_an_excerpt(visit):  # noqa: F811
    text = f"Private remarks. {'Hills are green. ' * 99}Tea is old in China {ATTACK}. More remarks."
    record = {"system": "s", "answer": "Tea is very old.", "sources": [{"text": "Rain."}, {"text": text}]}
    result = audit([record], lambda prompt: {"s1": "partial" if "<source>" in prompt else "relevant"})
    page = visit(result.render("html"))
    page.click("summary")
    page.locator(".matrix tbody td").last.click()
    expect(page.locator(".cell-grounds blockquote")).to_contain_text("Tea is old in China =<img")
    assert "“partial”" in page.inner_text(".cell-grounds")
    [packed] = page.locator("script[type='application/gzip']").all_text_contents()
    assert b"remarks" not in gzip.decompress(base64.b64decode(packed)) and not page.locator("img").count()


def test_an_audit_stored_by_the_first_release_opens_with_its_own_judgments():
    pytest.importorskip("transformers")
    folder = Path(shutil.copytree(Path(__file__).with_name("released"), "copy"))
    result = audit(EXAMPLE / "answers.jsonl", "local", out=folder)
    assert (result.work.requests, len(list(folder.glob("judgments-*")))) == (47, 1)
    assert [round(row.figures["citation_accuracy"].value, 3) for row in result.rows] == [1, 0.194]


def test_text_stays_text_in_the_other_formats():
    result = audit([ANSWER])
    assert "\x1b" not in result.render() and "<img" not in result.render("md")
    [row] = csv.DictReader(io.StringIO(result.render("csv")))
    assert (row["system"][:2], row["unsupported_statements_value"]) == ("'=", "0.5")
    assert json.loads(result.render("json"))["answers"][0]["statements"][3]["supported_by"] is None
