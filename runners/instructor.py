# /// script
# dependencies = ["instructor==1.18.0"]
# ///
"""Instructor with a Pydantic model of the fields, on a model that you name."""

from typing import Any

import instructor
from instructor.core import IncompleteOutputException, InstructorRetryException

import twinbench

REVISION = 1
TAKES_MODEL = True
TAKES_SETTINGS = {"mode": "tools", "input": "html"}


def extract(request: twinbench.Request, model: Any, mode: str, input: str) -> Any:
    client = instructor.from_provider(
        f"openai/{model.name}",
        base_url=model.base_url,
        api_key=model.api_key,
        mode=instructor.Mode[mode.upper()],
    )
    # Instructor has no prompt of its own: it sends the schema, and the user writes the message.
    message = f"{getattr(request, input)}\n\nExtract the fields of the schema. {request.instruction or ''}"
    try:
        return client.create(
            response_model=twinbench.record_model(request.schema()),
            messages=[{"role": "user", "content": message.strip()}],
        )
    except (InstructorRetryException, IncompleteOutputException) as error:
        return twinbench.Reply(details={"unparsed": str(error)})
