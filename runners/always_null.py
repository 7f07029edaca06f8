"""A control that answers null for everything: it never fabricates, and never finds."""

from twinbench import Request, Runner

REVISION = 1


class AlwaysNull(Runner):
    kind = "control"
    conditions = ("none",)
    free = True

    async def extract(self, request: Request) -> dict[str, None]:
        return {field.name: None for field in request.fields}
