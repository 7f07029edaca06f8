# /// script
# dependencies = ["langextract[openai]==1.7.1"]
# ///
"""LangExtract with one extraction class for each field, on a model that you name."""

from typing import Any

import langextract as lx

import twinbench

REVISION = 1
TAKES_MODEL = True
TAKES_SETTINGS = {"input": "html"}


def extract(request: twinbench.Request, model: Any, input: str) -> Any:
    # LangExtract has no prompt of its own. Its docs have the user ask for exact text.
    lines = ["Extract these fields. Use exact text for extractions. Do not paraphrase."]
    lines += [f"- {field.name}: {field.description}" for field in request.fields]
    classes = [lx.schema.extraction_item_schema(field.name) for field in request.fields]
    connection = {"base_url": model.base_url, "api_key": model.api_key}
    try:
        result = lx.extract(
            getattr(request, input),
            prompt_description="\n".join([*lines, request.instruction or ""]).strip(),
            output_schema=lx.schema.extractions_schema(*classes),
            config=lx.factory.ModelConfig(model.name, provider="openai", provider_kwargs=connection),
            # By default, a reply that cannot be read would look like a page with nothing on it.
            resolver_params={"suppress_parse_errors": False},
            show_progress=False,
        )
    except lx.resolver.ResolverParsingError as error:
        return twinbench.Reply(details={"unparsed": str(error)})
    # As its docs advise, an extraction counts only if it was found in the text. No extraction means missing.
    found = {
        each.extraction_class: each.extraction_text for each in result.extractions[::-1] if each.char_interval
    }
    return {field.name: found.get(field.name) for field in request.fields}
