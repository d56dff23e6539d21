"""YAML, which only a file's name tells from plain text."""

from pyword.words.formats.code import MAX_BYTES
from pyword.words.formats.tree import node_of
from pyword.words.groups import Document
from pyword.words.source import Source


def parse(source: Source) -> Document | None:
    if not source.name.lower().removesuffix(".gz").endswith((".yaml", ".yml")):
        return None
    import yaml

    text = source.text(MAX_BYTES, "YAML")
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, yaml.BaseLoader)):
            return None  # a few aliases can stand for billions of entries
        documents = list(yaml.load_all(text, yaml.BaseLoader))  # every value stays text
    except yaml.YAMLError:
        return None
    nested = [document for document in documents if isinstance(document, list | dict)]
    if not nested:
        return None
    value = nested[0] if len(nested) == 1 else nested
    return Document("YAML", node_of(value, "", "$"))
