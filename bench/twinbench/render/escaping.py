"""Keeps text from users, pages and models as text, in each format."""

import re
from functools import lru_cache

import orjson

from twinbench.terminal import printable

_MARKDOWN = re.compile(
    r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])"  # inline markup; an underscore inside a word is none
    r"|:(?=//)|(?<=www)\.|\$(?=.*\$)"  # GitHub's bare links and formulas
    r"|#$"  # the end of a heading
)
_BLOCK_START = re.compile(r"^(\d*)([#+.)-])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# JSON allows these raw, and a terminal would obey them.
_RAW_CONTROLS = re.compile("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text)).translate(_ENTITIES)


def markdown_paragraph(text: str) -> str:
    """At the start of a line, more characters have a meaning: headings, rules and lists."""
    return _BLOCK_START.sub(r"\1\\\2", markdown_text(text))


def markdown_block(text: str) -> str:
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}text\n{printable(text)}\n{fence}"


def csv_cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return _csv_text(value) if isinstance(value, str) else value


@lru_cache(maxsize=4096)  # Most cells of a long export repeat.
def _csv_text(value: str) -> str:
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text.startswith("\t") else text


def json_text(data: object) -> str:
    text = orjson.dumps(data, option=orjson.OPT_INDENT_2).decode()
    return _RAW_CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
