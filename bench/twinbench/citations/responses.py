"""Turns an answer engine's API response into text with `[n]` markers and a list of sources."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from twinbench.citations.answers import Source, SourceList, page_address
from twinbench.citations.statements import with_markers

Json = Mapping[str, Any]


class SearchFailed(ValueError):
    """The response came with HTTP 200, but every search in it failed."""


@dataclass
class Normalised:
    text: str = ""
    sources: list[Source] = field(default_factory=list)
    source_list: SourceList = "cited"
    _search_errors: list[str] = field(default_factory=list)
    _cited: list[tuple[int, int, str]] = field(default_factory=list)
    _by_page: dict[str, Source] = field(default_factory=dict)

    def label(self, result: Json) -> str:
        """List a page, unless it is listed already."""
        url = page_address(result.get("url") or result["uri"])
        if url not in self._by_page:
            self._by_page[url] = Source(str(len(self.sources) + 1), url, result.get("title") or "")
            self.sources.append(self._by_page[url])
        return self._by_page[url].label

    def retrieved(self, results: Iterable[Json]) -> None:
        for result in results:
            if result.get("url"):
                self.label(result)
                self.source_list = "retrieved"

    def search_failed(self, cause: str) -> None:
        self._search_errors.append(cause)

    def cite(self, start: int, end: int, result: Json) -> None:
        if result.get("url") or result.get("uri"):
            self._cited.append((start, end, f"[{self.label(result)}]"))

    def marked(self) -> "Normalised":
        if self._search_errors and not self.sources:
            raise SearchFailed(f"the search failed ({self._search_errors[0]}), so the answer has no sources")
        self.text = with_markers(self.text, self._cited, len(self.sources))
        return self


def normalise(response: Json) -> Normalised:
    """Read any of the known shapes, or raise ValueError."""
    try:
        if response.get("candidates"):
            candidate = response["candidates"][0]
            parts = [part.get("text") or "" for part in candidate["content"]["parts"]]
            shown = [not part.get("thought") for part in candidate["content"]["parts"]]
            return _gemini(parts, shown, _either(candidate, "grounding_metadata") or {})
        if response.get("choices"):
            return _chat(response)
        if response.get("output"):
            return _responses(response["output"])
        if response.get("content"):
            return _anthropic(response["content"])
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError(
            f"not in the shape that its provider sends ({type(error).__name__}: {error})"
        ) from None
    raise ValueError("has no answer: expected output, choices, content or candidates")


def _chat(response: Json) -> Normalised:
    message = response["choices"][0]["message"]
    text, extras = message.get("content") or "", message.get("provider_specific_fields") or {}
    if results := response.get("citations") or response.get("search_results"):
        results = [{"url": result} if isinstance(result, str) else result for result in results]
        titles = {result["url"]: result.get("title") for result in response.get("search_results") or ()}
        sources = [
            Source(str(n), each["url"], titles.get(each["url"]) or "") for n, each in enumerate(results, 1)
        ]
        return Normalised(re.sub(r"(?s)\A\s*<think>.*?</think>\s*", "", text), sources, "retrieved")
    if grounding := response.get("vertex_ai_grounding_metadata"):
        return _gemini([text], [True], grounding[0])
    answer = Normalised(text)
    _note_anthropic_results(answer, extras.get("web_search_results") or ())
    position = 0
    # litellm joins Anthropic's blocks, and keeps the text of each cited one.
    for citations in filter(None, extras.get("citations") or ()):
        block = citations[0]["supported_text"]
        start = text.index(block, position)
        position = start + len(block)
        for citation in citations:
            answer.cite(start, position, citation)
    _note_annotations(answer, 0, message.get("annotations") or ())
    return answer.marked()


def _responses(output: Iterable[Json]) -> Normalised:
    answer, parts, numbered = Normalised(), [], dict[str, Json]()
    for item in output:
        if item["type"] == "search_results":
            numbered |= {str(result["id"]): result for result in item.get("results") or ()}
        elif item["type"] == "web_search_call":
            answer.retrieved((item.get("action") or {}).get("sources") or ())
            if item.get("status") == "failed":
                answer.search_failed("status: failed")
        elif item["type"] == "message":
            parts += [part for part in item["content"] if part["type"] == "output_text"]
    if numbered:
        sources = [Source(label, each["url"], each.get("title") or "") for label, each in numbered.items()]
        return Normalised("\n\n".join(part["text"] for part in parts), sources, "retrieved")
    for part in parts:
        answer.text += "\n\n" if answer.text else ""
        offset = len(answer.text)
        answer.text += part["text"]
        _note_annotations(answer, offset, part.get("annotations") or ())
    return answer.marked()


def _note_annotations(answer: Normalised, offset: int, annotations: Iterable[Json]) -> None:
    for annotation in annotations:
        if annotation.get("type") == "url_citation":
            citation = annotation.get("url_citation") or annotation
            start, end = offset + citation["start_index"], offset + citation["end_index"]
            answer.label(citation)
            # A span that holds the link cites by itself, and an empty one gives no place.
            if end > offset and page_address(citation["url"]).rstrip("/") not in answer.text[start : end + 1]:
                answer.cite(min(start, end - 1), end, citation)


def _anthropic(blocks: Iterable[Json]) -> Normalised:
    answer = Normalised()
    for block in blocks:
        if block["type"] == "text":
            start = len(answer.text)
            answer.text += block["text"]
            for citation in block.get("citations") or ():
                answer.cite(start, len(answer.text), citation)
        elif block["type"] == "web_search_tool_result":
            _note_anthropic_results(answer, [block])
            answer.text += "\n\n" if answer.text.strip() and not answer.text.endswith("\n") else ""
    return answer.marked()


def _note_anthropic_results(answer: Normalised, blocks: Iterable[Json]) -> None:
    for block in blocks:
        # A search that failed holds an error in place of the list.
        if isinstance(content := block.get("content"), list):
            answer.retrieved(content)
        elif content:
            answer.search_failed(content.get("error_code") or "no cause given")


def _gemini(parts: list[str], shown: list[bool], grounding: Json) -> Normalised:
    kept = [part if is_shown else "" for part, is_shown in zip(parts, shown, strict=True)]
    answer = Normalised("".join(kept))
    chunks = [chunk.get("web") or {} for chunk in _either(grounding, "grounding_chunks") or ()]
    answer.retrieved({**chunk, "url": chunk.get("uri")} for chunk in chunks)
    for support in _either(grounding, "grounding_supports") or ():
        segment = support["segment"]
        index = min(_either(segment, "part_index") or 0, len(parts) - 1)
        # The offsets count UTF-8 bytes within one part.
        data, offset = parts[index].encode(errors="replace"), len("".join(kept[:index]))
        start, end = (
            offset + len(data[: _either(segment, key) or 0].decode(errors="ignore"))
            for key in ("start_index", "end_index")
        )
        if (words := segment.get("text")) and answer.text[start:end] != words and words in answer.text:
            start = answer.text.index(words)
            end = start + len(words)
        for chunk in _either(support, "grounding_chunk_indices") or ():
            answer.cite(start, end, chunks[chunk])
    return answer.marked()


def _either(record: Json, key: str) -> Any:
    """Google's REST API spells a key in camel case, and its SDK with underscores."""
    return record.get(key, record.get(re.sub("_(.)", lambda match: match[1].upper(), key)))
