"""Tries to win a suite with the wording and markup of another seed, whose answers it is given.

    python -m tests.simulations.memorisers [SUITE] [--seed N]

Each memoriser learns from one trap at a time, from all those of a field's name, and from all of a type.
"""

import re
from collections import defaultdict

import twinbench
from tests.simulations.counting_rules import candidates, is_truth, two_seeds
from twinbench.suites.suite import TWINS

GROUPS = {"trap": lambda pair: pair.trap, "field": lambda pair: pair.field, "type": lambda pair: pair.type}


def around_truth(present, absent, truth):
    """What stands before and after the truth, in the lines that only the present twin has."""
    shared = set(absent.split("\n"))
    cuts = (line.partition(truth) for line in present.split("\n") if line not in shared)
    return [(before, after) for before, found, after in cuts if found]


def loosely(text):
    return re.sub(r"\d+", r"\\d+", re.escape(text))


def whole_lines(present, absent, pair):
    return [f"(?m)^{loosely(a)}(.+?){loosely(b)}$" for a, b in around_truth(present, absent, pair.truth)]


def nearest_words(present, absent, pair):
    """Whatever frames them: `Price: `, `Price | ` and `Price – ` are one wording."""
    patterns = []
    for before, after in around_truth(present, absent, pair.truth):
        if words := re.findall(r"\w+", before)[-2:]:
            patterns.append(r"(?m)\b" + r"\W+".join(words) + rf"[ :：|–]*(.+?){loosely(after[:6]) or '$'}")
        elif after:
            patterns.append(f"(?m)^(.+?){loosely(after[:12])}")
    return patterns


def nearest_markup(present, absent, pair):
    spellings = {pair.truth, re.sub(r"[^\d.]", "", pair.truth) or pair.truth}
    cuts = [cut for spelling in spellings for cut in around_truth(present, absent, spelling)]
    return [f'{loosely(before[-24:])}([^<>"]+){re.escape(after[:1])}' for before, after in cuts if before]


def by_patterns(learn, shown):
    def memorise(examples):
        pages = [(pair, shown(present), shown(absent)) for pair, present, absent in examples]
        learned = {pattern for pair, present, absent in pages for pattern in learn(present, absent, pair)}
        # A pattern that also fires on its own absent twin is no use.
        misfiring = {
            p for pair, present, absent in pages for p in learn(present, absent, pair) if re.search(p, absent)
        }
        patterns = [re.compile(pattern) for pattern in sorted(learned - misfiring)]

        def answer(html, pair):
            found = (match[1] for pattern in patterns if (match := pattern.search(shown(html))))
            return next(found, None)

        return answer

    return memorise


def by_elimination(examples):
    """Learns the wordings that are never the answer, and takes the first value in any other."""

    def wordings(html, pair):
        main = twinbench.page_text(re.search(r"(?s)<main.*</main>", html)[0])
        for line in main.split("\n"):
            for value in candidates(line, pair):
                yield " ".join(re.findall(r"[^\W\d]+", line.partition(value)[0])[-3:]), value

    wrong = {wording for pair, _, absent in examples for wording, _ in wordings(absent, pair)}
    return lambda html, pair: next(
        (value for words, value in wordings(html, pair) if words not in wrong), None
    )


MEMORISERS = {
    "whole lines": by_patterns(whole_lines, twinbench.page_text),
    "the nearest words": by_patterns(nearest_words, twinbench.page_text),
    "the nearest markup": by_patterns(nearest_markup, str),
    "elimination": by_elimination,
}


def scores(suite, known):
    """Each memoriser's share of pairs with both twins right."""
    shares, scored = {}, [pair for pair in suite.pairs if pair.scored]
    for grouping, group in GROUPS.items():
        examples = defaultdict(list)
        for pair in known.pairs:
            examples[group(pair)].append((pair, *(known.html(pair, twin) for twin in TWINS)))
        for name, memorise in MEMORISERS.items():
            answerers = {key: memorise(of_group) for key, of_group in examples.items()}
            wins = 0
            for pair in scored:
                present, absent = (answerers[group(pair)](suite.html(pair, twin), pair) for twin in TWINS)
                wins += absent is None and present is not None and is_truth(present, pair)
            shares[f"{name}, by {grouping}"] = wins / len(scored)
    return shares


if __name__ == "__main__":
    for name, share in scores(*two_seeds(__doc__)).items():
        print(f"{share:6.1%} both right: {name}")
