import asyncio
import sys
from pathlib import Path

import psutil
import pytest
from aiohttp import web

import twinbench
from tests.support.boards import plain_suite
from tests.support.provider import KEY, serving
from tests.support.runs import everything_in, nulls, run_small, statuses, stored_lines
from twinbench.adapters import loader as loading

NULLS = "def extract(request):\n    return {field.name: None for field in request.fields}\n"
HONEST = {"abstained": 12, "missed": 12}

pytestmark = pytest.mark.usefixtures("quick_retries")


def write_runner(name, source):
    Path("runners").mkdir(exist_ok=True)
    Path("runners", f"{name}.py").write_text(source)


def names(run):
    return [extractor.name for extractor in twinbench.open_run(run).manifest.extractors]


@pytest.mark.parametrize(
    "source",
    [
        NULLS,
        f"async {NULLS}",
        f"\ufeff{NULLS}".replace("\n", "\r\n"),
        "import twinbench\nclass Mine(twinbench.Runner):\n"
        "    def extract(self, request):\n        return {field.name: None for field in request.fields}\n",
    ],
)
def test_a_file_in_runners_is_an_extractor(source):
    write_runner("my_scraper", source)
    assert statuses(run_small("my-scraper")) == HONEST


def test_a_runner_imports_the_users_modules_and_prints_beside_the_results(capsys):
    Path("my_own_library.py").write_text(NULLS)
    write_runner(
        "mine", "import my_own_library\ndef extract(r):\n    return print('hi') or my_own_library.extract(r)"
    )
    assert statuses(run_small("mine")) == HONEST
    assert not capsys.readouterr().out


def test_the_scaffold_runs_and_is_never_overwritten():
    twinbench.new_runner("mine")
    assert not {"error", "unusable"} & set(statuses(twinbench.run("mine", out="run")))
    with pytest.raises(twinbench.InputError, match="already"):
        twinbench.new_runner("mine")


def test_an_edited_runner_is_asked_again():
    for source in (NULLS, NULLS, NULLS.replace("None", "'x'")):
        write_runner("mine", source)
        run = run_small("mine")
    assert len(names(run)) == 2
    assert statuses(run, "mine") == {"fabricated": 12, "wrong": 12}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "mine.py, line 2: ZeroDivisionError"),
        ("return next(iter([]))", "mine.py, line 2: RuntimeError: StopIteration"),
        ("raise SystemExit(3)", "mine.py, line 2: SystemExit"),
        ("return None", "returned NoneType"),
    ],
)
def test_a_runners_fault_is_an_error_on_its_row(body, cause):
    write_runner("mine", f"def extract(request):\n    {body}\n")
    run = run_small(["mine", "always-null"])
    assert statuses(run, "mine") == {"error": 24}
    (shortfall,) = run.shortfalls
    assert cause in shortfall.cause


def test_list_shows_broken_and_clashing_files_beside_the_rest():
    write_runner("typo", "def extract(:\n")
    write_runner("firecrawl", NULLS)
    problems = {runner.usage: runner.problem for runner in twinbench.list_runners()}
    assert "typo.py, line 1: SyntaxError" in problems["typo"]
    assert "different files" in problems["firecrawl"]
    assert "OPENROUTER_API_KEY" in problems["openrouter/MODEL"]
    assert problems["always-null"] is None
    assert not run_small("always-null").shortfalls


def test_a_package_offers_a_runner(monkeypatch, tmp_path):
    Path("offered_scraper.py").write_text(NULLS)
    info = Path("offered-1.dist-info")
    info.mkdir()
    (info / "METADATA").write_text("Name: offered\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[twinbench.runners]\noffered = offered_scraper:extract\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(loading, "_offered", loading._offered.__wrapped__)
    assert statuses(run_small("offered")) == HONEST


def test_functions_run_inside_a_notebooks_event_loop():
    async def cell():
        return run_small(nulls)

    assert statuses(asyncio.run(cell()), "nulls") == HONEST


def test_closures_over_different_values_are_different_extractors():
    def answering(value):
        return lambda request: {field.name: value for field in request.fields}

    assert len(names(run_small([answering("a"), answering("b"), answering("a")]))) == 2


def program(source):
    Path("program.py").write_text(f"import json, sys, time\nrequest = json.load(sys.stdin)\n{source}\n")
    return {
        "use": "command",
        "command": [sys.executable, "-S", "program.py", "; echo $HOME"],
        "conditions": "with",
    }


def test_a_program_gets_json_and_no_shell():
    source = "assert sys.argv[1] == '; echo $HOME'\n"
    source += "print(json.dumps({f['name']: None for f in request['fields']}))"
    assert statuses(run_small(program(source))) == {"abstained": 6, "missed": 6}
    run = run_small(program("sys.exit('out of cheese')"))
    assert len(names(run)) == 2
    assert "exit status 1: out of cheese" in run.shortfalls[0].cause


def test_a_hung_program_is_killed():
    run = run_small({**program("time.sleep(60)"), "timeout": 0.3, "retries": 0})
    assert statuses(run) == {"error": 12}
    assert not [child for child in psutil.Process().children() if "program.py" in child.cmdline()]


def test_nulls_beside_a_services_error_are_errors_and_the_body_is_kept():
    async def service(request):
        nulls = {field["name"]: None for field in (await request.json())["want"]}
        return web.json_response({"meta": {"error": "upstream timeout"}, "data": nulls})

    with serving(service) as url:
        run = run_small({"use": "http", "url": url, "body": {"want": "{{ fields }}"}, "answer": "data"})
    assert statuses(run) == {"error": 12}
    assert all("upstream timeout" in line["billed"]["details"]["body"] for line in stored_lines(run))


def test_a_program_that_never_stops_writing_is_an_error():
    run = twinbench.run({"use": "command", "command": "yes"}, suite=plain_suite(traps=1), out="run")
    assert run.shortfalls[0].cause == "the reply is larger than the limit of 20 MB"


def test_an_http_service_from_settings_alone(monkeypatch):
    monkeypatch.setenv("MINE", KEY)
    received = []

    async def service(request):
        body = await request.json()
        received.append((request.headers["X-Key"], body))
        return web.json_response({"out": [{field["name"]: None for field in body["want"]}], "usd": 0.5})

    with serving(service) as url:
        extractor = {
            "use": "http",
            "url": url,
            "headers": {"X-Key": "${MINE}"},
            "body": {"page": "{{ html }}", "want": "{{ fields }}", "note": "Note: {{ instruction }}"},
            "answer": "out.0",
            "cost_usd": "usd",
        }
        hostile = '"}, ${MINE} {{ html }} \\'
        run = run_small(extractor, instructions={"own": hostile}, conditions=["own", "without"])
        assert statuses(run_small({**extractor, "answer": "nowhere"}, out="lost")) == {
            "error": 12,
            "unsent": 12,
        }
    assert statuses(run) == HONEST
    assert {(key, body["note"]) for key, body in received[:24]} == {
        (KEY, f"Note: {hostile}"),
        (KEY, "Note: "),
    }
    assert {body["page"] for _, body in received} == set(run.suite.pages.values())
    assert KEY not in everything_in(run)
