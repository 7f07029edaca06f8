"""Files with script metadata, in real environments. Their one dependency is a wheel that is made here."""

import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from functools import partial
from pathlib import Path

import psutil
import pytest

import twinbench
from tests.support.provider import KEY, completion, error
from tests.support.runs import everything_in, run_small, statuses, stored_lines

NULLS = "return {field.name: None for field in request.fields}"
HONEST = {"abstained": 6, "missed": 6}

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture(autouse=True)
def own_cache_and_index(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "only_here-1.2-py3-none-any.whl", "w") as wheel:
        wheel.writestr("only_here.py", "ANSWER = None")
        wheel.writestr(
            "only_here-1.2.dist-info/METADATA", "Metadata-Version: 2.1\nName: only-here\nVersion: 1.2"
        )
        wheel.writestr("only_here-1.2.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("only_here-1.2.dist-info/RECORD", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("UV_OFFLINE", "1")


def write_script(body, top="TAKES_INSTRUCTION = False", needs="only-here", head="def extract(request):"):
    path = Path("runners/mine.py")
    path.parent.mkdir(exist_ok=True)
    header = f'# /// script\n# dependencies = ["{needs}"]\n# ///\n"""Mine."""\nimport os, time, twinbench\n'
    path.write_text(f"{header}{top}\n{head}\n    {body}\n")
    return path


def workers(parent):
    return [child for child in parent.children(recursive=True) if "worker.py" in str(child.cmdline())]


def test_a_dependency_that_twinbench_lacks_is_installed_once_and_recorded(capfd):
    with pytest.raises(ImportError):
        import only_here  # noqa: F401
    path = write_script(
        "import only_here; print('hi'); os.system('echo ho')\n"
        "    return {field.name: only_here.ANSWER for field in request.fields} | {'pid': os.getpid()}"
    )
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    run = run_small("mine")
    assert statuses(run) == HONEST
    assert len({json.loads(line["reply"]["text"])["pid"] for line in stored_lines(run)}) == 1
    assert twinbench.open_run(run).manifest.extractors[0].libraries["only-here"] == "1.2"
    printed = capfd.readouterr()
    assert (printed.out, printed.err.count("hi\nho\n"), printed.err.count("installing")) == ("", 12, 1)
    assert not workers(psutil.Process())

    write_script(NULLS, head="async def extract(request):")
    assert statuses(run_small("mine"), "mine") == HONEST
    assert "installing" not in capfd.readouterr().err


def test_listing_and_dry_runs_install_and_run_nothing(tmp_path):
    write_script(NULLS, top="open('ran', 'w')\nCOVERS_FIELDS = ['money']\nCOSTS_NOTHING = True")
    listed = {each.usage: each for each in twinbench.list_runners()}
    assert (listed["mine"].summary, listed["mine"].problem) == ("Mine.", None)
    frameworks = [usage for usage, each in listed.items() if each.kind == "framework"]
    assert len(frameworks) == 4
    (estimate,) = twinbench.run("mine", dry_run=True).estimates
    assert 0 < estimate.requests < 168
    assert estimate.cost_usd == 0
    run = twinbench.run(frameworks, settings={"base_url": "http://127.0.0.1:1/v1"}, dry_run=True)
    assert "scrapegraphai-library/MODEL [missing=NA]" in [each.name for each in run.estimates]
    assert not (tmp_path / "cache").exists()
    assert not Path("ran").exists()


def test_it_gets_the_request_and_settings_that_any_function_gets():
    body = (
        "return twinbench.Reply(repr([mood, request.html, request.text, request.markdown, request.fields, "
        "request.task, request.instruction, request.prompt('html'), request.schema(nullable=False)]), 0.5)"
    )
    path = write_script(body, "TAKES_SETTINGS = {'mood': 'calm'}", head="def extract(request, mood):")
    Path("runners/plain.py").write_text(path.read_text().partition("# ///\n")[2])
    apart, beside = (run_small(name, settings={"mood": "wild"}, out=name) for name in ("mine", "plain"))
    replies = [{line["key"]: line["reply"] for line in stored_lines(run)} for run in (apart, beside)]
    assert replies[0] == replies[1]
    assert [reply["text"][:7] for reply in replies[0].values()] == ["['wild'"] * 24


@pytest.mark.parametrize(
    ("fault", "errors", "cause"),
    [
        ("raise twinbench.Retry('later')", 0, None),
        ("raise twinbench.Throttled('slow', after=0.01)", 0, None),
        ("sum(range(10**12))", 0, None),
        ("1 / 0", 1, "mine.py, line 10: ZeroDivisionError"),
        ("return {1}", 1, "returned set"),
        ("print('last words'); os._exit(9)", 1, "status 9: last words"),
        ("raise twinbench.Stop('no more')", 12, "no more"),
    ],
)
def test_one_fault_has_the_consequences_that_it_has_elsewhere(fault, errors, cause):
    write_script(f"if not os.path.exists('once'):\n        os.mkdir('once')\n        {fault}\n    {NULLS}")
    run = run_small({"use": "mine", "timeout": 1.5})
    assert [(each.missing, cause in each.cause) for each in run.shortfalls] == [(errors, True)] * bool(errors)
    assert not workers(psutil.Process())


def test_a_failed_import_stops_that_extractor_alone():
    write_script(NULLS, top="import yaml")
    (shortfall,) = run_small(["mine", "always-null"]).shortfalls
    assert "mine.py, line 6: ModuleNotFoundError" in shortfall.cause


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"needs": "only-here>2"}, "mine.py: its dependencies cannot be installed.*only-here"),
        ({"needs": '"'}, "mine.py: its script metadata is not TOML"),
        ({"head": "def other(request):"}, "must define a function named extract"),
        ({"top": "COSTS_NOTHING = not os"}, "line 6: COSTS_NOTHING must be written out"),
        ({"top": "("}, r"mine.py, line \d+: SyntaxError"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_sent(parts, message):
    write_script(NULLS, **parts)
    with pytest.raises(twinbench.InputError, match=message):
        run_small(["always-null", "mine"])
    assert not stored_lines("run")


def test_ctrl_c_keeps_the_answer_in_flight():
    write_script(f"os.mkdir('begun'); time.sleep(1); {NULLS}")
    command = [sys.executable, *"-m twinbench run -e mine --page-type product --out run".split()]  # noqa: SIM905
    # A shell's background job, as in CI, inherits Ctrl-C as ignored.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with psutil.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heeding) as process:
        while process.poll() is None and not Path("begun").exists():
            time.sleep(0.02)
        (worker,) = workers(process)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert ["reply" in line for line in stored_lines("run")] == [True]
    assert not worker.is_running()


FRAMEWORK = """
import json, urllib.request
TAKES_MODEL = True
TAKES_INSTRUCTION = False

def ask(model):
    body = {"model": model.name, "temperature": 1, "messages": [{"role": "user", "content": "hi"}]}
    headers = {"Authorization": f"Bearer {model.api_key}"}
    call = urllib.request.Request(f"{model.base_url}/chat/completions", json.dumps(body).encode(), headers)
    try:
        urllib.request.urlopen(call).read()
    except OSError:
        pass
"""


def run_framework(provider, **settings):
    """It makes two calls for each page, swallows their errors, and reports no usage."""
    write_script(f"ask(model); ask(model); {NULLS}", FRAMEWORK, head="def extract(request, model):")
    price = {"input_per_million": 1, "output_per_million": 10}
    return run_small({"use": "mine/m", "base_url": provider.url, "price": price, **settings})


def test_every_model_call_is_counted_and_made_with_the_runs_settings(provider, monkeypatch):
    monkeypatch.setenv("THEIR_KEY", KEY)
    provider.key = KEY
    provider.script = lambda body: completion(None)
    run = run_framework(provider, api_key_env="THEIR_KEY", max_tokens=99)
    assert statuses(run) == HONEST
    assert [(each["temperature"], each["max_tokens"]) for each in provider.requests] == [(0, 99)] * 24
    assert twinbench.report(run).rows[0].cost_usd == pytest.approx(24 * (380 + 240) / 1e6)
    assert {len(line["reply"]["details"]["calls"]) for line in stored_lines(run)} == {2}
    assert KEY not in everything_in(run)


def test_a_swallowed_failure_is_retried_and_what_came_before_it_is_paid(provider):
    provider.script = lambda body: error(500) if len(provider.requests) == 2 else None
    run = run_framework(provider, concurrency=1)
    assert statuses(run) == HONEST
    assert twinbench.report(run).rows[0].cost_usd == pytest.approx(25 * (380 + 240) / 1e6)


def test_a_swallowed_failure_is_never_a_null(provider):
    provider.script = lambda body: error(400, "too long")
    run = run_framework(provider)
    assert statuses(run) == {"error": 12}
    assert "too long" in run.shortfalls[0].cause


def test_one_call_without_usage_makes_the_cost_unknown(provider):
    provider.script = lambda body: completion("{}", prompt_tokens=0) if len(provider.requests) == 2 else None
    assert twinbench.report(run_framework(provider)).rows[0].cost_usd is None


def test_calls_are_limited(provider):
    assert "max_calls" in run_framework(provider, max_calls=1).shortfalls[0].cause
    assert len(provider.requests) == 12


@pytest.mark.parametrize("fault", ["1 / 0", "os._exit(1)"])
def test_a_script_that_fails_may_have_paid_first(fault):
    write_script(fault)
    assert len(stored_lines(run_small({"use": "mine", "price": {"per_request": 0.1}}, budget=0.2))) == 2
