"""Makes a page of `wild`: rewords and moves the line, adds look-alikes, and puts a site around them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from markupsafe import Markup

from twinbench.suites.synthetic.drawing import Value
from twinbench.suites.synthetic.generators import draw_values, in_drawing_order, listed
from twinbench.suites.synthetic.invariants import refuse_traces, visible
from twinbench.suites.synthetic.measures import Money
from twinbench.suites.synthetic.rendering import LINE, Draft, Twins, trimmed
from twinbench.suites.synthetic.site import Site

# Each is a share of pairs, in percent.
_KEEPS_OWN_LINE, _SWAPPED, _ON_SALE, _ASKED_BRIEFLY = 20, 80, 40, 60
_LOOKALIKE_COUNTS = (0, 1, 1, 2, 2, 3, 4)
_OTHER_ITEMS = 14
_MARKUP_FACTORS = {"min": Decimal("1.15"), "max": Decimal("1.6"), "above": [], "below": [], "times": ["now"]}

_EITHER = re.compile("\x01(.*?)\x02(.*?)\x03", re.DOTALL)
_CLASS = re.compile(r"\bx--([a-z-]+)")


@dataclass(frozen=True, slots=True)
class Fact:
    """A value as a page states it: beside a label, or inside a phrase."""

    label: str = ""
    before: str = ""
    value: Value | None = None
    text: str = ""
    after: str = ""
    was: str = ""
    """A former price, struck out."""
    markup: str = ""
    """The trap's own line, which is shown in place of all else."""


@dataclass(frozen=True, slots=True)
class Row:
    present: Fact
    absent: Fact | None


class Facts:
    """The line, and the values that look like its truth. All take the same frames and places."""

    def __init__(self, draft: Draft, site: Site) -> None:
        self._draft, self._site, self._dice = draft, site, site.dice
        self._date_form = self._dice.pick(("long", "medium"))
        [self.truth] = listed(draft.values[draft.trap.entry.field])
        others = self._other_items()
        self.others = list({name: value for name, value in others[::2] if name}.items())
        """The names of other items like the page's own, each with its value of the field."""
        lookalikes = [
            self.stated(*each)
            for each in zip(
                self._lookalike_labels(), dict.fromkeys(value for _, value in others[1::2]), strict=False
            )
        ]

        self.wording = self._dice.pick(draft.trap.labels)
        self.line, place = self._line(lookalikes)
        self.rows: dict[str, list[Row]] = {"top": [], "own": [], "end": []}
        self.rows[place].append(self.line)
        places = ("top", "end") if draft.absent_line else ("top", "own", "end", place)
        for fact in lookalikes[: self._dice.pick(_LOOKALIKE_COUNTS)]:
            self.rows[self._dice.pick(places)].append(Row(fact, fact))

    def stated(self, wording: str, value: Value) -> Fact:
        phrase = wording if "_" in wording else self._draft.trap.wording.shown_as
        before, _, after = phrase.partition("_")
        text = getattr(value, self._date_form) if value._kind == "date" else str(value)
        return Fact("" if "_" in wording else wording, before, value, text, after)

    def former(self, price: Value) -> str:
        """A higher price to strike out, if the target is drawn as money."""
        generator = self._draft.trap.recipes[self._draft.trap.entry.field].generator
        if not (isinstance(generator, Money) and self._draft.trap.entry.field == "price"):
            return ""
        dice = replace(self._dice, key=f"{self._dice.key}/{price}", earlier={"now": price})
        return generator.model_copy(update=_MARKUP_FACTORS).make(dice)

    def _line(self, lookalikes: list[Fact]) -> tuple[Row, str]:
        draft, dice = self._draft, self._dice
        own = Fact(value=self.truth, text=draft.shown_truth, markup=draft.line)
        if draft.absent_line:
            return Row(own, Fact(markup=draft.absent_line)), "own"
        swap = lookalikes.pop() if lookalikes and dice.chance(_SWAPPED) else None
        if dice.chance(_KEEPS_OWN_LINE):
            return Row(own, swap), "own"
        fact = self.stated(self.wording, self.truth)
        # A slot was chosen to suit the trap's own sentence, and a bare value is clear only by the heading.
        places = ["top", *(() if draft.trap.entry.line_at else ("own", "own"))]
        place = dice.pick(places if self.wording == "_" else [*places, "end"])
        # These decoys may be a former price already, or a saving that would give the truth away.
        may_be_reduced = draft.trap.entry.kind not in ("stale", "near")
        if may_be_reduced and dice.chance(_ON_SALE) and (was := self.former(self.truth)):
            return Row(replace(fact, was=was), Fact(was=was)), place
        return Row(fact, swap), place

    def _lookalike_labels(self) -> list[str]:
        trap = self._draft.trap
        anywhere = filter(self._site.may_say, self._site.words.lookalikes.get(trap.target.type, []))
        # The site's own labels would have a long-dead painter sharing a link.
        borrowed = 0 if trap.entry.kind == "famous" and trap.wording.lookalikes else 2
        return self._dice.shuffled([*trap.wording.lookalikes, *self._dice.shuffled(anywhere)[:borrowed]])

    def _other_items(self) -> list[tuple[str, Value]]:
        """Drawn by the truth's own recipe, so that neither size nor form gives it away."""
        draft, trap = self._draft, self._draft.trap
        names = trap.page_type.file.wild.others
        recipes = in_drawing_order(trap.recipes | ({"": names} if names else {}), trap.entry.field, "")
        draw = partial(draw_values, recipes, locale=trap.page_type.file.locale, fill=draft.templates.text)
        items, own_page = [], draft.before + draft.absent_line + draft.after
        for number in range(_OTHER_ITEMS):
            drawn = draw(f"{draft.key}/other {number}")
            name, [value] = str(drawn.get("") or self._site.say("other")), listed(drawn[trap.entry.field])
            if value != self.truth or trap.target.type == "boolean":
                items.append(("" if name in own_page else name, value))
        return items


def surround(draft: Draft) -> Twins:
    site = Site(draft)
    facts, trap = Facts(draft, site), draft.trap
    context = {
        "site": site,
        "dice": site.dice,
        "facts": facts,
        "page": _parts(f"{draft.before}{LINE}\n{draft.after}"),
        "field": {"name": trap.entry.field, "type": trap.target.type, "labels": trap.labels},
        "schema": {"type": trap.page_type.file.wild.marked_up_as, "property": trap.wording.property},
        "lang": trap.page_type.language,
        "kind": trap.entry.kind,
        "line": {"place": LINE, "markup": draft.line},
        "twins": _twins,
    }
    both = _with_class_names(draft.templates.page("_site", context), site)
    present, absent = (trimmed(_EITHER.sub(side, both)) for side in (r"\1", r"\2"))
    if trap.target.type != "boolean":
        refuse_traces(facts.truth, absent, visible(absent))
    worded = trap.page_type.file.wild.fields.items() if site.dice.chance(_ASKED_BRIEFLY) else ()
    fields = draft.fields({name: site.dice.pick(wording.brief) for name, wording in worded if wording.brief})
    return draft.twins(present, absent, truth=facts.line.present.text, fields=fields, wild=True)


def _twins(caller: Callable[[str], str]) -> Markup:
    """`{% call(twin) twins() %}`: markup that is written once for each twin."""
    return Markup(f"\x01{caller('present')}\x02{caller('absent')}\x03")


def _parts(html: str) -> dict[str, str]:
    """The parts of any page, whether or not its template extends `_layout.html`."""

    def found(pattern: str, text: str) -> str:
        match = re.search(pattern, text, re.DOTALL | re.IGNORECASE)
        return match[1] if match else ""

    def inside(tag: str, text: str) -> str:
        return found(rf"<{tag}\b[^<>]*>(.*)</{tag}>", text)

    def as_text(markup: str) -> str:
        return " ".join(visible(markup).replace(LINE, "").split())

    head = inside("head", html) or found(r"(<title\b.*?</title>)", html)
    body = inside("body", html) or re.sub(
        r"(?i)</?(?:!doctype|html|head|body)\b[^<>]*>", "", html.replace(head, "", 1)
    )
    framed = re.fullmatch(
        r"(?s)\s*<header>(.*?)</header>\s*<main>(.*)</main>\s*<footer>(.*)</footer>\s*", body
    )
    header, main, footer = framed.groups() if framed else ("", body, "")
    markup = {"head": head, "header": header, "main": main, "footer": footer}
    return {
        **{name: Markup(part) for name, part in markup.items()},
        "name": as_text(found(r"<h1\b[^<>]*>(.*?)</h1>", main) or inside("title", head)),
        "owner": as_text(found(r'class="logo">(.*?)</', header)),
    }


def _with_class_names(html: str, site: Site) -> str:
    """Templates write `x--card`, and each site has its own name for it."""
    prefix, is_hashed = site["class_prefix"], site.dice.chance(40)
    names = {name: site["token"] if is_hashed else name for name in dict.fromkeys(_CLASS.findall(html))}
    return _CLASS.sub(lambda match: prefix + names[match[1]], html)
