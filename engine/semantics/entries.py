"""Reading a template file into entries that know their line."""

from dataclasses import dataclass

import yaml

from engine.errors import EngineError


@dataclass(frozen=True)
class Entry:
    """One item of a file. Every value is text, so that `base: no` is the word and not false."""

    path: str
    line: int
    fields: dict[str, tuple[str, ...]]

    def text(self, key: str) -> str:
        values = self.fields.get(key, ())
        if len(values) != 1:
            raise ValueError(f"this entry needs one value for {key!r}")
        return values[0]

    def optional(self, key: str) -> str | None:
        return self.text(key) if key in self.fields else None


def located(path: str, line: int, message: str) -> EngineError:
    return EngineError("template", f"{path}:{line}: {message}")


def read_entries(path: str, text: str) -> list[Entry]:
    try:
        document = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "this is not YAML"
        raise located(path, mark.line + 1 if mark else 1, cause) from None
    if document is None:
        return []
    items = document.value if isinstance(document, yaml.SequenceNode) else [None]
    return [_entry(path, item) for item in items]


def _entry(path: str, item: yaml.Node | None) -> Entry:
    line = item.start_mark.line + 1 if item else 1
    if not isinstance(item, yaml.MappingNode):
        raise located(path, line, "expected a list of entries such as '- category: N'")
    fields = {}
    for key, value in item.value:
        values = value.value if isinstance(value, yaml.SequenceNode) else [value]
        if not all(isinstance(node, yaml.ScalarNode) for node in (key, *values)):
            raise located(path, key.start_mark.line + 1, "expected text, or a list of texts")
        if key.value in fields:
            raise located(path, key.start_mark.line + 1, f"the key {key.value!r} comes twice")
        fields[key.value] = tuple(node.value for node in values)
    return Entry(path, line, fields)
