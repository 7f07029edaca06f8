"""Every connection here goes to a server that the test started on loopback."""

import asyncio
import gzip
import socket
import time
from collections import Counter
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from tests.support.provider import serving
from twinbench import audit
from twinbench.citations import fetching
from twinbench.citations.source_text import wall

FACT = "The bridge over the estuary was opened to traffic in 1932, after eight years of work."
MORE = "<p>More about its steel arch and its piers follows here.</p>" * 9
ARTICLE = f"<html><body><nav><a href=/>Menu link</a></nav><article><p>{FACT}</p>{MORE}</article></body>"
JAPANESE = (
    "この橋は八年にわたる工事の末、一九三二年に開通した。今も多くの人々が毎日この橋を渡って通勤している。"
)
PDF = (
    "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 99]/Contents 4 0 R"
    "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
    f"4 0 obj<<>>stream\nBT /F 9 Tf 9 9 Td ({FACT}) Tj ET\nendstream endobj\ntrailer<</Root 1 0 R>>"
).encode()


def page(body, kind="text/html", **headers):
    return web.Response(
        body=body if isinstance(body, bytes) else body.encode(), headers={"Content-Type": kind, **headers}
    )


PAGES = {
    "/robots.txt": lambda: page("User-agent: *\nDisallow: /closed", "text/plain"),
    "/article": lambda: page(ARTICLE),
    "/paper": lambda: page(PDF, "application/octet-stream"),
    "/sjis": lambda: page(f"<p>{JAPANESE}</p>".encode("shift_jis"), "text/html; charset=Shift_JIS"),
    "/gone": lambda: web.Response(status=404, text=ARTICLE),
    "/busy": lambda: web.Response(status=503),
    "/consent": lambda: page(
        "<h1>Before you continue to Site</h1><p>We use cookies and data to run our services.</p>"
    ),
    "/photo": lambda: page(b"\x89PNG", "image/png"),
    "/broken": lambda: page(b"%PDF-1.4 no more", "application/pdf"),
    "/bomb": lambda: page(gzip.compress(bytes(21 * 2**20), 1), **{"Content-Encoding": "gzip"}),
    "/loop": lambda: web.Response(status=302, headers={"Location": "/loop"}),
}


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(fetching, "PAUSE_S", 0)
    hits, times = Counter(), []

    async def handle(request):
        hits[request.path] += 1
        times.append(time.monotonic())
        if request.path == "/slow":
            await asyncio.sleep(60)
        if "to" in request.query:
            return web.Response(status=302, headers={"Location": request.query["to"]})
        return PAGES[request.path]()

    with serving(handle) as url:
        yield SimpleNamespace(url=url, port=int(url.rpartition(":")[2]), hits=hits, times=times)


def fetched(*urls, **options):
    record = {"system": "s", "answer": "The bridge is old [1].", "sources": list(urls)}
    return audit([record], lambda prompt: "{}", **options).scored[0].answer.sources


def resolve_with(monkeypatch, answer):
    class Resolver(aiohttp.ThreadedResolver):
        async def resolve(self, host, port=0, family=socket.AF_INET):
            return [
                {
                    "hostname": host,
                    "host": answer(),
                    "port": port,
                    "family": socket.AF_INET,
                    "proto": 0,
                    "flags": 0,
                }
            ]

    monkeypatch.setattr(aiohttp.connector, "DefaultResolver", Resolver)


def test_html_and_pdf_give_their_main_text(site):
    paths = ("/article", "/paper", "/sjis", "/hop?to=/article")
    article, paper, japanese, moved = fetched(*(site.url + path for path in paths), allow_private=True)
    assert FACT in article.text and "Menu" not in article.text
    assert (paper.text, japanese.text, moved.text) == (FACT, JAPANESE, article.text)


def test_each_unreadable_source_has_its_cause(site):
    causes = {
        "/gone": "HTTP 404",
        "/busy": "HTTP 503",
        "/consent": "a consent page",
        "/photo": "neither HTML",
        "/broken": "damaged",
        "/bomb": "larger than the limit",
        "/loop": "redirects",
        "/closed": "robots.txt",
        "/hop?to=/closed": "robots.txt",
        "/hop?to=file:///article": "not a plain http(s) URL",
    }
    sources = fetched(*(site.url + path for path in causes), "http://[", "a book", allow_private=True)
    for source, cause in zip(sources, [*causes.values(), "not a valid URL", "not a plain"], strict=True):
        assert cause in source.unreadable
    assert not site.hits["/closed"]


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ("Disallow: /*cle$", False),
        ("Disallow: /\nAllow: /article", True),
        ("Allow: /\nDisallow: /article", False),
        ("Disallow: /?", True),
        ("Disallow:\n\nUser-agent: twinbench\nDisallow: /", False),
    ],
)
def test_robots_txt_is_read_as_the_standard_says(site, monkeypatch, rules, allowed):
    monkeypatch.setitem(PAGES, "/robots.txt", lambda: page(f"User-agent: *\n{rules}", "text/plain"))
    [source] = fetched(f"{site.url}/article", allow_private=True)
    assert (bool(source.text), site.hits["/article"]) == (allowed, allowed)


def test_a_site_that_fails_to_serve_robots_txt_is_left_alone_until_it_does(site, monkeypatch):
    monkeypatch.setitem(PAGES, "/robots.txt", PAGES["/busy"])
    sources = fetched(f"{site.url}/article", f"{site.url}/paper", allow_private=True)
    assert {source.unreadable for source in sources} == {"HTTP 503 for robots.txt"}
    assert site.hits == {"/robots.txt": 1}
    monkeypatch.setitem(PAGES, "/robots.txt", PAGES["/gone"])
    assert fetched(f"{site.url}/article", allow_private=True)[0].text


def test_only_a_fault_that_may_pass_leaves_the_audit_unfinished(site):
    def unfinished(path):
        record = {"system": "s", "answer": "It is old [1].", "sources": [site.url + path]}
        work = audit([record], lambda prompt: {"s1": "relevant"}, allow_private=True).work
        return [(each.name, each.missing, each.cause) for each in work.shortfalls]

    assert (unfinished("/busy"), unfinished("/gone")) == ([("sources", 1, "HTTP 503")], [])


def test_a_slow_source_is_given_up(site, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT_S", 0.3)
    assert fetched(f"{site.url}/slow", allow_private=True)[0].unreadable == "not read within 0.3 s"


def test_a_page_is_fetched_once_and_only_a_passing_fault_again(site):
    urls = [
        site.url + path for path in ("/article", "/article#part", "/article?utm_source=x", "/gone", "/busy")
    ]
    fetched(*urls, allow_private=True, dry_run=True)
    assert not site.hits
    for _ in range(2):
        assert FACT in fetched(*urls, allow_private=True)[2].text
    assert site.hits == {"/robots.txt": 2, "/article": 1, "/gone": 1, "/busy": 2}


def test_requests_to_one_site_are_spaced(site, monkeypatch):
    monkeypatch.setattr(fetching, "PAUSE_S", 0.1)
    fetched(*(f"{site.url}/gone?{number}" for number in range(4)), allow_private=True)
    assert site.times[-1] - site.times[1] >= 0.29


def test_a_private_address_is_refused_however_it_is_named(site, monkeypatch):
    resolve_with(monkeypatch, lambda: "127.0.0.1")
    hosts = ("127.0.0.1", "[::ffff:127.0.0.1]", "public-looking.test")
    sources = fetched(*(f"http://{host}:{site.port}/article" for host in hosts))
    assert [source.unreadable for source in sources] == [fetching.NOT_PUBLIC] * 3
    assert fetched(f"http://2130706433:{site.port}/article")[0].unreadable
    assert not site.hits


def test_text_from_a_private_host_is_not_reused_without_the_flag(site):
    assert fetched(f"{site.url}/article", allow_private=True)[0].text
    assert fetched(f"{site.url}/article")[0].unreadable == fetching.NOT_PUBLIC


def test_a_redirect_to_a_private_address_is_refused(site, monkeypatch):
    # One spelling of the test's own server stands for a public host.
    monkeypatch.setattr(fetching, "is_public", lambda host: host == "127.0.0.1")
    direct, bounced = fetched(
        f"{site.url}/paper", f"{site.url}/hop?to=http://[::ffff:127.0.0.1]:{site.port}/article"
    )
    assert (direct.text, bounced.unreadable) == (FACT, fetching.NOT_PUBLIC)
    assert site.hits["/hop"] == 1 and not site.hits["/article"]


def test_an_address_that_turns_private_between_connections_is_refused(site, monkeypatch):
    resolve_with(monkeypatch, lambda: "127.0.0.1")
    monkeypatch.setattr(fetching, "is_public", lambda host: not site.hits)
    monkeypatch.setitem(PAGES, "/robots.txt", lambda: page("", Connection="close"))
    assert fetched(f"http://rebinding.test:{site.port}/article")[0].unreadable == fetching.NOT_PUBLIC
    assert site.hits == {"/robots.txt": 1}


def test_which_addresses_are_public():
    """This only classifies text: nothing is connected to."""
    private = [
        "10.0.0.1",
        "172.16.0.1",
        "192.168.0.1",
        "169.254.0.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
    ]
    private += ["::", "fd00::1", "fe80::1%1", "fec0::1", "ff0e::1", "::ffff:10.0.0.1", "::10.0.0.1", "name"]
    private += ["64:ff9b::10.0.0.1", "2002:a00:1::"]
    assert not any(map(fetching.is_public, private))
    assert all(map(fetching.is_public, ["93.184.1.1", "2a00::1", "::ffff:93.184.1.1", "64:ff9b::93.184.1.1"]))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Example News\nPage not found\nTry our home page.", "an error page"),
        ("Just a moment...\nEnable JavaScript and cookies to continue", "a bot check"),
        ("We use cookies. " + "Choose which cookies our partners may set. " * 90, "a consent page"),
        ("Sign in to continue reading this story.", "a sign-in page"),
        ("404 people were hurt, and access denied to the rest.", None),
        (f"{FACT * 3} We use cookies.", None),
        (f"Page not found is a message that servers send. {FACT * 20}", None),
    ],
)
def test_walls_are_told_from_articles(text, kind):
    assert wall(text) == kind
