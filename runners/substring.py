"""Checks only that the value is on the page, in any spelling: catches inventions, but no decoy."""

from twinbench import Checker, Claim

REVISION = 3


class Substring(Checker):
    free = True

    async def check(self, claim: Claim) -> dict[str, str]:
        if claim.mentions:
            return {"verdict": "supported", "evidence": claim.line(claim.mentions[0])}
        if claim.may_be_reworded:
            return {"verdict": "unchecked", "reason": "the page may say so in other words"}
        return {"verdict": "unsupported", "reason": "the value is not on the page"}
