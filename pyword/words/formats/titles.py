"""Find the titles and headings of plain text, which hold no entries."""

import re

from pyword.words.formats import lines
from pyword.words.looks import (
    CHARACTERS_SAMPLED,
    LONGEST_SENTENCE,
    most,
    nearly_all,
    share,
    usual_length,
)

_ODD_LENGTHS_IN_A_TITLE = 0.25  # This share of its words differ in length from the list's.
_MAX_SHARE_OF_TITLES = 0.75  # The lines below this share of a sample are the list itself.
SECTION = re.compile(
    r"\s*+(?:[\w -]*\w[ -]letter words|(?:\w++ )?words (?:that )?"
    r"(?:start|begin|end|contain|with)\w* )[^,;:]{0,30}$",
    re.IGNORECASE,
)
_ABOUT_WORDS = re.compile(
    r"\b(words|word ?lists?|lists?|letters?|dictionary|vocabulary|wordle|answers|glossary|"
    r"copyright|licen[cs]e|source|version|generated|exported|updated)\b",
    re.IGNORECASE,
)


def is_heading(text: str, line: lines.LineParts) -> bool:
    """Whether a line holds no entry, wherever it stands."""
    if len(text) > CHARACTERS_SAMPLED:
        return False
    is_label = line.mark == ":" and " " not in line.tail
    is_address = lines.URL.search(text if is_label else line.head)
    is_lone_label = is_label and not line.tail
    return bool(is_address or is_lone_label or lines.RULE.fullmatch(text) or SECTION.match(text))


def _shape(text: str) -> tuple[bool, bool, bool, bool]:
    line = lines.parse(text[:CHARACTERS_SAMPLED])
    has_long_head = len(lines.split(line.head)) > 1
    return bool(line.mark), line.is_item, has_long_head, len(lines.cells(line.head)) > 1


def _is_title(text: str, below: list[str]) -> bool:
    """Whether a line of several words differs from the list in more than one way."""
    words = lines.split(text)
    has_mark, is_item, has_long_head, _ = shape = _shape(text)
    if is_item or not 1 < len(words) <= LONGEST_SENTENCE:
        return False
    if has_mark and not has_long_head and most(lines.parse(line).mark for line in below):
        return False  # It is a head word with its note.
    others = [word for line in below for word in lines.split(line[:CHARACTERS_SAMPLED])]
    cases = [case for case in (str.islower, str.isupper) if nearly_all(map(case, others))]
    case_differs = any(not case(text) for case in cases)
    length = usual_length(others)
    signs = [
        _ABOUT_WORDS.search(text) and not most(map(_ABOUT_WORDS.search, below)),
        case_differs,
        case_differs and text.istitle(),
        length and share(len(word) != length for word in words) >= _ODD_LENGTHS_IN_A_TITLE,
        most(_shape(line) != shape or len(lines.split(line)) > LONGEST_SENTENCE for line in below),
    ]
    return sum(map(bool, signs)) > 1


def count_above(texts: list[str]) -> int:
    """Return how many lines, blank ones included, come before the list."""
    filled = [(index, text) for index, text in enumerate(texts) if text.strip()]
    middle = max(1, int(_MAX_SHARE_OF_TITLES * len(filled)))
    below = [text for _, text in filled[middle:]]
    if not below:
        return 0
    top = 0
    for index, text in filled[:middle]:
        is_underlined = lines.RULE.fullmatch(texts[index + 1])
        if not (is_underlined or is_heading(text, lines.parse(text)) or _is_title(text, below)):
            break
        top = index + 1
    return top
