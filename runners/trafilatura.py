"""The metadata that trafilatura reads from a page: its title, author, date and a few more."""

from typing import Any

from twinbench import Field, Request, Runner, schema_property

REVISION = 1

_ATTRIBUTES = {
    "name": "title",
    "author": "author",
    "datePublished": "date",
    "datePosted": "date",
    "description": "description",
    "publisher": "sitename",
    "articleSection": "categories",
    "category": "categories",
    "keywords": "tags",
    "license": "license",
    "image": "image",
}


def _attribute(field: Field) -> str | None:
    known = schema_property(field)
    return _ATTRIBUTES.get(known.name) if known else None


class Trafilatura(Runner):
    kind = "library"
    conditions = ("none",)
    free = True
    default_concurrency = 1

    def covers(self, field: Field) -> bool:
        return _attribute(field) is not None

    def extract(self, request: Request) -> dict[str, Any]:
        from trafilatura import extract_metadata

        # By default it passes over dates after today, so its answer would depend on the day of the run.
        metadata = extract_metadata(request.html, date_config={"max_date": "2100-01-01"})
        return {
            field.name: getattr(metadata, attribute) or None
            for field in request.fields
            if (attribute := _attribute(field))
        }
