"""The word arrays in Python, JavaScript and TypeScript source, which is never run."""

import ast
import re
import warnings
from collections.abc import Iterator

from pyword.words.formats import Batch, Reading, Wishes
from pyword.words.formats.columns import Unsettled, is_wordy
from pyword.words.formats.tree import as_list, split_joined, words_in
from pyword.words.source import MB, Source

MAX_BYTES = 20 * MB
_LOOKS_LIKE_CODE = re.compile(
    r"""^[ \t]*(?:
        (?:export[ ]+)?(?:declare[ ]+)?(?:const|let|var)[ ]+[\w$]+[ ]*(?::[^=\n]{1,80})?=
      | export[ ]+default[ ]*[\[{]
      | (?:\w+[ ]+){0,3}[\w$.]+[ ]*(?::[^=\n]{1,80})?\+?=\s*
            (?:[\w.]+[ ]*\([ ]*)*
            (?:[\[{(][\s\[{(]*(?:["'`\#\]]|//|[\w.]+:)|"{3}|'{3}|["'].*\.split\()
      | (?:export[ ]+)?(?:async[ ]+)?(?:def|function)[ ]+\w+\(
      | [^\#\n=]*=[^\#\n]*?\.split\(
      | import[ ].*[ ]from[ ]["'] | from[ ][\w.]+[ ]import[ ]
      | [^\#\n]*?(?:=|\breturn|\()[ ]*\[\s*["'`]
    )""",
    re.VERBOSE | re.MULTILINE,
)

Literal = tuple[int, object]  # a line number, and lists, mappings and strings


def _key(key: ast.expr | None, value: ast.expr) -> str:
    """A key as text, also where it is a name, as in `{EASY: [...]}`, or a `**` expansion."""
    return str(key.value) if isinstance(key, ast.Constant) else ast.unparse(key or value)


def _python_value(node: ast.AST | None) -> object:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_python_value(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {_key(k, v): _python_value(v) for k, v in zip(keys, values, strict=True)}
        case ast.Call(func=ast.Attribute(ast.Constant(value=str(text)), "split" | "splitlines")):
            return split_joined(text)
        case ast.Call(func=ast.Name(id="set" | "frozenset" | "list" | "tuple"), args=[inner]):
            return _python_value(inner)
    return None


def _python_literals(node: ast.AST) -> Iterator[Literal]:
    match node:
        case ast.Assign(targets=[ast.Name(id="__all__" | "__slots__")]):
            return
        case (
            ast.Assign(value=ast.Constant(value=str(text)))
            | ast.AnnAssign(value=ast.Constant(value=str(text)))
        ):
            if words := as_list(text):
                yield node.lineno, words
            return
        case ast.Compare() | ast.keyword(arg="choices"):  # `mode in ("quick", "brief")`
            return
        case ast.BinOp(op=ast.Mod()) | ast.Call(func=ast.Attribute(), args=[ast.Tuple()]):
            return  # `"%s %s" % ("hello", "world")`, `text.startswith(("about", "other"))`
        case ast.Subscript(value=value) | ast.AnnAssign(value=ast.expr() as value):
            yield from _python_literals(value)
            return
    if isinstance(node, ast.expr) and isinstance(found := _python_value(node), list | dict):
        yield node.lineno, found
        return
    for child in ast.iter_child_nodes(node):
        yield from _python_literals(child)


def _parse_python(text: str) -> list[Literal] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_python_literals(ast.parse(text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def literal(text: str) -> object:
    """The value of a text that is one array or object in JavaScript's syntax, or None."""
    from pyword.words.formats import javascript

    try:
        found = javascript.literals(text, strict=True) if len(text) <= MAX_BYTES else []
    except (Unsettled, RecursionError):
        return None
    return found[0][1] if len(found) == 1 else None


def _arrays(value: object) -> object:
    """The value without what is no word array: settings, messages, lists of numbers."""
    if isinstance(value, dict):
        kept = {key: found for key, inner in value.items() if (found := _arrays(inner))}
        return kept or None
    if not isinstance(value, list):
        return None
    strings = [item for item in value if isinstance(item, str)]
    return value if not strings or is_wordy(strings) else None


def _batches(literals: list[Literal], first_line: int, wish: str | None) -> Iterator[Batch]:
    for line, value in literals:
        for batch in words_in(_arrays(value), "", wish):
            yield Batch(f"the array at line {line + first_line - 1}", batch.entries)


def read(source: Source, wishes: Wishes) -> Reading | None:
    starts = "\n".join(line[:300] + line[300:][-30:] for line in source.sample)
    if not _LOOKS_LIKE_CODE.search(starts):
        return None
    text = source.text(MAX_BYTES, "source code")
    language, literals = "Python", _parse_python(text)
    if literals is None:
        from pyword.words.formats import javascript

        language = "JavaScript or TypeScript"
        try:
            literals = javascript.literals(text)
        except RecursionError:
            raise source.error("the source code is nested too deeply") from None
    batches = _batches(literals, source.first_line, wishes.column)
    return Reading(f"{language} source", batches, structured=True)
