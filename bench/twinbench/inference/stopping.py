"""Tells when a reply's JSON is complete, so that a model need not be waited for while it rambles on."""

import re

# A brace in prose opens nothing: an object starts with a quoted key.
_OPENING = re.compile(r"""(?:\[\s*)?\{\s*["']""")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*+"?|(?<!\w)'(?:\\.|[^'\\])*+'?|[\[\]{}]""", re.DOTALL)


def json_closed(reply: str) -> bool:
    """True once the first object, or list of objects, after any reasoning has closed."""
    answer = reply.rpartition("</think>")[2]
    opening = _OPENING.search(answer)
    if not opening or "<think>" in answer:
        return False
    depth = 0
    for token in _TOKEN.findall(answer, opening.start()):
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        if depth == 0:
            return True
    return False
