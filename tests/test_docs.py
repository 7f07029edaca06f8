"""Runs the manual. A block marked `file=PATH` is written, and one marked `tested` is run, in page order."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web

from tests.support.provider import serving

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) (tested|file=\S+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


async def the_users_service(request):
    assert request.headers["Authorization"] == "Bearer the-users-key"
    body = await request.json()
    return web.json_response({"data": {"result": dict.fromkeys(body["schema"]["properties"])}})


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_the_examples_run(page, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("MY_SERVICE_KEY", "the-users-key")
    if "results/" in page.read_text("utf-8"):
        shutil.copytree(ROOT / "results", "results", ignore=shutil.ignore_patterns("2???-*"))
    with serving(the_users_service) as url:
        for language, mark, text in BLOCK.findall(page.read_text("utf-8")):
            if mark == "tested":
                command = [sys.executable, "-c", text] if language == "python" else ["bash", "-euc", text]
                done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
                assert done.returncode == 0, f"{text}\n{done.stderr}"
            else:
                path = Path(mark.removeprefix("file="))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text.replace("http://127.0.0.1:8080", url), encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
