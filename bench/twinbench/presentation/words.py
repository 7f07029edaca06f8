"""Wording that needs no statistics, so that quick commands stay quick."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
