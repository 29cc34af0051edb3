"""Whether a message is a plain yes. Code decides this, whichever reader runs.

Each of its clauses must affirm or be a courtesy, and it may hold no word that the pack's consent
lists lack. So a question, a condition, a negation or a change can't pass, however it is worded,
and a yes that nobody foresaw costs one more question, never an unwanted order.
"""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from ..state import RootState
from .languages import Pack, has_role, is_everyday, pack, packs
from .matching.spelling import sound
from .matching.text import fold

LONGEST = 200
CHEERFUL = "👍✅🙂😊😀😁😍🙏👌🎉\ufe0f🏻-🏿"
DOUBT = re.compile(rf'[^a-z\s.,;:!¡«»"—–{CHEERFUL}-]|\.\s*\.')  # a digit, "?", "…"
# What counts as a yes to each question, besides the pack's `yes`. After an aside or a refusal
# the question is "reconfirm", since "ok" may then only mean "I see".
ANSWERS = {
    "confirm": {"mild", "echo", "pay"},
    "reconfirm": {"pay"},
    "refund": {"mild", "refund"},
    "redirect": {"mild", "redirect"},
    "cancel_order": {"mild"},
}


def consents(message: str, state: RootState) -> bool:
    """Is this an unconditional yes to the question that the last reply asked?"""
    question = state.get("question", "")
    if question not in ANSWERS or len(message) > LONGEST:
        return False
    message, answers = in_full(message, state), {"yes", *ANSWERS[question]}
    also = {"cancel", "refund"} if question == "cancel_order" else set()
    if state.get("phase") == "payment_failed" and question in ("confirm", "reconfirm"):
        answers, also = answers | {"retry"}, {"mended"}
    own = pack(state.get("language", "en"))  # "ya" is a yes in English, and "I see" in Spanish
    familiar = own.consent.words.issuperset(re.findall("[a-z]+", fold(message)))
    return any(_affirms(message, each, answers, also) for each in ([own] if familiar else packs()))


def in_full(message: str, state: RootState) -> str:
    """ "y" is a yes only by itself, and only in English."""
    short = pack(state.get("language", "en")).tables.get("alone", {})
    return str(short.get(message.strip(" .!").lower(), message))


def _affirms(message: str, pack: Pack, answers: set[str], also: set[str]) -> bool:
    accented = bool(re.search("[áéíóú]", message.lower()))
    text = fold(re.sub(r"(?i)\bs[íi]+(?<!\bsi)\b", "sii", message))
    if "retry" in answers:  # this order has had its yes, and the shop has offered to try again
        polite = "|".join(pack.phrases("consent", "polite"))
        asked = re.search(rf"¿?\b(?:{polite})\b([a-z ]+)\??", text)
        if asked and "retry" in pack.consent.find(pack.plain(asked[1].split())):
            text = text.replace(asked[0], f", {asked[1]}")
        if text.strip(" .!") in pack.phrases("consent", "again"):  # alone: "me again" only greets
            return True
    if DOUBT.search(text):
        return False
    found: set[str] = set()
    clauses = list(_clauses(text, pack))
    for words in clauses:
        lists = [names for _, names in pack.consent.scan(words)]
        lists = [names - {"neutral"} if names & {"courtesy", *also} else names for names in lists]
        held = {name for names in lists for name in names}
        # "Should work now" has dropped its subject, and a question would have one.
        subjectless = "subject" not in pack.grammar.find(words)
        remark = "mended" in held & also and subjectless and not held & answers
        if (_inverted(words, pack) and not remark) or held & {"asks", "refusal"}:
            return False
        if "maybe_yes" in held:  # "si" is "if" when a statement follows it
            rest = {name for names in lists[1:] for name in names}
            alone = not clauses[1:] and words[0] == "si"  # an "if" needs another clause
            states = accented or "verb" in rest and not alone
            if rest & {"neutral"} and not rest & {"yes", "pay"} and states:
                return False
            held |= {"yes"}
        if "echo" in held and "neutral" in held:  # "it is" is a yes, but not "it is the order"
            held.remove("echo")
        allowed = {*answers, *also, "mild", "echo", "maybe_yes", "neutral", "courtesy", "sigh"}
        stands = held & {*answers, *also, "mild", "echo"} or "neutral" not in held
        wishes = "wish" in held and held & (answers - {"mild"})
        if not (stands and all(names & allowed or wishes and "wish" in names for names in lists)):
            return False
        found |= held - {"mild"} if _may_ask(words, pack) else held
    return bool(found & (answers - {"mild", "echo"} if "sigh" in found else answers))


def _clauses(text: str, pack: Pack) -> Iterator[list[str]]:
    """Cut at each pause, and after an opening "yes" or "ok"."""
    text = re.sub(r"\bno, (?=(nothing|nada) )", "", text)  # "no, nothing else" refuses nothing
    for part in re.split(r"[.,;:!¡—–\n-]", text):
        words = [w for typed in re.findall("[a-z]+|👍", part) for w in _spelled(typed, pack)]
        while words[1:] and pack.consent.at(words)[0] == 1 and words[0] != "si":
            if not has_role(words[0], "interjection"):
                break
            yield [words.pop(0)]
        if words:
            yield words


def _inverted(words: list[str], pack: Pack) -> bool:
    """ "Is it right" asks, with or without its question mark. "Do it" does not."""
    has_subject = False
    for phrase, lists in pack.consent.scan(words):
        roles = pack.grammar.names.get((phrase,), ())
        if "auxiliary" in roles and not has_subject:
            return True
        has_subject = lists == {"neutral"} and "and" not in roles
    return False


def _may_ask(words: list[str], pack: Pack) -> bool:
    """Only its marks tell "¿está bien el precio?" from a statement, and people leave them out."""
    lists = [names for _, names in pack.consent.scan(words) if "courtesy" not in names]
    return bool(lists) and "verb" in lists[0] and any("part" in names for names in lists)


def _spelled(word: str, pack: Pack) -> list[str]:
    """Forgive a held key ("yesss"), a spelling by ear ("bale") and, in a long word, one slip."""
    known = pack.consent.words
    if word in known or is_everyday(word, rarer=True):
        return pack.plain([word])
    held = [re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word)]
    slips = sorted(k for k in known if k[0] == word[0] and OSA.distance(k, word) == 1)
    heard = sorted(k for k in known if word[3:] and sound(k) == sound(word))
    return [next((k for k in (*held, *heard, *slips * (len(word) > 6)) if k in known), word)]
