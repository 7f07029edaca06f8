# /// script
# dependencies = [
#     "scrapegraphai==2.3.1; python_version >= '3.12'",
#     "scrapegraphai==1.76.0; python_version < '3.12'",
#     "langchain-community<0.4.2; python_version < '3.12'",
#     "litellm>=1.115",
# ]
# ///
"""The SmartScraperGraph of ScrapeGraphAI's open-source library, on a model that you name."""

import logging
import os
import sys
from importlib.metadata import distribution
from typing import Any

import twinbench

# Importing it writes an identifier into the home folder.
os.environ["HOME"] = os.environ["USERPROFILE"] = sys.prefix
os.environ["LANGSMITH_TRACING_V2"] = "false"

from langchain_core.exceptions import OutputParserException
from scrapegraphai.graphs import SmartScraperGraph
from scrapegraphai.telemetry import disable_telemetry

# Its telemetry holds the page, the prompt and the answer, and 1.76 ignores the variable that should stop it.
disable_telemetry()
# It would warn on every page that it takes an unknown model's context to be 8,192 tokens.
logging.disable(logging.WARNING)
# It would download a tokenizer, which litellm's package holds.
_TOKENIZERS = distribution("litellm").locate_file("litellm/litellm_core_utils/tokenizers")
os.environ["TIKTOKEN_CACHE_DIR"] = str(_TOKENIZERS)

REVISION = 1
TAKES_MODEL = True
MISSING_WORDS = ["NA"]


def extract(request: twinbench.Request, model: Any) -> Any:
    llm = {"model": f"openai/{model.name}", "base_url": model.base_url, "api_key": model.api_key}
    graph = SmartScraperGraph(
        prompt=f"Extract the fields of the schema. {request.instruction or ''}".strip(),
        # It would fetch a source that starts with "http".
        source=f" {request.html}",
        config={"llm": llm},
        schema=twinbench.record_model(request.schema()),
    )
    try:
        answer = graph.run()
    except OutputParserException as error:
        return twinbench.Reply(details={"unparsed": str(error)})
    return answer if isinstance(answer, dict | list) else str(answer)
