"""Writes a small page type into the test's folder."""

from pathlib import Path

import yaml

TEMPLATE = """<html><head><title>{{ name }}</title></head><body>
<h1>{{ name }}</h1>
{% call field("answer") %}<p>Now {{ answer }}</p>{% endcall %}
{{ slot("end") }}
EXTRA
</body></html>
"""


def write_page_type(
    *, type="money", values=(), extra="", template=TEMPLATE, locale="en_US", about="The price", **trap
):
    """A page type `gadget` whose one trap, `old`, targets `answer`. Keywords replace the trap's keys."""
    trap = {
        "field": "answer",
        "kind": "stale",
        "why": "It is old.",
        "decoy": "was",
        "decoy_line": "<p>Was {{ was }}</p>",
        **trap,
    }
    file = {
        "locale": locale,
        "fields": {
            "name": {"type": "text", "description": "The name"},
            "answer": {"type": type, "description": about},
        },
        "values": {
            "name": "Widget",
            "answer": {"make": "money", "min": 100, "max": 400},
            "was": {"make": "money", "min": 500, "max": 900},
            **dict(values),
        },
        "traps": {"old": {key: value for key, value in trap.items() if value is not None}},
    }
    write("traps/gadget.yaml", yaml.safe_dump(file, sort_keys=False, allow_unicode=True))
    write("page_templates/gadget.html", template.replace("EXTRA", extra))


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8", newline="")
