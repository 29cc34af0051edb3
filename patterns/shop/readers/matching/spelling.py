"""Correcting typos, cautiously: "table" must never become "cable"."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

KEYBOARD = "qwertyuiop asdfghjkl  zxcvbnm"
SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("ph", "f"), ("qu|ck|q|c(?![eih])", "k"), ("z|c(?=[ei])", "s"), ("v", "b"), ("mb", "nb"),
        ("g(?=[ei])", "j"), ("(?<![cs])h", ""), ("ea", "e"), ("ll(?=[aeiou])|y", "i"),
        (r"(.)\1+", r"\1"), ("(?<=..)e$", ""),
    ]
]  # fmt: skip


def sound(word: str) -> str:
    """Alike for words that are said alike: "ifon" and "iphone", "asul" and "azul"."""
    for letters, spoken in SOUNDS:
        word = letters.sub(spoken, word)
    return word


def _slid(typed: str, word: str) -> bool:
    """In a short word, a wrong letter is a slip only if its key is beside the right one."""
    keys = (KEYBOARD.find(a) - KEYBOARD.find(b) for a, b in zip(typed, word, strict=False))
    return len(typed) != len(word) or all(abs(apart) in (0, 1, 10, 11) for apart in keys)


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(word for word in set(words) if word.isalpha() and len(word) > 1)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_sound[sound(word)].append(word)

    def completed(self, start: str) -> str:
        """The one word that is cut short so, or ""."""
        at = bisect_left(self._words, start)
        found = [word for word in self._words[at : at + 2] if word.startswith(start)]
        return found[0] if len(found) == 1 and 3 <= len(start) < len(found[0]) - 2 else ""

    def nearest(self, typed: str) -> tuple[float, str] | None:
        """The likeliest word meant, after the cost of the slip, or None if none is close."""
        said = sound(typed)
        alike = [w for w in self._by_sound.get(said, ()) if len(w) > 3 or f"{w}e" != typed]
        near = [(0.5, word) for word in alike if OSA.distance(typed, word) == 1]
        near += [(0.95, word) for word in alike if said[2:]]  # two sounds are too few to go by
        limit = 2 if len(typed) > 6 else 1
        close = process.extract(
            typed, self._words, scorer=OSA.distance, score_cutoff=limit + 1, limit=40
        )
        for word, edits, _ in close:
            swapped = sorted(word) == sorted(typed)
            dropped = len(word) > len(typed)
            if edits > limit:  # a slip on top of a spelling by ear
                if len(typed) > 4 and word[0] == typed[0] and OSA.distance(said, sound(word)) == 1:
                    near.append((1.9, word))
            elif swapped and len(typed) > 2:
                near.append((edits - 0.3, word))
            elif word[0] != typed[0]:
                if edits == 1 and len(typed) > 6:
                    near.append((1.5, word))
            elif len(typed) > 5 or (dropped and typed[2:]) or (typed[3:] and _slid(typed, word)):
                near.append((edits - 0.1 * dropped, word))
        return min(near, default=None)
