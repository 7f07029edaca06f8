"""The report as a reader meets it, in headless Chromium."""

import json
import re
from dataclasses import replace
from itertools import combinations

import pytest

import twinbench
from tests.support.boards import DECOY, TRUTH, plain_suite, run, scripted
from tests.support.browser import browser, visit  # noqa: F401

# ruff: noqa: F811

MARKUP = '</script></title></svg><img src="pixel.png" onerror="alert(1)"><script>alert(2)</script><!--'
NAME = f"$x^2$ {{{{ 7 * 7 }}}} 抽出 {MARKUP}"
PHONE = {"width": 390, "height": 740}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """Made before the browser starts."""

    def page(*extractors, checkers=(), sort="both_right", **options):
        folder = tmp_path_factory.mktemp("run")
        run(folder, *extractors, **options)
        if checkers:
            twinbench.check(folder, checkers)
        return twinbench.report(folder, details=True, sort=sort).page()

    def parrot(request):
        return f"{MARKUP}\n{json.dumps({'price': MARKUP, 'title': 'Item'})}"

    plain = plain_suite(3)
    shown = MARKUP.replace("&", "&amp;").replace("<", "&lt;")
    extra = f'<script>alert(3)</script><img src="pixel.png"><p>{shown}</p><p>Was'
    marked_up = replace(
        plain,
        name=MARKUP,
        pairs=tuple(
            pair.model_copy(update={"why": MARKUP, "page_type": MARKUP + pair.id}) for pair in plain.pairs
        ),
        pages={path: html.replace("<p>Was", extra) for path, html in plain.pages.items()},
    )
    traits = {"extract": staticmethod(parrot), "kind": "model", "prompt": lambda _, request: request.prompt()}
    crowd = [
        scripted(f"lab/a-model-with-a-long-name-{n}", n // 4, untold=6, cost=n % 3 / 1000) for n in range(19)
    ]
    two = scripted("z/alpha", 50), scripted("a/beta", 45)
    return {
        "two": page(*two, suite=plain_suite(50), checkers="substring"),
        "two by name": page(*two, suite=plain_suite(50), sort="name"),
        "usual": page(
            scripted("careful", 2, untold=12, misses=1, cost=0.002),
            scripted("sloppy", 9, untold=15, garbage=2, fails=1, cost=0.001),
            scripted("unpriced", 5),
            suite=plain_suite(20, unscored=2),
        ),
        "markup": page({"use": type("Parrot", (twinbench.Runner,), traits), "name": NAME}, suite=marked_up),
        "crowd": page(*crowd, suite=plain_suite(8)),
        "many": page(scripted("model", 60), suite=plain_suite(60), repeats=2),
        "real": page(scripted("model", 2), suite=plain_suite(3, real=True)),
    }


def follow(page, link):
    """The viewer's tabs, with their counts."""
    link.click()
    page.locator("#cases[open]").wait_for()
    tabs = [each.rpartition(" ") for each in page.locator("#cases-tabs button").all_inner_texts()]
    return {name: int(count) for name, _, count in tabs}


def names(page):
    return [each.split()[0] for each in page.locator(".board tbody .names").all_inner_texts()]


def test_markup_in_a_name_a_page_and_a_reply_stays_text(pages, visit):
    page = visit(pages["markup"])
    assert page.locator(".board tbody .names").text_content().count("<img") == 1
    assert NAME in page.locator(".plots svg title").first.text_content()
    follow(page, page.locator(".board td.fabricated a").first)
    assert NAME in page.inner_text("#cases-title")
    assert MARKUP in page.inner_text("#case .diff")
    assert page.locator(".reply.absent pre").first.inner_text().startswith(MARKUP)
    page.click(".reply.absent summary")
    assert MARKUP in page.inner_text(".reply.absent details pre")
    page.get_by_role("button", name="HTML source").click()
    assert "<script>alert(3)</script>" in page.inner_text("#case .diff")
    assert page.locator("img, script:not([type])").count() == 0


def test_the_policy_stops_a_script_that_got_in_anyway(pages, browser):
    page = browser.new_page(offline=True)
    page.set_content(pages["usual"].replace("<h1>", "<script>document.title = 'ran'</script><h1>"))
    assert page.title().endswith("twinbench")
    page.close()


def test_every_rate_leads_to_the_cases_that_it_counts(pages, visit):
    page = visit(pages["usual"])
    counted = {"fabricated": "fabricated", "found": "correct", "both_right": "both right"}
    links = page.locator(".board td a[title], .heat:visible td a").all()
    assert len(links) == 17
    for link in links:
        k, n = map(int, re.search(r"(\d+)/(\d+)", link.inner_text()).groups())
        metric = re.search(r"show=(\w+)", link.get_attribute("href"))[1]
        tabs = follow(page, link)
        usable = sum(count for name, count in tabs.items() if name not in ("unusable", "error"))
        assert (tabs.get(counted[metric], 0), usable) == (k, n)
        page.keyboard.press("Escape")


def test_plots_failures_and_details_lead_to_cases_too(pages, visit):
    page = visit(pages["usual"])
    for number, expected in enumerate(
        [{"fabricated": 2}, {"fabricated": 12}, {"missed": 1}, {"correct": 21}]
    ):
        label = page.locator(".plots svg").nth(number).locator("a text").first
        assert expected.items() <= follow(page, label).items()
        page.go_back()
        page.locator("#cases").wait_for(state="hidden")
    tabs = follow(page, page.locator(".board tr", has_text="sloppy").get_by_text("2 / 2"))
    assert tabs == {"unusable, with": 1, "unusable, without": 1, "error, with": 1, "error, without": 1}
    page.get_by_role("button", name="error, with 1").click()
    assert "the service is down" in page.inner_text(".reply.absent")
    page.click("#cases-close")
    page.get_by_text("What the fabrications were").click()
    assert follow(page, page.locator(".fold[open] a", has_text="careful")) == {"decoy": 2}


def test_a_case_shows_the_twins_the_prompt_and_the_reply(pages, visit):
    page = visit(pages["usual"])
    follow(page, page.locator(".board td.fabricated a").first)
    page.reload()
    assert page.locator("#case .differs").inner_text() == f"Now {TRUTH}"
    assert page.locator("#case mark").all_inner_texts() == [DECOY, DECOY]
    assert page.locator(".reply.absent .tag").all_inner_texts() == ["fabricated", "copied the decoy"]
    assert json.loads(page.locator(".reply.absent pre").first.inner_text())["price"] == DECOY
    assert "Do not guess" in page.text_content(".reply.absent details")
    page.select_option("#case select", label="careful (without): missed, fabricated")
    assert "Do not guess" not in page.text_content(".reply.absent details")


def test_a_withheld_case_says_so_and_not_null(pages, visit):
    page = visit(pages["real"])
    assert follow(page, page.locator(".board td.fabricated a")) == {"fabricated": 2, "abstained": 1}
    assert "withheld" in page.inner_text("#case")
    assert "null" not in page.inner_text("#case") + page.inner_text("#cases-list")


def test_sorting_puts_unknown_costs_last_either_way(pages, visit):
    page = visit(pages["usual"])
    assert names(page) == ["careful", "unpriced", "sloppy"]
    for order in (["sloppy", "careful", "unpriced"], ["careful", "sloppy", "unpriced"]):
        page.get_by_role("button", name="Cost").press("Enter")
        assert names(page) == order


def test_the_keyboard_reaches_every_case_and_comes_back(pages, visit):
    page = visit(pages["many"])
    link = page.locator(".board td.fabricated a")
    link.press("Enter")
    page.locator(".item:focus").wait_for()
    page.keyboard.press("ArrowDown")
    assert "repeat 2" in page.inner_text(".item[aria-pressed=true]")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "case"
    page.keyboard.press("Shift+Tab")
    assert "repeat 2" in page.inner_text(".item:focus")
    page.locator(".item.more").press("Enter")
    assert page.locator(".item").count() == 120
    page.keyboard.press("Escape")
    page.locator("#cases").wait_for(state="hidden")
    assert link.evaluate("link => link === document.activeElement")


def test_a_case_has_a_link_that_outlives_another_sort(pages, visit):
    page = visit(pages["two"])
    follow(page, page.locator(".board tr", has_text="beta").locator("td.fabricated a"))
    page.locator(".item").nth(39).click()
    page.select_option("#case select", label="z/alpha: correct, fabricated")
    address = page.url.partition("#")[2]
    other = visit(pages["two by name"])
    assert names(other) == names(page)[::-1]
    other.goto(f"{other.url}#{address}")
    other.reload()
    assert other.inner_text("#case h3").strip() == "t39-0"
    assert other.inner_text("#cases-title") == "a/beta"
    assert other.input_value("#case select").startswith("z/alpha")
    assert "t39-0" in other.inner_text(".item:focus")
    other.goto(other.url.replace("t39-0", "gone"))
    other.get_by_text("The case of this link is not in this report.").wait_for()


def test_closing_leaves_nothing_in_the_history(pages, visit):
    page = visit(pages["usual"])
    for _ in range(3):
        follow(page, page.locator(".board td.fabricated a").first)
        page.locator(".item").nth(1).click()
        page.click("#cases-close")
        page.locator("#cases").wait_for(state="hidden")
    assert "#" not in page.url
    page.go_back()
    assert page.url == "about:blank"


def test_only_a_whole_click_outside_closes_the_viewer(pages, visit):
    page = visit(pages["usual"])
    follow(page, page.locator(".board td.fabricated a").first)
    page.hover("#case h3")
    page.mouse.down()
    page.mouse.move(3, 3)
    page.mouse.up()
    page.locator(".item").nth(1).click()
    assert "case=t1-0" in page.url
    page.mouse.click(3, 3)
    page.locator("#cases").wait_for(state="hidden")


def test_extractors_sort_by_the_name_that_shows(pages, visit):
    page = visit(pages["two"])
    page.get_by_role("button", name="Extractor").click()
    assert names(page) == ["alpha", "beta"]


def test_a_phone_shows_the_deciding_figures_and_marks_a_wider_table(pages, visit):
    page = visit(pages["two"], viewport=PHONE)
    edges = page.locator(".board td, .stacked td, .masthead a").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().right)"
    )
    assert len(edges) > 20
    assert max(edges) <= PHONE["width"]
    assert not page.locator(".wide").count()
    page.get_by_text("The board after checking").click()
    cue = page.locator(".wide").evaluate("each => getComputedStyle(each, '::before').content")
    assert "Scroll sideways" in cue


def test_the_heat_map_regroups(pages, visit):
    page = visit(pages["usual"])
    page.get_by_role("button", name="Page type").click()
    assert follow(page, page.locator(".heat:visible td a").first) == {"fabricated": 1, "abstained": 9}


@pytest.mark.parametrize(("which", "viewport"), [("usual", None), ("crowd", None), ("crowd", PHONE)])
def test_no_labels_collide(pages, visit, which, viewport):
    plots = visit(pages[which], viewport=viewport).locator(".plots svg").all()
    assert len(plots) == 4
    for plot in plots:
        boxes = plot.locator("text").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        for one, other in combinations(boxes, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 1


@pytest.mark.parametrize("which", ["crowd", "markup"])
def test_a_phone_never_scrolls_sideways(pages, visit, which):
    page = visit(pages[which], viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    follow(page, page.locator(".board td.found a").first)
    assert page.locator("#case").evaluate("each => each.scrollWidth") <= PHONE["width"]


def test_plots_follow_the_theme(pages, visit):
    page = visit(pages["usual"], color_scheme="dark")

    def brightness():
        fill = page.locator(".plots a text").first.evaluate("each => getComputedStyle(each).fill")
        return int(re.search(r"\d+", fill)[0])

    assert brightness() > 200
    page.click("#theme")
    assert brightness() < 60
