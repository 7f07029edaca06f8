"""Text on which a careless parser takes quadratic time, by its length in characters."""

TRUTHS = {
    "text": "Larkspur Hall",
    "person": "Ilka Vornholt",
    "money": "$379.00",
    "date": "March 18, 2021",
    "duration": "1 hr 15 min",
    "number": "1,204",
    "email": "help@fernwick.example",
    "phone": "(202) 555-0143",
    "url": "https://fernwick.example/apply",
}


def _repeating(*pieces, start=""):
    return {
        start + piece: lambda length, piece=piece: start + piece * (length // len(piece)) for piece in pieces
    }


HARD_REPLIES = _repeating(
    "{", "}", "[", "[ ", "{}", '{"a":', '{"a":1}', "{'", '"', "\\", "<think>", "</think>", " "
)
HARD_REPLIES |= _repeating('{"</think>', "{/*", "<a", '{"a"}') | _repeating(
    ",", ", //", "a", " ", start='{"x":'
)
HARD_PAGES = _repeating(
    "1", "1,", "1 ", "1-", "1.1", "$", "a", "a.", "a@", "A ", "/a(", "万", "一", "1:", " ", "("
)
