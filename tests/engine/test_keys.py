"""No key reaches a file, a report or a message, and hiding keys changes no grade."""

import base64
import json
import sys
from pathlib import Path

import pytest
from aiohttp import web

import twinbench
from tests.support.provider import completion, serving
from tests.support.runs import everything_in, run_small, statuses, stored_lines

FORMATS = ("table", "md", "csv", "json", "html")


def planted(place):
    return f"PLANTED-{place}-7f3a9c"


async def echoing(request):
    """Repeats all that it was sent: in an answer, in an error, and in place of an answer."""
    heard = f"{request.rel_url} {dict(request.headers)} {await request.text()}"
    keys = " ".join(word for word in heard.replace("&", " ").split() if "PLANTED" in word)
    way = len(heard) % 3
    if way == 0:
        return web.json_response({"error": {"message": f"bad request: {keys}"}}, status=400)
    if "completions" in request.path:
        return completion(json.dumps({"price": keys}) if way == 1 else "", model=keys)
    return web.json_response({"out": {"price": keys} if way == 1 else None, "heard": keys})


def test_planted_keys_are_in_no_file_report_or_message(monkeypatch, capsys):
    for name in ("CREDENTIAL", "IN_HEADER", "IN_PATH", "IN_ARGUMENT", "IN_PARAMETER", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, planted(name))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    Path("program.sh").write_text('echo "usage: $@" >&2; exit 2\n')
    parameters = {
        "extra_headers": {"X-Team": planted("extra"), "X-Other": "${IN_PARAMETER}"},
        "aws_secret_access_key": planted("aws"),
        "user": planted("user"),
    }
    arguments = [planted("first"), "-p", planted("flag"), f"--login={planted('joined')}", "${IN_ARGUMENT}"]

    class OwnSettings(twinbench.Settings):
        access_token: str = ""
        login: str = ""

    class Own(twinbench.Runner):
        settings: OwnSettings

        def extract(self, request):
            raise ValueError(self.settings.access_token, self.settings.login)

    with serving(echoing) as url:
        service = {
            "use": "http",
            "url": f"{url}/hooks/{planted('path')}/${{IN_PATH}}",
            "headers": {
                "X-Auth": planted("header"),
                "X-Tenant": "Key ${IN_HEADER}",
                "Cookie": f"a={planted('c')}",
            },
            "query": {"accessKey": planted("query"), "u": planted("plain")},
            "body": {"page": "{{ html }}", "login": {"as": planted("body")}},
            "answer": "out",
        }
        models = [
            {
                "use": use,
                "base_url": f"{url}/{planted('base')}",
                "api_key_env": "CREDENTIAL",
                "parameters": parameters,
            }
            for use in ("openai-api/m", "openrouter/z/m", "openai/gpt-4o")
        ]
        program = {"use": "command", "command": ["sh", "program.sh", *arguments]}
        own = {"use": Own, "access_token": planted("own"), "login": planted("login")}
        extractors = [service, *models, program, own]
        run = run_small(extractors)
        dry = run_small(extractors, dry_run=True)
    shown = [twinbench.report(run, details=True).render(format) for format in FORMATS]
    everything = "".join([everything_in(run), *map(str, run.folder.rglob("*")), *shown, *capsys.readouterr()])
    everything += repr(run) + repr(dry)
    assert "PLANTED" not in everything
    assert everything.count("[key]") > 100
    assert "usage: [key] -p [key] --login=[key] [key]" in everything


def test_variables_reach_a_program_and_a_model(provider, monkeypatch):
    monkeypatch.setenv("WHO", "two words")
    run_small({"use": "openai-api/m", "parameters": {"user": "${WHO}"}}, base_url=provider.url)
    assert {sent["user"] for sent in provider.requests} == {"two words"}
    program = {"use": "command", "command": """printf '{"price": "%s"}' ${WHO}""", "conditions": "with"}
    assert {line["reply"]["text"] for line in stored_lines(run_small(program, out="p"))} == {
        '{"price": "two words"}'
    }
    monkeypatch.delenv("WHO")
    with pytest.raises(twinbench.InputError, match="needs the environment variable WHO"):
        run_small(program)


@pytest.mark.parametrize("variable", ["MODE", "MODE_KEY", "SERVICE_API_KEY"])
def test_hiding_keys_changes_no_grade(monkeypatch, variable):
    suite = twinbench.load_suite(page_types=["article"])
    answers = {}
    for pair in suite.pairs:
        answers[suite.html(pair, "present")] = {pair.field: pair.truth}
        answers[suite.html(pair, "absent")] = {pair.field: None}

    async def perfect(request):
        return web.json_response(answers[(await request.json())["page"]])

    with serving(perfect) as url:
        for number, value in enumerate(
            ["author", *{pair.field for pair in suite.pairs}, suite.pairs[0].truth]
        ):
            monkeypatch.setenv(variable, value)
            service = {"use": "http", "url": url, "body": {"page": "{{ html }}", "mode": f"${{{variable}}}"}}
            run = twinbench.run(service, suite=suite, out=f"run{number}")
            assert set(statuses(run)) == {"correct", "abstained"}


def test_a_variable_that_is_no_key_asks_again_and_a_new_key_does_not(monkeypatch):
    asked = []

    async def service(request):
        asked.append((await request.json())["model"])
        return web.json_response({"price": None})

    with serving(service) as url:
        body, headers = {"page": "{{ html }}", "model": "${MODEL}"}, {"Authorization": "Bearer ${MINE}"}
        for model, key in [("small", "key-one-1234"), ("small", "key-two-1234"), ("large", "key-two-1234")]:
            monkeypatch.setenv("MODEL", model)
            monkeypatch.setenv("MINE", key)
            run_small({"use": "http", "url": url, "body": body, "headers": headers})
    assert asked == ["small"] * 12 + ["large"] * 12


def test_a_proxy_without_a_scheme_works_and_its_password_is_never_shown(provider, monkeypatch, capsys):
    for name in ("NO_PROXY", "no_proxy", "HTTP_PROXY"):
        monkeypatch.delenv(name, raising=False)
    address = provider.url.removeprefix("http://").removesuffix("/v1")
    monkeypatch.setenv("http_proxy", f"me:{planted('proxy')}@{address}")
    assert not run_small("openai-api/m", base_url=provider.url).shortfalls
    assert all("Proxy-Authorization" in sent["headers"] for sent in provider.requests)
    monkeypatch.setenv("http_proxy", f"gopher://me:pw@{address}")
    with pytest.raises(twinbench.InputError, match="HTTP_PROXY is not an address") as refusal:
        run_small("openai-api/m", base_url=provider.url)
    assert "pw" not in str(refusal.value)
    assert "PLANTED" not in everything_in("run") + capsys.readouterr().err


def test_editing_a_module_that_a_program_imports_asks_again():
    Path("program.py").write_text("import helper\nprint(helper.ANSWER)\n")
    program = {"use": "command", "command": [sys.executable, "-SB", "program.py"], "conditions": "with"}
    for answer in ("{}", "{}", "[]"):
        Path("helper.py").write_text(f"ANSWER = '{answer}'\n")
        run = run_small(program)
    assert len(stored_lines(run)) == 24


def test_an_address_takes_variables_and_shows_its_ordinary_parts(monkeypatch):
    monkeypatch.setenv("HOOK_TOKEN", planted("hook"))
    login, paths = f"me:{planted('password')}", set()

    async def refusing(request):
        paths.add(request.path)
        return web.json_response({"error": f"no user {login}"}, status=400)

    with serving(refusing) as url:
        address = f"{url}/v1beta/gpt-4o-2024-08-06/${{HOOK_TOKEN}}"
        headers = {"Authorization": f"Basic {base64.b64encode(login.encode()).decode()}"}
        run = run_small({"use": "http", "url": address, "headers": headers, "body": {"page": "{{ html }}"}})
    assert paths == {f"/v1beta/gpt-4o-2024-08-06/{planted('hook')}"}
    assert run.shortfalls[0].name == address.removeprefix("http://")
    assert "PLANTED" not in everything_in(run)
