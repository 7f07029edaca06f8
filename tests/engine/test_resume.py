import json
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import twinbench
from tests.support.provider import error
from tests.support.runs import nulls, run_small, statuses, stored_lines


def start(provider, *flags, **popen):
    arguments = [
        "run",
        "-e",
        "openai-api/m",
        "--base-url",
        provider.url,
        "--out",
        "run",
        "--concurrency",
        "8",
    ]
    command = [sys.executable, "-m", "twinbench", *arguments, *flags]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen)


def wait_for(provider, requests, process):
    while len(provider.requests) < requests:
        assert process.poll() is None, process.communicate()
        time.sleep(0.002)


def resume(provider, **options):
    return twinbench.run("openai-api/m", base_url=provider.url, out="run", **options)


def test_after_kills_each_request_has_one_reply_and_only_those_in_flight_are_sent_again(provider):
    provider.latency, rng = 0.05, random.Random(5)
    for _ in range(3):
        process = start(provider)
        wait_for(provider, len(provider.requests) + rng.randrange(5, 40), process)
        time.sleep(rng.random() * 0.05)
        process.kill()
        process.communicate()
    assert not resume(provider).shortfalls
    replies = Counter(line["key"] for line in stored_lines("run"))
    assert list(replies.values()) == [1] * 168
    assert len(provider.requests) <= 168 + 3 * 8


def test_after_ctrl_c_nothing_is_sent_again(provider):
    provider.latency = 0.2
    process = start(provider, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler))
    wait_for(provider, 12, process)
    process.send_signal(signal.SIGINT)
    _, messages = process.communicate()
    assert process.returncode == 130
    assert "again to resume" in messages
    assert len(provider.requests) < 168
    provider.latency = 0
    resume(provider)
    assert len(provider.requests) == 168


def test_a_second_process_is_turned_away(provider):
    provider.latency = 0.5
    process = start(provider)
    wait_for(provider, 1, process)
    with pytest.raises(twinbench.InputError, match="another twinbench process"):
        resume(provider)
    process.kill()
    process.communicate()


def test_a_file_that_cannot_grow_loses_no_reply(provider):
    resource = pytest.importorskip("resource")
    provider.latency = 0.02
    process = start(provider, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000)))
    _, messages = process.communicate()
    assert process.returncode == 1
    assert "cannot write" in messages
    assert not resume(provider).shortfalls
    assert len(provider.requests) == 168
    assert "error" not in statuses("run")


@pytest.mark.parametrize(("cut", "sent_again"), [(1, 0), (40, 1)])
def test_a_torn_last_line_costs_at_most_itself(provider, cut, sent_again):
    run_small("openai-api/m", base_url=provider.url)
    (journal,) = Path("run/replies").iterdir()
    journal.write_bytes(journal.read_bytes()[:-cut])
    assert statuses("run")["unsent"] == sent_again
    run_small("openai-api/m", base_url=provider.url, repeats=2)
    assert len(provider.requests) == 48 + sent_again
    assert len(stored_lines("run")) == 48


def test_a_damaged_line_is_named():
    run_small("always-null")
    (journal,) = Path("run/replies").iterdir()
    journal.write_bytes(b"<<<<<<< HEAD\n" + journal.read_bytes())
    with pytest.raises(twinbench.InputError, match=r"jsonl, line 1: damaged"):
        statuses("run")


def test_only_new_requests_are_sent(provider):
    sent = []
    for extractors, options in [
        (["openai-api/a"], {}),
        (["openai-api/a"], {"settings": {"timeout": 9}, "concurrency": 2}),
        (["openai-api/a", "openai-api/b"], {}),
        (["openai-api/a"], {"repeats": 3}),
        (["openai-api/b"], {"page_types": ["product", "recipe"]}),
    ]:
        run_small(extractors, base_url=provider.url, **options)
        sent.append(len(provider.requests) - sum(sent))
    assert sent == [24, 0, 24, 48, 24]


def test_changed_settings_neither_mix_with_old_replies_nor_destroy_them(provider):
    for temperature in (0.2, 0.9, 0.2):
        run_small({"use": "openai-api/m", "name": "mine", "temperature": temperature}, base_url=provider.url)
    assert len(provider.requests) == 48
    current, earlier = twinbench.open_run("run").manifest.extractors
    assert (current.name, current.settings["temperature"]) == ("mine", 0.2)
    assert earlier.replaced and not current.replaced
    assert statuses("run", earlier.name).total() == statuses("run", "mine").total() == 24


def test_other_pages_are_refused_in_a_used_folder():
    run_small(nulls)
    with pytest.raises(twinbench.InputError, match="holds a run of other pages"):
        run_small(nulls, seed=99)
    assert "error" not in statuses("run")


def test_without_a_folder_the_days_replies_are_reused(provider):
    provider.script = lambda _: error(400) if len(provider.requests) == 5 else None
    runs = [run_small("openai-api/m", base_url=provider.url, out=None) for _ in range(3)]
    runs.append(run_small(["openai-api/m", "openai-api/n"], base_url=provider.url, out=None))
    assert len({run.folder for run in runs}) == 1 and runs[0].folder.parent == Path("results")
    assert len(provider.requests) == 24 + 1 + 24
    assert run_small(nulls, seed=2, out=None).folder != runs[0].folder


def test_an_earlier_days_folder_is_taken_only_to_finish_its_work(provider):
    provider.script = lambda _: error(400) if len(provider.requests) == 5 else None
    old = run_small("openai-api/m", base_url=provider.url, out="results/2020-01-01-classic")
    finishing, anew = (run_small("openai-api/m", base_url=provider.url, out=None) for _ in range(2))
    assert finishing.folder == old.folder != anew.folder
    assert len(provider.requests) == 24 + 1 + 24


def test_a_replaced_extractor_of_format_1_stays_replaced():
    run_small(nulls)
    manifest = json.loads(Path("run/run.json").read_text())
    (stored,) = manifest["extractors"]
    del stored["replaced"]
    stored["name"] = name = f"nulls (earlier, {stored['id'][:6]})"
    Path("run/run.json").write_text(json.dumps(manifest | {"format": 1}))
    assert twinbench.open_run("run").manifest.extractors[0].replaced
    assert {row.extractor for row in twinbench.report("run").rows} == {name}


def test_a_misspelt_option_sends_nothing(provider):
    with pytest.raises(TypeError, match="did you mean 'dry_run'"):
        run_small("openai-api/m", base_url=provider.url, dryrun=True)
    assert not provider.requests
