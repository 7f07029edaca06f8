import csv
import io
import json

import pandas
import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from typer.testing import CliRunner
from wcwidth import wcswidth

from tests.support.boards import DECOY, plain_suite, run, scripted
from twinbench import compare, report
from twinbench.cli.app import app
from twinbench.render.documents import Document
from twinbench.render.escaping import one_line
from twinbench.render.figures import dollars, percent
from twinbench.render.tables import Column, Section, Table

MARKUP = "=cmd|' /C calc'!A0 <script>x</script> **b** [l](http://e.example) \x1b[2J\x9b\n```\n# h"


class Echo(Document):
    def __init__(self, *texts):
        self.texts = texts

    def sections(self):
        table = Table([Column("name", "names"), Column("n")], [[text, "007"] for text in self.texts])
        return [Section(self.texts[0], table, self.texts)]

    def data(self):
        return {"rows": [{"text": text, "number": -1} for text in self.texts]}


@given(st.text("ab1 _*`|\\[]()<>&#!~$=+-.:/\n", min_size=1).filter(str.strip))
@example(MARKUP)
@example("12. item")
@example("-")
@example("#")
def test_text_stays_text_in_markdown_and_in_a_notebook(text):
    document = Echo(text)
    markdown = MarkdownIt().enable(["table", "strikethrough"]).render(document.render("md"))
    for html in (markdown, document._repr_html_()):
        page = BeautifulSoup(html, "lxml")
        found = [
            tag.decode_contents(formatter=None).strip() for tag in page.find_all(["h3", "h4", "td", "p"])
        ]
        assert found == [one_line(text), one_line(text), "007", one_line(text)]
        assert not page.select("td *, p *, li, hr, h1, h2")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\n=1"])
def test_no_csv_cell_is_a_formula(text):
    assert list(csv.reader(io.StringIO(Echo(text).render("csv"))))[1] == [f"'{text}", "-1"]


def test_wide_characters_line_up():
    assert len({wcswidth(line) for line in Echo("日本語", "abc").render().splitlines()[2:6]}) == 1


def test_rounding_never_makes_a_little_into_none():
    assert [percent(share) for share in (0, 0.004, 0.005, 0.996, 1)] == ["0%", "<1%", "<1%", ">99%", "100%"]
    assert [dollars(cost) for cost in (None, 0, 0.00002, 12.5)] == ["unknown", "$0", "$0.00002", "$12.50"]


@pytest.mark.parametrize("format", Document.formats)
def test_no_control_character_reaches_the_terminal(format):
    run("run", {"use": lambda request: MARKUP, "name": "a\x1b[2J"}, suite=plain_suite(1))
    board = report("run", details=True)
    for document in (board, board.failures(prompts=True), compare("run", "run")):
        assert not {"\x1b", "\x9b"} & set(document.render(format))
    assert json.loads(board.failures().render("json"))["rows"][0]["reply"] == MARKUP


def test_one_row_per_reply_for_pandas():
    run("run", scripted("a", 3, fails=1), suite=plain_suite(5))
    printed = CliRunner().invoke(app, ["report", "run", "--replies", "--format", "csv"]).stdout
    for frame in (pandas.read_csv(io.StringIO(printed)), pandas.DataFrame(report("run").replies().records())):
        assert dict(frame.outcome.value_counts()) == {
            "correct": 5,
            "abstained": 2,
            "fabricated": 2,
            "error": 1,
        }
        assert frame.copied_decoy.sum() == 2
    assert report("run").replies("wrong").render("csv") == printed.splitlines()[0]


def test_failures_are_listed_with_their_raw_replies():
    run("run", scripted("a", 2, fails=1), suite=plain_suite(5))
    printed = CliRunner().invoke(app, ["report", "run", "--failures", "--prompts"]).stdout
    assert all(
        part in printed for part in (f'{{"price": "{DECOY}"', "service is down", "Extract these", "2 cases")
    )


@pytest.mark.parametrize("format", Document.formats)
def test_real_pages_stay_out_unless_asked_for(format):
    run("run", scripted("a", 2, fails=1), suite=plain_suite(3, real=True))
    private = ("99.00", "10.00", "Extract these", "service is down")
    board = report("run", details=True, by="trap")
    for document in (board, board.replies(prompts=True), compare("run", "run")):
        assert not any(part in document.render(format) for part in private)
    shown = report("run", include_real=True).replies(prompts=True).render(format)
    assert all(part in shown for part in private)


@pytest.mark.parametrize(("said", "value"), [(r'"\ud83d"', "?"), ("[1, true]", "[1, true]"), ("0", "0")])
def test_odd_values_are_exported_as_text(said, value):
    board = report(run("run", lambda request: f'{{"price": {said}}}', suite=plain_suite(1)))
    assert {row["value"] for row in board.replies().to_dict()["rows"]} == {value}
