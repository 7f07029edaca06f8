import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from tests.support.browser import browser, visit  # noqa: F401
from twinbench import audit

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
    folder = Path(shutil.copytree(Path(__file__).parents[2] / "results/audit-local", "copy"))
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
    assert cited == [["●", "", ""], ["", "✕", "○"], ["", "", ""]]
    assert supported == [["●", "○", "-"], ["", "", "-"], ["?", "?", "-"]]
    statements = cells(page.locator(".statements"))
    assert [row[3] for row in statements] == ["supported by 1, 2", "filler", "unsupported", "not judged"]
    assert statements[2][2] == "2 3: unreadable [9]: not listed"
    assert "33.3% problematic" in page.locator(".scorecard tr", has_text="Citation accuracy").inner_text()
    assert "<img src=x" in statements[0][1] and not page.locator("img, a[href^=javascript]").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_text_stays_text_in_the_other_formats():
    result = audit([ANSWER])
    assert "\x1b" not in result.render() and "<img" not in result.render("md")
    [row] = csv.DictReader(io.StringIO(result.render("csv")))
    assert (row["system"][:2], row["unsupported_statements_value"]) == ("'=", "0.5")
    assert json.loads(result.render("json"))["answers"][0]["statements"][3]["supported_by"] is None
