"""The address fields that a message gives: whole, in pieces, or as a correction."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import cast, get_args

from ...requests import Field
from ...state import IN_CHECKOUT
from ..languages import has_role, is_everyday, is_talk, packs
from ..matching.scene import Scene
from ..matching.text import fold, key
from .address_tagger import WORD, Part, kinds_of, lists, parts_in
from .corrections import amended, replaced, respelt, with_new_number
from .spelling import is_word

Fields = dict[Field, str]
FIELDS = {"N": "name", "C": "city", "S": "region", "Z": "postal_code", "K": "country"}
CONTACTS: Fields = {
    "email": r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "phone": r"(?<![\w-])(?:\+\d(?:[ .()-]{0,2}\d){8,11}|\d{9,11}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{3,4}"
    r"|\d{3}(?: \d\d){3}|\d\d \d{4} \d{4})(?![\w-])",
}
EVIDENT = {"street_before", "street_after", "street", "cities", "first_name", "name"}
UNASKED = ("cart", "summary", "ordered")


def read_address(message: str, scene: Scene) -> tuple[Fields, str]:
    """The fields, and the rest of the message."""
    known = scene.state.get("offer", {}).get("address") or scene.state.get("address", {})
    asked, found, text = _asked(known, scene), {}, message.replace(".º", "º")
    rest, _, last = text.rpartition(" ")
    if any(has_role(each.plain([fold(last)])[0], "closing") for each in packs()):
        text = f"{rest}, {last}"  # thanks are no surname
    for field, shape in CONTACTS.items():
        if match := re.search(shape, text):
            found[field], text = match[0], text.replace(match[0], ",")
    words = [fold(word) for word in WORD.findall(text)]
    notes = {word: "goods" for word in words if word[1:] and key(word) in scene.index.named}
    held = {*WORD.findall(fold(" ".join(known.values())))} - {*map(str, scene.cart.values())}
    if not ("denial" in lists().find(words) or re.search(r"[,.;:] ", text)):
        held = set()  # an old value is named only beside a denial or a pause
    parts = parts_in(text, asked, notes | dict.fromkeys(held, "known"))
    parts = with_new_number(parts, text)
    labels = {part.label for part in parts}
    twice = parts[2:] and any(part.label == parts[0].label for part in parts[1:])
    if twice and parts[0].text.replace(" ", "").isalpha() and text[parts[0].end] in ".!":
        parts = parts[1:]  # "Procedemos. Ana Gil, …" opens with a remark
    shopping = asked == "cart" and scene.state.get("phase") not in IN_CHECKOUT
    postal = any(p.label == "Z" and scene.settings.is_postal_code(p.text) for p in parts)
    evident = labels & {*"RZN"} and len(labels) > 1 and (postal or EVIDENT & {*lists().find(words)})
    if shopping and not evident:  # nobody asked, so it must look like an address
        parts, found = [], {field: value for field, value in found.items() if not value.isdigit()}
    else:
        parts = _believed(parts, text, asked, notes)
    found |= _fields(parts, text, known)
    for part in reversed(parts):
        text = f"{text[: part.start]},{text[part.end :]}"
    return found, text if found else message


def _asked(known: Fields, scene: Scene) -> str:
    """As the tagger's examples name it."""
    if scene.question in get_args(Field):
        if not re.search(r"\d", known.get("street", "1")):
            return "house"
        return scene.question if {"name", "city"} & set(known) else "address"
    if scene.situation in ("ordered", "offer"):
        return "ordered"
    paying = scene.state.get("phase") in IN_CHECKOUT and not scene.choices
    return "cart" if not paying else "summary" if known else "address"


def _believed(parts: list[Part], text: str, asked: str, goods: Collection[str]) -> list[Part]:
    """Goods, small talk and a stray number are no address. A strange word answers the question."""
    labels, words = {part.label for part in parts}, WORD.findall(fold(text))
    named = [word for part in parts for word in fold(part.text).split() if word[1:].isalpha()]
    slight = not words[1:] or named[1:] and all(word in goods for word in named)
    if asked == "address" and labels == {"H"} or asked in UNASKED and "Z" not in labels and slight:
        return []
    if labels == {"H"} and "denial" in lists().find(fold(text[: parts[0].start]).split()[-1:]):
        return []  # "10, not 11" gives no house number 11
    alone = not re.search(r"[,.;?] ", text) or bool(lists().find(words))
    if not all(p.text in goods and p.text.isalpha() or _is_talk(p, asked, alone) for p in parts):
        return parts
    strange = text.strip().isalpha() and not (is_everyday(words[0], rarer=True) or goods)
    label = {"name": "N", "city": "C"}.get(asked)
    return [Part(label, 0, len(text), text.strip())] if label and strange else []


def _is_talk(part: Part, asked: str, alone: bool) -> bool:
    """A name or a town of everyday words, which needs the rest of an address beside it."""
    words = fold(part.text).split()
    plain = part.label in "NC" and not _is_listed(part)
    plain &= all(is_word(word, rarer=part.text.islower()) for word in words)
    return plain and (asked in UNASKED or any(map(is_talk, words)) or not alone)


def _is_listed(part: Part) -> bool:
    kinds = set().union(*kinds_of(fold(part.text).split())[:2])
    return {"N": "first_name", "C": "cities"}.get(part.label) in kinds


def _fields(parts: list[Part], text: str, known: Fields) -> Fields:
    olds, parts = [p.text for p in parts if p.label == "X"], [p for p in parts if p.label != "X"]
    if olds and len(parts) == 1 and (field := replaced(olds[0], parts[0], known)):
        return field
    later = {part.label for part in parts[1:]}
    wants_name = parts[2:] and "name" not in known or "name" in lists().find(fold(text).split())
    if wants_name and parts and parts[0].label == "U" and "N" not in later:  # a company may be it
        parts[0] = parts[0]._replace(label="U" if re.search(r"\d", parts[0].text) else "N")
    # A person comes before a company, and a city after its district. The other joins the street.
    ranked = sorted(parts, key=lambda p: (_is_listed(p), p.start if p.label == "C" else -p.start))
    first = {part.label: part for part in ranked}
    found = {cast(Field, FIELDS[x]): first[x].text for x in FIELDS if x in first}
    found |= {"postal_code": first["Z"].text.upper()} if "Z" in first else {}
    line = [p for p in parts if p.label in "RHU" or p.label in "NC" and p != first[p.label]]
    name, new = known.get("name", ""), found.get("name", "")
    if surname := first.get("L"):
        given = (new or name).split()[:1]
        found["name"] = respelt(new or name, surname.text) or " ".join([*given, surname.text])
    elif new:
        found["name"] = respelt(name, new) or new
    if {"R", "H"} <= set(first) or line and ("street" not in known or {"R", "C"} <= set(first)):
        joined = (_joint(a, b, text, parts) + b.text for a, b in pairwise(line))
        street = line[0].text + "".join(joined)
        found["street"] = not found and respelt(known.get("street", ""), street) or street
    elif line:
        found["street"] = amended(known["street"], line, text)
    return found


def _joint(left: Part, right: Part, text: str, parts: list[Part]) -> str:
    """A number that stands inside the street, and is no other field, belongs to it."""
    gap, beside = text[left.end : right.start], parts.index(right) == parts.index(left) + 1
    return gap if gap in (" ", ". ", " - ") or beside and re.search(r"\d", gap) else ", "
