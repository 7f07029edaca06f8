"""Stored replies are reused only for the code and settings that gave them."""

import os
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import pytest

import twinbench
from tests.support.runs import run_small, statuses, stored_lines

EXTRACT = "def extract(request):\n    {}\n    return {{field.name: value for field in request.fields}}\n"
FABRICATING = {"fabricated": 12, "wrong": 12}
SETTINGS = {"value": None}


@pytest.fixture(autouse=True)
def own_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if name.startswith(("helper", "_helper", "shop")):
            del sys.modules[name]


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def rows(run):
    return len(twinbench.open_run(run.folder).manifest.extractors)


@pytest.mark.parametrize(
    ("top", "inside", "edited", "others"),
    [
        ("from helper import value", "pass", "helper.py", {}),
        ("", "from _helper import value", "runners/_helper.py", {}),
        ("from shop import value", "pass", "shop/deep.py", {"shop/__init__.py": "from .deep import value"}),
        ("import shop.deep", "value = shop.deep.value", "shop/deep.py", {}),
        ("import importlib", "value = importlib.import_module('hel' + 'per').value", "helper.py", {}),
        ("RULES = 'rules.txt'", "value = eval(open(RULES).read()[8:])", "rules.txt", {}),
        ("read_rules = lambda name: open(name).read()[8:]", "value = eval(read_rules('r.csv'))", "r.csv", {}),
        ("import glob", "value = eval(open(glob.glob('rules/*.txt')[0]).read()[8:])", "rules/a.txt", {}),
        ("import pathlib", "value = eval(next(pathlib.Path('r').iterdir()).read_text()[8:])", "r/a.txt", {}),
    ],
)
def test_editing_what_a_runner_loads_asks_again(top, inside, edited, others):
    write({"runners/mine.py": f"{top}\n{EXTRACT.format(inside)}", **others})
    for value, expected in (("None", 1), ("None", 1), ("'xy'", 2)):
        write({edited: f"value = {value}\n"})
        run = run_small("mine")
        assert rows(run) == expected
    assert statuses(run, "mine") == FABRICATING


def test_a_variable_counts_but_a_key_a_log_and_other_files_do_not(monkeypatch):
    inside = "os.environ['SHOP_API_KEY']; open('calls.txt', 'a').write('x'); value = os.getenv('ANSWER')"
    write({"runners/mine.py": f"import os\n{EXTRACT.format(inside)}"})
    for key in ("first-key", "second-key"):
        monkeypatch.setenv("SHOP_API_KEY", key)
        write({"unrelated.py": f"# {key}"})
        assert rows(run_small("mine")) == 1
    monkeypatch.setenv("ANSWER", "x")
    assert statuses(run_small("mine"), "mine") == FABRICATING


def answering(values, request):
    return {field.name: values["value"] for field in request.fields}


def from_a_global(request):
    return answering(SETTINGS, request)


class Scraper:
    def __init__(self, values):
        self.values = values

    def __call__(self, request):
        return answering(self.values, request)


@pytest.mark.parametrize(
    "make",
    [
        lambda values: lambda request: answering(values, request),
        lambda values: partial(answering, values),
        Scraper,
        lambda values: Scraper(values).__call__,
    ],
)
def test_functions_that_differ_by_a_dict_are_two_rows_and_each_resumes(make):
    for _ in range(2):
        run = run_small([make({"value": None}), make({"value": "x"})])
    assert len(stored_lines(run)) == 48
    assert statuses(run) == {**FABRICATING, "abstained": 12, "missed": 12}


def test_a_changed_global_asks_again(monkeypatch):
    run_small(from_a_global)
    monkeypatch.setitem(SETTINGS, "value", "x")
    assert statuses(run_small(from_a_global), "from_a_global") == FABRICATING


def test_what_cannot_be_known_is_asked_again_unless_a_version_vouches_for_it(capsys):
    cell, lock = {"value": None}, threading.Lock()
    exec(compile(EXTRACT.format("pass"), "<ipython-input-1>", "exec"), cell)

    def holding(request):
        return {"locked": lock.locked()}

    for _ in range(2):
        assert len(stored_lines(run_small([cell["extract"], holding], out="again"))) in (48, 96)
        vouched = run_small([cell["extract"], holding], settings={"version": 1})
    assert (len(stored_lines("again")), len(stored_lines(vouched))) == (96, 48)
    assert "extract: is asked afresh, since it has no source file" in capsys.readouterr().err


def test_a_scripts_function_keeps_its_id_from_one_process_to_the_next():
    script = "from twinbench.adapters.loader import find\nimport dataclasses, re\nWORDS = {'a', 'b', 'c'}\n"
    script += "@dataclasses.dataclass\nclass Rule:\n    pattern: object\nRULE = Rule(re.compile('a'))\n"
    script += "plugin = find(lambda request: (WORDS, RULE, re))\nprint(plugin.revision, plugin.doubt)\n"
    write({"script.py": script})
    printed = {
        subprocess.check_output([sys.executable, "script.py"], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(printed) == 1 and printed.pop().endswith(b" None\n")


def test_editing_a_file_that_a_flag_names_asks_again_but_a_log_does_not():
    write({"a.sh": "cat ${1#*=}; echo x >> ${2#*=}"})
    program = {"use": "command", "command": "sh a.sh --config=c.json --log=a.log", "conditions": "with"}
    for text, expected in (("{}", 1), ("{}", 1), ("[]", 2)):
        write({"c.json": text})
        assert rows(run_small(program)) == expected


def test_a_server_that_a_variable_names_is_not_mistaken_for_another(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    for path, folders in (("/a", 1), ("/a", 1), ("/b", 2)):
        for name in ("OPENAI_API_BASE", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, provider.url + path)
        run = run_small("openai/gpt-4o", conditions=["with"], out=None)
        assert len(provider.requests) == 12 * folders
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    with pytest.raises(twinbench.InputError, match="from another server"):
        run_small("openai/gpt-4o", out=run.folder)
