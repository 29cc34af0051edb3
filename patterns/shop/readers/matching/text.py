"""Text as plain words, the same way for a message, a catalog and the language packs."""

import re
from functools import lru_cache

from ....files.numbers import readings
from ....files.text import unaccented

NUMBER = re.compile(r"-?(?:\d+(?:[.,/]\d+)*|\.\d+)")
MEASURE = re.compile(rf"({NUMBER.pattern})([a-z%]+)")
_TOKEN = re.compile(
    r"\b\d\d?-\d\d?(?![\d.,]?\d)|"  # a range, such as the 6-12 of "6-12M"
    r"(?:(?<!\w)-)?(?:\d+(?:[.,/]\d+)*|(?<![\w.])\.\d+)(?:x[\d.]*\d)?\w*|\w+|[,;:.?!¿\n$€£%&#+<👍👎]"
)
_JOINED = [
    (re.compile(r"\b([a-z])-(?=[a-z]{3})"), r"\1"),  # t-shirt
    (re.compile(r"(?<=\D) [-–—/] | [-–—/] (?=\D|\d+ ?x\b)"), ","),
    (re.compile(r"(?![👍👎])[\U0001f300-\U0001faff]"), "\n"),  # an emoji ends a sentence
    (re.compile(r"\b(\d)[- ]?[ie]n[- ]?1\b(?![ .,]?\d| ?(?:kg|l)\b)"), r"\1in1"),
    (re.compile(r"\b(\d\d|\d(?= by)) (?:x|by) (\d\d)\b"), r"\1x\2"),
    (re.compile(r"\b(\d+) 1/2\b"), r"\1.5"),
    (re.compile(r"\bx(?=\d+\b)(?<!\dx)|(?<=\d)x\b|×|\btimes(?= \d)"), " x "),
    (re.compile(r"\b(p ?[&+] ?p|s ?& ?h)\b"), "shipping"),
    (re.compile(r"(?<=s )(con|de) cable\b"), "cableado"),  # wired, and not a cable
    (re.compile(r"\b(para|con) el(?=[?.!,]|$)"), r"\1 ese"),  # "él", with its accent gone
    (re.compile(r"(?<=\d) ?in\b(?! [a-z])"), " inch"),
    (re.compile(r"\bno\. ?(?=\d)"), "# "),
    (re.compile(r"\b(pounds?|libras?)(?= (of|de) )"), "lbs"),
]
_BASE_UNITS = {"kg": (1000, "g"), "l": (1000, "ml"), "cl": (10, "ml"), "tb": (1024, "gb")}


def fold(text: str) -> str:
    """In lower case, with no accents or apostrophes."""
    return unaccented(re.sub("['’´`]", "", text)).casefold()


def split(text: str) -> list[str]:
    """Words, numbers and punctuation."""
    if text.isalpha():  # as most names in the word lists are, and it has nothing to join
        return _TOKEN.findall(fold(text))
    text = fold(re.sub(r"(?i)\b(we|he|she)['’]ll", r"\1 will", text)).replace("−", "-")
    for written, joined in _JOINED:
        text = written.sub(joined, text)
    return _TOKEN.findall(text)


def number(text: str) -> float | None:
    """ "1,5" and "1.5" are the same, "1.299,50" and "1,299.50" too, and "3/4" is 0.75."""
    if len(text) > 30 or not NUMBER.fullmatch(text):
        return None
    if "/" in text:
        above, below = (number(part) or 0 for part in text.rsplit("/", 1))
        return above / below if below else None
    # In a message, 1.299 is over a thousand.
    value = max(readings(text.removeprefix("-")).values(), default=None)
    return None if value is None else float(-value if text[0] == "-" else value)


@lru_cache(maxsize=50_000)
def key(word: str) -> str:
    """The same for a word's singular and plural, and for "0.5kg" and "500g"."""
    if (measure := MEASURE.fullmatch(word)) and (amount := number(measure[1])) is not None:
        factor, unit = _BASE_UNITS.get(measure[2], (1, measure[2]))
        return f"{amount * factor:g}{unit}"
    if len(word) < 4 or not word.isalpha():
        return re.sub(r"(?<=[aeiou])z$", "c", word).replace(",", ".")
    for plural, singular in (("ies", "i"), ("xes", "x"), ("ss", "ss"), ("s", "")):
        if word.endswith(plural) and (plural != "ies" or word[4:]):  # not "pies"
            word = word.removesuffix(plural) + singular
            break
    if len(word) > 4 and word.endswith(("ise", "ese", "ase")):  # gris, grises
        return key(word[:-1])
    if len(word) > 3:
        word = re.sub("(?<=....)e$", "", re.sub("y$", "i", word))
        word = re.sub("v$", "f", word)  # loaves
    return re.sub("(z|ce)$", "c", word)  # lápiz, lápices
