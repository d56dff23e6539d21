"""Which lines at the top of plain text stand above the list."""

import re

from pyword.words.formats import lines
from pyword.words.formats.columns import is_wordlike, share, usual_length

_MAX_TITLES, _MAX_TITLE_WORDS, _MAX_NOTICE = 12, 40, 200
_ABOUT_WORDS = re.compile(
    r"\b(words|word ?lists?|list|letters?|dictionary|vocabulary|wordle|answers|glossary|"
    r"copyright|licen[cs]e|source|version|generated|exported|updated)\b",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:[\w -]*\w[ -]letter words|(?:\w+ )?words (?:that )?(?:start|begin|end|contain|with)\w* )"
    r"[^,;:]{0,30}:?",
    re.IGNORECASE,
)


def _case_differs(words: list[str], body: list[str]) -> bool:
    for style in (str.islower, str.isupper):
        if share([style(word) for word in body]) >= 0.9:
            return not all(style(word) for word in words if word[0].isalpha())
    return False


def _outline(line: str) -> str:
    """The line with `a` for each word and `0` for each number: `a #0 0/0/0`."""
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "a", line[:200].strip()))


def is_section(line: str) -> bool:
    """Whether the line heads a part of a list, as in `Words that start with B`."""
    return len(line) < 80 and _SECTION.fullmatch(line.strip()) is not None


def _is_title(line: str, after: list[str]) -> bool:
    words = lines.split(line)
    rest = [text for text in after if text.strip() and not lines.is_rule(text)]
    if not rest or len(words) > _MAX_TITLE_WORDS or lines.ITEM.match(line):
        return False
    if lines.has_url(line) or line.rstrip().endswith(":") or lines.is_rule(after[0]):
        return True
    rest = rest[len(rest) // 3 :][:200]  # far enough down to be the list itself
    outline = _outline(line)
    if len(words) < 2 or (
        outline.strip("a ,;") and share([_outline(t) == outline for t in rest]) > 0.5
    ):
        return False  # a word, or a line like those of the list
    if share([lines.defined(text)[1] for text in rest]) >= 0.5:
        head, is_defined = lines.defined(line)
        return not is_defined or len(head.split()) > 1
    entries = lines.split(lines.defined(line)[0])
    body = [word for text in rest for word in lines.split(lines.defined(text)[0])[:200]]
    body = [word for word in body if is_wordlike(word)]
    length = usual_length(body) if len(body) >= 2 else None
    unlike = length is not None and share([len(word) == length for word in words]) <= 0.75
    if entries != words and not lines.defined(line)[1] and usual_length(entries):
        return False  # a label, and the start of the list after it
    case_differs = _case_differs(words, body)
    signs = (
        _ABOUT_WORDS.search(line) is not None,
        case_differs,
        case_differs and all(word.istitle() for word in words),
        unlike,
        not after[0].strip() and all(text.strip() for text in after[1:3]) and "" not in after[3:-1],
        not all(is_wordlike(word) and word[-1] != "." for word in words),
        len(lines.cells(line)) == 1 and share([len(lines.cells(t)) > 1 for t in rest]) >= 0.8,
        len(line) * 4 < len(rest[0]),
    )
    if len(lines.cells(line)) == 1 and share([len(lines.split(t)) == 1 for t in rest]) >= 0.8:
        return sum(signs) >= 1 or (length is None and len(rest) >= 3)
    return sum(signs) >= 2


def _notice_end(texts: list[str]) -> int:
    """Where a long notice ends that a rule divides from single words, or 0."""
    rule = next((i for i, text in enumerate(texts[:_MAX_NOTICE]) if lines.is_rule(text)), 0)
    above, below = (
        [len(text.split()) > 1 for text in part if text.strip()]
        for part in (texts[:rule], texts[rule + 1 :])
    )
    is_notice = any(_ABOUT_WORDS.search(text) for text in texts[:rule]) and share(above) > 0.7
    is_prose = not usual_length(lines.split(" ".join(text[:300] for text in texts[:rule])))
    return rule if is_notice and is_prose and below and share(below) < 0.1 else 0


def count_above(sample: list[str]) -> int:
    """How many lines, blank ones included, come before the list."""
    texts = [lines.uncommented(line) for line in sample[:3000]]
    filled = [i for i, text in enumerate(texts) if text.strip() and not lines.is_rule(text)]
    if top := _notice_end(texts):
        return top
    for i in filled[:_MAX_TITLES]:
        if _is_title(texts[i], texts[i + 1 :]):
            top = i + 1
            continue
        above_url = any(lines.has_url(text[:300]) for text in texts[i + 1 : i + 3])
        if not (above_url and len(lines.split(texts[i])) > 1 and i == filled[0]):
            break
    return top
