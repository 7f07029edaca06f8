"""Reads YAML within limits, and points at the line of a mistake."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml
from pydantic import ValidationError

from twinbench.errors import InputError
from twinbench.files import MB, Model, UnknownKey, first_problem, pasting_slip, plain_key, read_text

MAX_YAML_BYTES = 2 * MB
MAX_YAML_DEPTH = 40
MAX_YAML_VALUES = 200_000

_LONGEST_LINE_READ = 2000
_QUOTE_IT = 'a ": " inside a value starts a new key; put the whole value in quotes'
_UNQUOTED_COLON = re.compile(
    r"""^[\s-]*[^\s"'{\[#][^:#]*: +[^\s"'{\[|>#]((?! #).)*:(\s|$)"""  # key: Price: in dollars
    r"""|[{,] *[\w-]+: +[^\s"'{\[,][^,{}"']*: """  # {key: Price: in dollars}
)


def read_yaml(path: Path, model: type[Model], *, as_typed: bool = False) -> Model:
    """Read a file into `model`. With `as_typed`, `493.00`, `no` and `15:00` stay the text they are."""
    text = read_text(path, MAX_YAML_BYTES)
    try:
        _refuse_past_limits(text)
        loader = (yaml.CBaseLoader if as_typed else yaml.CSafeLoader)(text)
        root = loader.get_single_node()
        if root is None:
            raise InputError(f"{path}: the file is empty")
        _refuse_repeated_keys(root)
        try:
            return model.model_validate(loader.construct_document(root))
        except ValidationError as error:
            _keep_as_text(root, error)
            return model.model_validate(loader.construct_document(root))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: {_slip_near(text, line) or error.problem}") from None
    except ValidationError as error:
        problem = error.errors()[0]
        raised = problem.get("ctx", {}).get("error")
        node = _node_at(root, [*problem["loc"], *([raised.key] if isinstance(raised, UnknownKey) else [])])
        line = node.start_mark.line + 1 if node else 1
        hint = f"; {_QUOTE_IT}" if problem["type"] == "string_type" and _is_split_text(node) else ""
        raise InputError(f"{path}, line {line}: {first_problem(error)}{hint}") from None
    except InputError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: {str(error).splitlines()[0]}") from None


def _refuse_past_limits(text: str) -> None:
    """Measure the document as it would be with its aliases expanded, without expanding them."""
    values = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            # Until it closes, an alias to this collection is a cycle.
            sizes[event.anchor] = MAX_YAML_VALUES
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_YAML_DEPTH:
            raise _problem(f"nested deeper than the limit of {MAX_YAML_DEPTH} levels", event)
        if values > MAX_YAML_VALUES:
            raise _problem(f"more than the limit of {MAX_YAML_VALUES:,} values, aliases expanded", event)


def _refuse_repeated_keys(node: yaml.Node) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise _problem(f"{key.value!r} is given twice", key)
            seen.add(str(key.value))
            _refuse_repeated_keys(value)


def _problem(cause: str, at: yaml.Event | yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=at.start_mark)  # type: ignore[arg-type]


def _slip_near(text: str, number: int) -> str | None:
    """The parser often notices a slip only on the next line."""
    before, line = ["", *text.split("\n"), ""][number - 1 : number + 1]
    if re.match(r" *\t", line):
        return "indent with spaces, not tabs"
    if slip := pasting_slip(before):
        return f"{slip} on the line above"
    return pasting_slip(line) or (_QUOTE_IT if _UNQUOTED_COLON.search(line[:_LONGEST_LINE_READ]) else None)


def _is_split_text(node: yaml.Node | None) -> bool:
    """In a list, `- Price: 5` parses, but as a key and its value."""
    if not isinstance(node, yaml.MappingNode) or len(node.value) != 1:
        return False
    key, value = node.value[0]
    unbracketed = key.start_mark.index == node.start_mark.index
    return bool(unbracketed and key.start_mark.line == value.end_mark.line)


def _keep_as_text(root: yaml.Node, error: ValidationError) -> None:
    """Where text is wanted, `no`, `3.10` and `2024-03-01` are the text that was typed."""
    for problem in error.errors():
        node = _node_at(root, problem["loc"])
        if (
            problem["type"] == "string_type"
            and problem["input"] is not None
            and isinstance(node, yaml.ScalarNode)
        ):
            node.tag = yaml.resolver.Resolver.DEFAULT_SCALAR_TAG


def _node_at(node: yaml.Node | None, keys: Sequence[int | str]) -> yaml.Node | None:
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
        elif isinstance(node, yaml.MappingNode):
            node = next(
                (value for name, value in node.value if plain_key(name.value) == plain_key(key)), node
            )
    return node
