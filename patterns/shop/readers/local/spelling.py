"""A message as plain words, with slang and typos spelled out."""

import re
from functools import cache
from itertools import pairwise

from ...requests import Language
from ..languages import Pack, every, has_role, is_everyday, pack, packs, senses
from ..languages.goods import goods
from ..matching.index import Index
from ..matching.spelling import Speller
from ..matching.text import key, split
from .linear import linear
from .measures import with_measures

RANGE = re.compile(r"(?i)(?<![\w.,])(\d{1,4})( ?[-–] ?| to | a )(\d{1,4})(?![.,]?\d)(?:ish)?")


@cache
def speller(language: Language) -> Speller:
    own = (word for word, languages in goods().words.items() if language in languages)
    return Speller([*pack(language).talk, *pack(language).topics.words, *own])


def is_word(word: str, *, rarer: bool = False) -> bool:
    return is_everyday(word, rarer=rarer) or key(word) in goods().keys


def words_of(text: str, language: Language, index: Index, *, typos: bool) -> list[str]:
    own, found = pack(language), []
    text = RANGE.sub(lambda found: _range(found, index), text)
    typed = _joined(split(re.sub(r"(?i)\bsí\b", "sii", text)), own, index)
    for word, after in pairwise([*typed, ""]):
        word = _before_a_name(word, after, index) if typos else word
        word += "%" * ((f"{word}%", key(after)) in index.pairs)  # "2 milk"
        if word.isalpha() and key(word) not in index.named:
            known = (is_word(word) or index.describes(word)) and not re.search("(aa|ii|oo)$", word)
            # An English title can make a Spanish order look English.
            speaker = next((p for p in (own, *packs()) if p.knows(word)), own)
            found += speaker.plain(_meant(word, own, index) if typos and not known else [word])
        elif re.fullmatch(r"[a-z]?\d+s", word) and word not in index.named:  # "501s", "G54s"
            found.append(word[:-1])
        else:
            found += own.plain([word]) if len(word) < 3 or word not in index.named else [word]
    return with_measures(found, own, index)


def _range(found: re.Match[str], index: Index) -> str:
    """ "6 to 12" is one word if the catalog has such a size. "300-400" is two prices."""
    low, joint, high = found.groups()
    if f"{low}-{high}" in index.named:
        return f"{low}-{high} "
    return (
        f"${low} ${high} " if 50 <= int(low) < int(high) else low + joint.replace("-", " ") + high
    )


def _before_a_name(word: str, after: str, index: Index) -> str:
    """Even a real word is a slip, if a name needs one like it there: "match latte"."""
    asks = senses(word) or any(word in each.grammar.words for each in packs())
    stray = key(after) in index.named and not (asks or index.describes(word))
    near = index.speller.nearest(word) if stray and word.isalpha() else None
    return near[1] if near and (key(near[1]), key(after)) in index.pairs else word


def _meant(word: str, own: Pack, index: Index) -> list[str]:
    held = re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word)  # "holaaa"
    for twice in re.finditer(r"(.)\1", word):  # "lattee"
        if key(once := word[: twice.start()] + word[twice.start() + 1 :]) in index.named:
            return [once]
    if (masculine := re.sub("a(s?)$", r"o\1", word)) != word and key(masculine) in index.named:
        return [masculine]
    for guess in (*held, re.sub("k(?=[ei])", "qu", word)):
        if guess in own.vocabulary or own.plain([guess]) != [guess]:
            return [guess]
    if small := re.fullmatch(r"(\w{2,}?)(?:ec|c)?it([ao]s?)", word):  # "rosita"
        root = small[1].replace("qu", "c")
        wholes = root + small[2], root + "e", root
        if whole := [w for w in wholes if index.describes(w) or key(w) in goods().keys]:
            return whole[:1]
    spoken = speller(own.language).nearest(word)
    if is_word(word, rarer=True):  # unless a letter is missing from a word that asks for something
        slip = spoken and not is_word(word) and len(spoken[1]) == len(word) + 1 and spoken[0] < 1
        return [spoken[1] if spoken and slip and senses(spoken[1]) else word]
    if spoken and spoken[1] not in own.vocabulary and not index.term(key(spoken[1])).weights.any():
        spoken = None  # "foot" is no slip for "food" in a shop that has none
    if word in linear("intents").cues or key(word) in goods().used_for:
        return [spoken[1] if spoken and spoken[0] < 0.96 else word]  # it may be a real word
    for at in range(1, min(len(word), 20) - 2):  # a space was left out: "amocha", "twolattes"
        halves = [word[:at], word[at:]]
        named = [key(half) in index.named and len(half) > 3 for half in halves]
        if any(named) and all(n or h in own.talk for n, h in zip(named, halves, strict=True)):
            return halves
    if clipped := index.speller.completed(word.removesuffix("s")):  # "tux", "capps"
        return [clipped]
    forms = {word, word[:4] + word[4:].removesuffix("s")}
    stocked = min(filter(None, map(index.speller.nearest, forms)), default=None)
    if (
        stocked
        and len(stocked[1]) > len(word) - 3
        and (not spoken or stocked[0] <= spoken[0] + 0.1)
    ):
        return [stocked[1]]
    return [spoken[1] if spoken and spoken[0] < 1.5 + (len(word) > 7) else word]


def _joined(words: list[str], own: Pack, index: Index) -> list[str]:
    """ "Head lamp" is one word, and "nightlight" two, if the catalog writes them so."""
    found: list[str] = []
    for word in words:
        halves = ((word[:at], word[at:]) for at in range(3, min(len(word), 20) - 2))
        apart = [pair for pair in halves if (key(pair[0]), key(pair[1])) in index.pairs]
        leads = found and (found[-1][2:] or found[-1] not in own.talk)
        ends = (word[2:] or word in every("units")) and not has_role(word, "article", "definite")
        if leads and ends and key(found[-1] + word) in index.named:
            found[-1] += word
        else:
            found += apart[0] if apart and key(word) not in index.named else [word]
    return found
