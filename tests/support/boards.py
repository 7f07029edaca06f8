"""A plain suite and scriptable extractors, for runs whose every outcome is known in advance."""

import json
import re

import twinbench
from twinbench import Field, Pair, Reply, Suite

TRUTH, DECOY = "$10.00", "$99.00"


def plain_suite(traps=20, pairs=1, unscored=0, *, real=False, name="plain"):
    """Trap n has the page type "even" or "odd". The last `unscored` traps ask for a "fee"."""
    made, pages = [], {}
    for trap in range(traps + unscored):
        field = "price" if trap < traps else "fee"
        for number in range(pairs):
            page = (
                f"<html><body><h1>Item {trap}.{number} of {name}</h1>\n<p>Was {DECOY}</p>\n{{}}</body></html>"
            )
            present, absent = (f"pages/{trap}-{number}-{side}.html" for side in "ab")
            pages |= {present: page.format(f"<p>Now {TRUTH}</p>\n"), absent: page.format("")}
            made.append(
                Pair(
                    id=f"t{trap}-{number}",
                    page_type="odd" if trap % 2 else "even",
                    trap=f"t{trap}",
                    field=field,
                    type="money",
                    truth=TRUTH,
                    decoy=DECOY,
                    scored=trap < traps,
                    present=present,
                    absent=absent,
                    fields=(Field(field, "money", "The amount"), Field("title", "text", "The title")),
                    kind="stale" if trap < 5 else "near",
                    real=real,
                )
            )
    return Suite(name, 1, tuple(made), pages)


def trap_of(request):
    return int(re.search(r"Item (\d+)", request.html)[1])


def is_present(request):
    return TRUTH in request.html


def answer(request, value, **facts):
    return Reply(json.dumps({request.fields[0].name: value, "title": "Item"}), **facts)


def scripted(name, fooled=0, *, untold=None, misses=0, garbage=0, fails=0, cost=None, **traits):
    """An extractor that errs on the first few traps. `fooled` is with an instruction; `untold` is without.

    `garbage` and `fails` are on absent twins. `traits` override the Runner's attributes.
    """

    async def extract(self, request):
        trap = trap_of(request)
        if is_present(request):
            return answer(request, None if trap < misses else TRUTH, cost_usd=cost)
        if trap < fails:
            raise twinbench.Failure("the service is down")
        if trap < garbage:
            return Reply("I would rather not say.", cost_usd=cost)
        limit = fooled if request.instruction or untold is None else untold
        return answer(request, DECOY if trap < limit else None, cost_usd=cost)

    usual = {"kind": "model", "schema_mode": "prompt"} if untold is not None else {"conditions": ("none",)}
    runner = type(re.sub(r"\W", "", name)[:20], (twinbench.Runner,), {"extract": extract, **usual, **traits})
    return {"use": runner, "name": name}


def run(out, *extractors, suite=None, **options):
    return twinbench.run(extractors, suite=suite or plain_suite(), out=out, **options)
