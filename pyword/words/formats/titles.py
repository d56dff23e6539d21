"""Which lines of plain text stand above a list, or above a part of it."""

import re

from pyword.words.formats import lines, most, share, usual_length

MAX_WORDS = 30  # more on a line are a list, whatever else is true of it
SECTION = re.compile(
    r"\s*+(?:[\w -]{0,40}\w[ -]letter words|(?:\w++ )?words (?:that )?"
    r"(?:start|begin|end|contain|with)\w* )[^,;:]{0,30}$",
    re.IGNORECASE,
)
_ABOUT_WORDS = re.compile(
    r"\b(words|word ?lists?|lists?|letters?|dictionary|vocabulary|wordle|answers|glossary|"
    r"copyright|licen[cs]e|source|version|generated|exported|updated)\b",
    re.IGNORECASE,
)


def is_heading(text: str, line: lines.Line) -> bool:
    """Whether a line holds no entry, wherever it stands."""
    is_label = line.mark == ":" and " " not in line.tail
    is_address = len(text) < 200 and lines.URL.search(text if is_label else line.head)
    return bool(
        is_address
        or (is_label and not line.tail)
        or lines.RULE.fullmatch(text)
        or SECTION.match(text)
    )


def _shape(text: str) -> list[bool]:
    head, _, mark, is_item = lines.parse(text)
    return list(map(bool, (mark, is_item, lines.split(head)[1:], lines.cells(head)[1:])))


def _is_title(text: str, below: list[str]) -> bool:
    """Whether a line of several words differs from the list in two ways, of four."""
    words, others = lines.split(text), [word for line in below for word in lines.split(line[:1000])]
    if not 1 < len(words) <= MAX_WORDS:
        return False
    has_mark, is_item, has_long_head, _ = shape = _shape(text)
    is_defined = has_mark and not has_long_head and most(_shape(line)[0] for line in below)
    if is_item or is_defined:
        return False
    styles = [s for s in (str.islower, str.isupper) if share(map(s, others)) >= 0.9]
    case_differs = any(not style(text) for style in styles)
    length = usual_length(others)
    signs = (
        _ABOUT_WORDS.search(text) and not most(map(_ABOUT_WORDS.search, below)),
        case_differs * (1 + text.istitle()),
        length and not share(len(word) == length for word in words) > 0.75,
        most(_shape(line) != shape or len(line) > 4 * len(text) for line in below),
    )
    return sum(int(sign or 0) for sign in signs) >= 2


def count_above(texts: list[str]) -> int:
    """How many lines, blank ones included, come before the list."""
    filled = [(i, text) for i, text in enumerate(texts) if text.strip()]
    top, split = 0, max(1, 2 * len(filled) // 3)
    below = [text for _, text in filled[split:][:200]]  # far enough down to be the list itself
    for i, text in filled[:split] if below else ():
        is_underlined = lines.RULE.fullmatch(texts[i + 1])
        if not (is_underlined or is_heading(text, lines.parse(text)) or _is_title(text, below)):
            break
        top = i + 1
    return top
