# /// script
# dependencies = ["crawl4ai==0.9.5"]
# ///
"""Crawl4AI's LLMExtractionStrategy with a schema, on a model that you name."""

import json
import os
import sys
from typing import Any

import twinbench

# Crawl4AI has no telemetry, but its litellm would download tables. Its cache stays in its environment.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
os.environ["CRAWL4_AI_BASE_DIRECTORY"] = sys.prefix
os.environ["CRAWL4AI_NO_CLOUD_NOTICE"] = "1"

from crawl4ai import (
    AsyncWebCrawler,
    BrowserConfig,
    CacheMode,
    CrawlerRunConfig,
    LLMConfig,
    LLMExtractionStrategy,
)
from crawl4ai.async_crawler_strategy import AsyncHTTPCrawlerStrategy

REVISION = 1
TAKES_MODEL = True


async def extract(request: twinbench.Request, model: Any) -> list[Any]:
    strategy = LLMExtractionStrategy(
        llm_config=LLMConfig(f"openai/{model.name}", api_token=model.api_key, base_url=model.base_url),
        schema=request.schema(),
        extraction_type="schema",
        instruction=f"Extract the fields of the schema. {request.instruction or ''}".strip(),
    )
    config = CrawlerRunConfig(extraction_strategy=strategy, cache_mode=CacheMode.BYPASS, verbose=False)
    # With this strategy it starts no browser, and `raw:` hands it the page.
    async with AsyncWebCrawler(AsyncHTTPCrawlerStrategy(), BrowserConfig(verbose=False)) as crawler:
        result = await crawler.arun(f"raw:{request.html}", config=config)
    if not result.success:
        raise twinbench.Failure(result.error_message)
    return list(json.loads(result.extracted_content))
