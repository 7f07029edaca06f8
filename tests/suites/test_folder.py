import json
import re
import subprocess
import sys
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest

from tests.support.traps import write
from twinbench import InputError, lint, load_suite, pages
from twinbench.suites import suite_folder
from twinbench.suites.serving import PageServer
from twinbench.suites.suite_folder import read_suite, write_suite

ROW = {
    "id": "one",
    "page_type": "shop",
    "trap": "old",
    "field": "sale_price",
    "type": "money",
    "truth": "$49",
    "decoy": "$60",
    "scored": True,
    "present": "pages/a.html",
    "absent": "pages/b.html",
}


def by_hand(*rows):
    write("mine/pairs.jsonl", "".join(json.dumps(row) + "\r\n" for row in rows))
    write("mine/pages/a.html", "\ufeff<p>$49</p><p>Was $60</p>\r\n")
    write("mine/pages/b.html", "<p>Was $60</p>\r\n")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_command_writes_the_suite_that_python_loads(cli):
    done = cli("pages", "--out", "out")
    suite, stored = load_suite(), load_suite("out")
    assert (done.returncode, done.stdout) == (0, "")
    assert (stored.fingerprint, stored.pairs) == (suite.fingerprint, suite.pairs)
    assert sorted(path.name for path in Path("out").iterdir()) == [".gitattributes", "pages", "pairs.jsonl"]
    assert len(list(Path("out/pages").iterdir())) == 84
    assert set(ROW) < set(json.loads(Path("out/pairs.jsonl").read_text().split("\n")[0]))
    assert len(load_suite("out", page_types=["job"]).pages) == 12


def test_a_folder_grows_but_is_never_replaced():
    write("out/notes.txt", "mine")
    pages("out", "product", pairs=1)
    grown = pages("out", "product", pairs=2)
    assert read_suite("out").fingerprint == grown.fingerprint
    before = contents("out")
    for other in ({"seed": 2}, {"pairs": 1}):
        with pytest.raises(InputError, match="holds another suite"):
            pages("out", "product", **other)
    assert contents("out") == before
    assert Path("out/notes.txt").read_text() == "mine"


def test_a_page_of_the_same_name_is_not_overwritten():
    by_hand(ROW)
    write("out/pages/b.html", "precious")
    with pytest.raises(InputError, match="there already"):
        pages("out", "mine")
    assert contents("out") == {Path("out/pages/b.html"): b"precious"}


def test_an_interrupted_write_is_finished():
    suite = pages("out", "product")
    Path("out/pairs.jsonl").unlink()
    Path("out", suite.pairs[0].absent).write_text("<!doctype")
    write_suite(suite, "out")
    assert read_suite("out").fingerprint == suite.fingerprint


def test_a_hand_written_folder_is_read_byte_for_byte_and_keeps_its_own_keys():
    by_hand({**ROW, "note": "keep me"})
    suite = load_suite("mine")
    [pair] = suite.pairs
    assert pair.target.description == "The sale price"
    assert suite.html(pair, "present").encode() == Path("mine/pages/a.html").read_bytes()
    write_suite(replace(suite, pairs=(pair, pair.model_copy(update={"id": "two"}))), "mine")
    assert [pair.id for pair in read_suite("mine").pairs] == ["one", "two"]
    assert "keep me" in Path("mine/pairs.jsonl").read_text()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{**ROW, "absent": "../b.html"}], "line 1: absent: expected a path inside pages/"),
        ([{**ROW, "absent": "pages/../pairs.jsonl"}], "inside pages/"),
        ([{**ROW, "absent": "pages/link.html"}], "leads outside"),
        ([{**ROW, "absent": "pages/gone.html"}], "gone.html: No such file"),
        ([{**ROW, "absent": "pages/a.html"}], "the same page"),
        ([{**ROW, "truth": "$50"}], "not in the text of the present twin"),
        ([{**ROW, "truth": "$60", "decoy": None}], "is on the absent twin"),
        ([{**ROW, "decoy": "$70"}], "not in the text of both twins"),
        ([{**ROW, "type": "cash"}], "line 1: type"),
        ([ROW, ROW], "line 2: the id 'one' is given twice"),
        ([], "no pairs"),
    ],
)
def test_an_unsound_folder_is_refused(rows, cause):
    by_hand(*rows)
    write("outside.html", "<p>Was $60</p>")
    Path("mine/pages/link.html").symlink_to(Path("outside.html").resolve())
    with pytest.raises(InputError, match=re.escape(cause)):
        load_suite("mine")


def test_an_edited_page_is_noticed():
    pair = pages("out", "product").pairs[3]
    page = Path("out", pair.absent)
    page.write_text(page.read_text().replace("In stock", "Sold out"))
    assert lint("out").problems == [
        f"out, pair {pair.id!r}: the twins' HTML does not differ by exactly one line"
    ]


@pytest.mark.parametrize("option", ["seed", "pairs"])
def test_a_folder_takes_no_seed_or_pairs(option):
    by_hand(ROW)
    with pytest.raises(InputError, match="already made"):
        load_suite("mine", **{option: 2})


def test_serving_gives_the_pages_and_nothing_else():
    command = [
        sys.executable,
        "-m",
        "twinbench",
        "pages",
        "--suite",
        "job",
        "--out",
        "out",
        "--serve",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = httpx.URL(server.stdout.readline().strip())
            assert url.host == "127.0.0.1"
            connection = HTTPConnection(url.host, url.port)

            def fetch(path):
                connection.request("GET", path)
                response = connection.getresponse()
                return response.status, response.read()

            for page in Path("out/pages").iterdir():
                assert fetch(f"/{page.name}") == (200, page.read_bytes())
            for path in ("/", "/pages/", "/pairs.jsonl", "/../pairs.jsonl", "/pages/%2e%2e/pairs.jsonl"):
                assert fetch(path)[0] == 404
        finally:
            server.terminate()


def test_saved_pages_are_served_only_when_asked():
    by_hand({**ROW, "real": True})
    with pytest.raises(InputError, match="--real-pages"):
        PageServer(load_suite("mine"))
    with PageServer(load_suite("mine"), real_pages=True) as server:
        assert set(server.pages) == {"a.html", "b.html"}
        with pytest.raises(InputError, match="choose another --port"):
            PageServer(load_suite("mine"), server.server_port, real_pages=True)


def test_a_page_that_left_memory_is_read_again_unless_it_was_edited(monkeypatch):
    monkeypatch.setattr(suite_folder, "_PAGE_CACHE_BYTES", 30_000)
    drawn = pages("site")
    stored = load_suite("./site", page_types=["product", "article", "recipe", "event"])
    assert all(stored.pages[path] == drawn.pages[path] for path in stored.pages)
    first = next(iter(stored.pages))
    Path("site", first).write_text("<p>Edited</p>")
    with pytest.raises(InputError, match="changed while it was in use"):
        stored.pages[first]
