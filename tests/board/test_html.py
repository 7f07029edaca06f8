"""What the file holds, read without a browser."""

import base64
import gzip
import json
import random
import re
from dataclasses import replace

import matplotlib
import pytest
from bs4 import BeautifulSoup

import twinbench
from tests.support.boards import DECOY, TRUTH, plain_suite, run, scripted
from twinbench.board.html import case_data as cases
from twinbench.board.html.svg import fitted, width_of
from twinbench.render.documents import Document
from twinbench.render.tables import Column, Section, Table


def parsed(board):
    return BeautifulSoup(board.render("html"), "lxml")


def unpacked(page):
    blobs = page.select('script[type="application/gzip"]')
    return [json.loads(gzip.decompress(base64.b64decode(blob.string))) for blob in blobs]


def plot(page, title):
    return page.find("h3", string=title).find_parent("figure")


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("usual")
    paid, free = scripted("paid", 2, untold=12, cost=0.001), scripted("free", 6, untold=14, cost=0)
    run(folder, paid, free, scripted("unpriced", 4), scripted("down", fails=20))
    return folder


def test_the_command_writes_a_file_that_dates_and_qualifies_its_figures(usual, cli):
    done = cli("report", usual, "--format", "html")
    page = BeautifulSoup(done.stdout, "lxml")
    assert (done.returncode, done.stderr, done.stdout.isascii()) == (0, "", True)
    assert twinbench.report(usual).rows[0].first_reply_at[:10] in page.select_one(".facts").text
    assert {"Method", "What the numbers do not show"} <= {each.text for each in page.select("h2")}
    assert not page.select("[src], link, #published")
    assert all(each["href"].startswith("#") for each in page.select("[href]"))
    assert "default-src 'none'" in page.select_one("meta[http-equiv]")["content"]


def test_an_unknown_cost_and_a_row_with_no_replies_are_named_and_not_plotted(usual):
    page = parsed(twinbench.report(usual))
    costs = plot(page, "Both right against cost")
    assert {title.text.partition(" ")[0] for title in costs.select("svg title")} == {"paid", "free"}
    assert "Not plotted (cost unknown): unpriced." in costs.text
    assert "Not plotted (no usable reply): down." in plot(page, "How often each one fabricates").text
    assert page.select(".board tbody")[1].select_one(".names").text.strip().startswith("down")


def test_the_study_and_the_checkers_have_places_of_their_own(usual):
    class Check(Document):
        def sections(self):
            return [Section("Checked <b>", Table([Column("caught")], [["38/49"]]), ["A note."], "quoted")]

    page = parsed(replace(twinbench.report(usual, published=True), checks=[Check()]))
    shown = list(page.select_one("#checkers").stripped_strings)
    assert shown == ["Checkers", "Checked <b>", "caught", "38/49", "A note.", "quoted"]
    assert "Firecrawl" in page.select_one("#published").extract().text
    assert "Firecrawl" not in page.text


def test_filters_and_choices_carry_over(usual):
    page = parsed(twinbench.report(usual, max_fabricated="35%", cheapest=True))
    assert "Cheapest: paid" in page.select_one("#choice").text
    assert {row["extractor"] for row in unpacked(page)[0]["rows"]} == {"paid"}
    assert "Pooled over" not in page.text
    assert "No extractor qualifies" in parsed(twinbench.report(usual, max_fabricated="1%")).text


def test_suites_are_never_pooled(usual):
    run("other", scripted("paid", 1, untold=3), suite=plain_suite(4, name="other"))
    page = parsed(twinbench.report(usual, "other"))
    assert [len(board.select("tbody .names")) for board in page.select(".board")] == [4, 1]
    assert [len(data["pairs"]) for data in unpacked(page)] == [20, 4]
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))


def test_real_pages_stay_out_unless_asked_for():
    run("real", scripted("model", 2, untold=3), suite=plain_suite(4, real=True))
    for include_real in (False, True):
        page = parsed(twinbench.report("real", include_real=include_real))
        everything = str(page) + json.dumps(unpacked(page))
        assert [each in everything for each in (TRUTH, DECOY, "Item 0.0")] == [include_real] * 3


def test_a_prompt_is_stored_once_however_many_were_sent_it(usual):
    pair = unpacked(parsed(twinbench.report(usual)))[0]["pairs"][0]
    assert len(pair["trials"]) == 6
    assert sorted("Do not guess" in prompt for prompt in pair["prompts"]) == [False, True]


def test_long_replies_lose_their_middle_only_when_there_is_no_room(monkeypatch):
    draw = random.Random(1)

    def talker(request):
        return f'Start {draw.randbytes(2000).hex()} {{"price": null, "title": "End"}}'

    def replies():
        (data,) = unpacked(parsed(twinbench.report("long")))
        return [trial["absent"] for pair in data["pairs"] for trial in pair["trials"]]

    runner = type("Talker", (twinbench.Runner,), {"extract": staticmethod(talker), "conditions": ("none",)})
    run("long", {"use": runner, "name": "talker"})
    assert all(len(each["reply"]) > 4000 and "shortened" not in each for each in replies())
    monkeypatch.setattr(cases, "_ROOM", 30_000)
    shortened = replies()
    assert all(re.fullmatch(r'(?s)Start .{200,1200}left out\].*"End"}', each["reply"]) for each in shortened)
    assert all(each["shortened"] and each["outcome"] == "abstained" for each in shortened)


def test_a_run_with_nothing_to_score_still_has_a_page():
    run("unscored", scripted("model", untold=1), suite=plain_suite(0, unscored=2))
    page = parsed(twinbench.report("unscored"))
    assert "the suite has no scored pairs" in page.text
    assert not page.select("svg")


def test_the_file_is_the_same_whatever_the_plotting_settings(usual):
    board = twinbench.report(usual)
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        styled = board.page()
        assert matplotlib.rcParams["font.size"] == 30
    assert styled == board.page()


@pytest.mark.parametrize("pattern", ["{}-" + "x" * 60, "x" * 60 + "-{}", "抽出器" * 12 + "{}"])
def test_shortened_names_fit_and_stay_different(pattern):
    names = fitted([pattern.format(number) for number in range(12)], 150)
    assert len(set(names)) == 12
    assert max(map(width_of, names)) <= 160
