from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePosixPath

import pytest
from aiohttp import web

import twinbench
from tests.support import vendors
from tests.support.provider import serving
from tests.support.runs import everything_in, run_small, statuses
from tests.support.vendors import Firecrawl

pytestmark = pytest.mark.usefixtures("quick_retries")

MOCKS = {"firecrawl": Firecrawl, "scrapegraphai": vendors.ScrapeGraphAi, "scrapingbee": vendors.ScrapingBee}


@pytest.fixture
def start(monkeypatch):
    """Start a vendor and a host for the pages. Returns the vendor, and the options that point at both."""
    for name in ("FIRECRAWL_API_KEY", "SGAI_API_KEY", "SCRAPINGBEE_API_KEY"):
        monkeypatch.setenv(name, vendors.KEY)

    def begin(name, rewrite=str):
        pages = {PurePosixPath(path).name: html for path, html in twinbench.load_suite().pages.items()}

        async def host(request):
            return web.Response(
                text=rewrite(pages[request.path.removeprefix("/pages/")]), content_type="text/html"
            )

        mock = MOCKS[name]()
        base_url, site = (stack.enter_context(serving(handler)) for handler in (mock.handle, host))
        return mock, {"base_url": base_url, "public_url": f"{site}/pages/"}

    with ExitStack() as stack:
        yield begin


def credits(run):
    return sum(case.entry.credits or 0 for case in twinbench.open_run(run).cases() if case.entry)


@pytest.mark.parametrize(("name", "each"), [("firecrawl", 5), ("scrapegraphai", 5), ("scrapingbee", 6)])
def test_classic_runs_within_the_contract(start, name, each):
    mock, options = start(name)
    run = twinbench.run({"use": name, "price": {"per_credit": 0.001}}, out="run", **options)
    assert statuses(run) == {"abstained": 42, "missed": 42}
    assert {asked["html"] for asked in mock.requests} == set(run.suite.pages.values())
    assert credits(run) == 84 * each
    cases = list(twinbench.open_run(run).cases())
    assert sum(case.entry.cost_usd for case in cases) == pytest.approx(0.084 * each)
    assert {case.condition for case in cases} == {"with"}
    assert not any(case.decoy_lost for case in cases)
    assert vendors.KEY not in everything_in(run)


@pytest.mark.parametrize("by_url", [False, True])
def test_firecrawl_is_given_a_fair_test(start, by_url):
    mock, options = start("firecrawl")
    run_small({"use": "firecrawl", "by_url": by_url}, **options)
    assert len(mock.requests) == 12
    for asked in mock.requests:
        assert asked["onlyMainContent"] is False
        assert all("null" in field["type"] for field in asked["schema"]["properties"].values())
        assert (
            (asked["maxAge"], asked["storeInCache"]) == (0, False)
            if by_url
            else asked["filename"] == "page.html"
        )


def test_a_field_that_firecrawl_would_delete_is_still_asked(start):
    _, options = start("firecrawl")
    suite = twinbench.load_suite(page_types=["product"])
    fields = (twinbench.Field("format", "text", "The binding"),)
    pairs = tuple(
        pair.model_copy(update={"field": "format", "type": "text", "fields": fields}) for pair in suite.pairs
    )
    run = twinbench.run("firecrawl", suite=replace(suite, pairs=pairs), out="run", **options)
    assert statuses(run) == {"abstained": 6, "missed": 6}


def test_a_decoy_that_the_vendor_never_read_is_noticed(start):
    mock, options = start("firecrawl")
    mock.fault = lambda _: Firecrawl.document(json={"price": None}, markdown="# Only a heading")
    assert all(case.decoy_lost for case in twinbench.open_run(run_small("firecrawl", **options)).cases())


def test_scrapingbee_gets_the_instruction_in_each_description(start):
    mock, options = start("scrapingbee")
    run_small("scrapingbee", conditions=["with", "without"], **options)
    told = [
        {"Do not guess" in rule["description"] for rule in asked["rules"].values()} for asked in mock.requests
    ]
    assert told.count({True}) == told.count({False}) == 12


def status(code, **headers):
    return lambda: web.json_response({"error": {"message": "no"}}, status=code, headers=headers)


@pytest.mark.parametrize(
    ("name", "fault", "outcome", "requests", "billed"),
    [
        (
            "firecrawl",
            lambda: Firecrawl.document(json=None, warning="JSON extraction failed: x"),
            "error",
            12,
            60,
        ),
        ("firecrawl", Firecrawl.document, "error", 12, 60),
        ("firecrawl", lambda: Firecrawl.document(404, json={"price": None}), "error", 12, 60),
        (
            "firecrawl",
            lambda: web.json_response({"success": False, "code": "SCRAPE_DNS_RESOLUTION_ERROR"}),
            "error",
            12,
            0,
        ),
        ("firecrawl", status(401), "error", 1, 0),
        ("firecrawl", status(402), "error", 1, 0),
        ("firecrawl", status(403), "error", 12, 0),
        ("firecrawl", status(413), "error", 12, 0),
        (
            "scrapegraphai",
            lambda: web.json_response({"json": None, "raw": '{"price": null}'}),
            "error",
            12,
            60,
        ),
        ("scrapegraphai", status(403), "error", 1, 0),
        ("scrapegraphai", status(402), "error", 1, 0),
        ("scrapegraphai", lambda: web.json_response({"detail": "no"}, status=422), "error", 12, 0),
        (
            "scrapingbee",
            lambda: web.Response(text="Sorry, couldn't get the response from AI"),
            "error",
            12,
            72,
        ),
        ("scrapingbee", status(401), "error", 1, 0),
        ("scrapingbee", status(404), "error", 12, 72),
        ("scrapingbee", status(400), "error", 12, 0),
    ],
)
def test_a_lasting_failure_is_never_a_null(start, name, fault, outcome, requests, billed):
    mock, options = start(name)
    mock.fault = lambda _: fault()
    run = run_small(name, **options)
    tried = min(requests, 12)
    assert statuses(run) == Counter({outcome: tried, "unsent": 12 - tried})
    assert (len(mock.requests), credits(run)) == (requests, billed)


@pytest.mark.parametrize("name", MOCKS)
def test_passing_failures_are_retried(start, name):
    mock, options = start(name)
    faults = {2: status(429, **{"Retry-After": "0.1"}), 4: status(500), 6: status(408), 8: status(503)}
    mock.fault = lambda number: faults[number]() if number in faults else None
    assert statuses(run_small(name, **options)) == {"abstained": 6, "missed": 6}


def test_no_credit_is_spent_on_a_host_that_changes_our_pages(start):
    mock, options = start("scrapingbee", rewrite=lambda html: html + "<script src=analytics.js></script>")
    with pytest.raises(twinbench.InputError, match="other bytes than our page"):
        run_small("scrapingbee", **options)
    with pytest.raises(twinbench.InputError, match="--public-url"):
        run_small("scrapingbee", base_url=options["base_url"])
    assert not mock.requests
