"""The parts of an address in a message: whole or in pieces, labelled or not, in any order.

Streets, codes and contacts have a shape. Names and places have none, so they are told apart by
a label, by lists of common ones, by where they stand, and by what is still missing.
"""

import re
import tomllib
from dataclasses import dataclass, field
from typing import cast, get_args

from ...requests import Field
from ...state import IN_CHECKOUT
from ..languages import data, packs
from ..matching.scene import Scene
from ..matching.text import fold, key
from . import shapes
from .shapes import folded
from .spelling import is_word
from .tables import choose, of, true

NAMES = {
    kind: {name.replace("_", " ") for name in names.split()}
    for kind, names in tomllib.loads(data("places.toml")).items()
}
FILLERS = frozenset(shapes.listed("filler"))
TAKEN, STREET = "\x01", "\x02"  # stand where a shape was found
BREAK = re.compile(
    r"[,;:\n()/|!?¿¡—–\x01\x02]+|(?<!\bst)(?<!\bdr)(?<!\bmr)(?<!\bmrs)(?<!\b\w)\.(?!\w)| - "
    rf"| (?:{shapes.any_of('and')}) |$"
)


def bare(words: list[str]) -> str:
    return " ".join(fold(word).strip(".") for word in words)


@dataclass
class Piece:
    """Words that name a person or a place."""

    words: list[str]  # as typed
    label: str  # the field, if the shopper said which
    after_street: bool


@dataclass
class AddressReader:
    scene: Scene
    known: dict[Field, str]
    asked: str
    expecting: bool  # an address is being taken
    found: dict[Field, str] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)

    def read(self, message: str) -> str:
        """Fill `found`, and return what is left of the message."""
        text = re.sub(r"(?<=\w)(?::| [-–—]) ", "= ", message)
        text = self._without_shapes(self._without_denials(text))
        self.expecting |= bool(self.found.keys() - {"email", "phone"})
        rest, start, supposing = [], 0, False
        for end in BREAK.finditer(folded(text)):
            part = text[start : end.start()]
            supposes = len(part.split()) > 1 and _has_role(part.split()[0], "if")
            plain = (
                part[2:].islower()
                and not _listed(_trimmed(part.split()))
                and not any(map(str.isdigit, part))
            )
            talk, supposing = "?" in end[0] or ((supposes or supposing) and plain), supposes
            after_street = STREET in text[:start] or ("street" in self.found and STREET not in text)
            left = part if talk and not part.strip().isdigit() else self._read(part, after_street)
            rest += [left, re.sub(f"[{TAKEN}{STREET}]+", ",", text[end.start() : end.end()])]
            start = end.end()
        pieces = [part for piece in self.pieces for part in self._parted(piece)]
        for piece in sorted(pieces, key=lambda piece: not piece.label):
            self._place(piece)
        return "".join(rest).replace("=", ",") if self.found else message

    def _wants(self, name: Field) -> bool:
        return name not in self.found and (name not in self.known or self.asked == name)

    def _without_denials(self, text: str) -> str:
        """In "Salem, not Boston", the field that holds Boston is the one to change."""
        if not self.expecting:
            return text
        for name, value in self.known.items():
            if match := re.search(rf"{shapes.DENIAL}{re.escape(folded(value))}\b", folded(text)):
                text, self.asked = f"{text[: match.start()]},{text[match.end() :]}", name
        house = re.search(r"\d+", self.known.get("street", ""))
        left, denied = re.subn(rf"(?i){shapes.DENIAL}{house[0]}\b", ",", text) if house else ("", 0)
        meant = (
            re.findall(r"\b\d{1,4}\b", left)
            if denied
            else shapes.HOUSE_NUMBER.findall(folded(text))
        )
        counted = denied and house and int(house[0]) in self.scene.cart.values()
        lone = not any(pattern.search(folded(text)) for pattern in shapes.STREETS)
        if house and len(meant) == 1 and lone and not counted and not self._shops(text.split()):
            self.found["street"] = self.known["street"].replace(house[0], meant[0], 1)
            return ""
        return re.sub(rf"(?i){shapes.DENIAL}\d{{3,6}}\b", ",", text)

    def _without_shapes(self, text: str) -> str:
        shaped: list[tuple[Field, re.Pattern[str]]] = [("email", shapes.EMAIL)]
        shaped += [("phone", pattern) for pattern in shapes.PHONES]
        for name, pattern in [*shaped, ("postal_code", shapes.POSTAL_LABELLED)]:
            match = pattern.search(folded(text))
            if match and name not in self.found and (self.expecting or not match[0].isdigit()):
                value = text[match.start("value") : match.end("value")]
                self.found[name] = value.upper() if name == "postal_code" else value
                text = text[: match.start()] + TAKEN + text[match.end() :]
        coded = "postal_code" in self.found or shapes.POSTAL_CODE.search(folded(text))
        for pattern in shapes.STREETS:
            match = pattern.search(folded(text))
            if match and (self.expecting or coded or not self._shops(match[0].split())):
                self.found["street"] = " ".join(text[match.start() : match.end()].split()).strip(
                    ","
                )
                return text[: match.start()] + STREET + text[match.end() :]
        return text

    def _read(self, part: str, after_street: bool) -> str:
        """Take the address words in a stretch with no punctuation, and return the others."""
        place = bare([w for w in _trimmed(part.split()) if not w.isdigit()])
        whole = place in NAMES["city"] or _is_town(part) and "=" not in part
        labels = [] if whole else list(shapes.LABELS.finditer(folded(part)))
        starts = [(0, 0, ""), *((m.start(), m.end(), m.lastgroup or "") for m in labels)]
        left = []
        for (begin, start, label), end in zip(
            starts, [*(m.start() for m in labels), None], strict=True
        ):
            words = unused = _trimmed(part[start:end].rpartition("=")[2].split())
            if label == "maybe_name":
                label = "" if self._wants("name") or "street" in self.found else "talk"
            if words and label != "talk" and (self.expecting or label == "street"):
                unused = self._take(words, label, after_street)
            left.append(part[begin:end] if unused == words else " ".join(unused))
        return " ".join(left)

    def _take(self, words: list[str], label: str, after_street: bool) -> list[str]:
        text, street = " ".join(words), self.found.get("street") or self.known.get("street")
        if street and shapes.UNIT.fullmatch(folded(text)) and not self._shops(words):
            self.found["street"] = f"{street}, {text}"
            return []
        codes = list(shapes.POSTAL_CODE.finditer(folded(text)))
        if codes and "postal_code" not in self.found:
            before = _trimmed(text[: codes[-1].start()].split())
            if self._proper(before) or not self._shops(words):
                self.found["postal_code"] = codes[-1][0].upper()
                after = _trimmed(text[codes[-1].end() :].split())
                _ = before and self._take(before, label, after_street)
                return after and self._take(after, "", True)
        if any(map(str.isdigit, text)):
            return [] if self._take_numbered(words, label) else words
        sizes = (
            range(len(words), 0, -1) if label else [len(words)]
        )  # a value ends where talk begins
        size = next((n for n in sizes if self._proper(words[:n], bool(label))), 0)
        if size and (
            label == "street" or size > 1 and bare(words[:1]) in shapes.listed("street_before")
        ):
            self.found["street"] = text
        elif size:
            self.pieces.append(Piece(words[:size], label, after_street))
        return words[size:]

    def _take_numbered(self, words: list[str], label: str) -> bool:
        """A street with no "calle" or "road", a house number, or a postal code that is wrong."""
        letters = [word for word in words if not any(map(str.isdigit, word))]
        numbers = [word for word in words if word not in letters]
        street = self.found.get("street") or self.known.get("street", "")
        is_street = (
            label == "street" or self._wants("street") and bare(letters) not in NAMES["city"]
        )
        named = [word for word in letters if bare([word]) not in shapes.listed("flat") and word[1:]]
        if letters and not self._proper(named, is_street and " ".join(letters).istitle()):
            return False
        if letters and (is_street or set(bare(letters).split()) <= set(fold(street).split())):
            self.found["street"] = " ".join(words)
        elif not letters and street and not any(map(str.isdigit, street)):
            self.found["street"] = f"{street} {' '.join(words)}"
        elif len(numbers) == 1 and re.fullmatch(r"\d[\w-]{2,11}", numbers[0]):
            if not self._wants("postal_code") and (letters or not numbers[0].isdigit()):
                return False
            self.found["postal_code"] = numbers[0]
            self.pieces += [Piece(letters, "", True)] if letters else []
        else:
            return False
        return True

    def _shops(self, words: list[str]) -> bool:
        """Do they name goods, or ask for some? A number among them is then a quantity."""
        plain = [fold(word).strip(".,") for word in words if word.isalpha() and len(word) > 2]
        names_goods = any(self.scene.index.term(key(word)).titled for word in plain)
        return names_goods or any(
            _has_role(word, "opener", "counter", "currency") for word in plain
        )

    def _proper(self, words: list[str], labelled: bool = False) -> bool:
        """Could they be a name? Everyday words are, only where a list or their capitals say so."""
        if _is_state(words):
            return True
        plain = [w for w in bare(words).split() if w not in NAMES["particle"]]
        if not 0 < len(plain) <= 6 or not all(re.fullmatch(r"[^\W\d][\w.-]*", w) for w in plain):
            return False
        if _listed(words) and (len(plain) > 1 or not any(plain[0] in p.talk for p in packs())):
            return not any(_has_role(word, "opener", "wh", "not") for word in plain[1:])
        listed = NAMES["first_name"] | NAMES["surname"] | NAMES["town_word"]
        strange = [w for w in plain if not is_word(w) and key(w) not in self.scene.index.named]
        if len(plain) > 1 and all(word in listed or word in strange for word in plain):
            return True
        capitals = all(w[0].isupper() for w in words if bare([w]) not in NAMES["particle"])
        spoken = [w for w in plain if any(w in p.talk and w not in p.numbers for p in packs())]
        if capitals and (labelled or "street" in self.found):
            return len(spoken) < len(plain) or labelled
        if capitals and len(plain) > 1:
            return not spoken and not self._shops(words) or len(strange) * 2 >= len(plain)
        return plain == strange and bool(re.search("[aeiouy]", plain[0]))

    def _parted(self, piece: Piece) -> list[Piece]:
        """Part "madrid ana garcia", "Boston MA" and "Paris France" into two."""
        words = piece.words
        if piece.label == "name" or any(
            bare(words) in NAMES[k] for k in ("city", "region", "country")
        ):
            return [piece]
        for n in range(1, len(words)):
            head, tail, first = bare(words[:n]), bare(words[n:]), bare(words[n : n + 1])
            town, rest = Piece(words[:n], "city", True), Piece(words[n:], "", True)
            person = bare(words[:1]) in NAMES["first_name"] and head not in NAMES["city"]
            coded = first in NAMES["region_code"] and first not in NAMES["particle"]
            wider = tail in NAMES["region"] | NAMES["country"] or coded and tail == first
            if wider and (piece.after_street or head in NAMES["city"] or coded):
                return [*self._parted(town), rest]
            apart = len(words) > 2 and not NAMES["particle"] & {bare(words[n - 1 : n]), first}
            if apart and self._wants("city") and self._wants("name"):
                if (
                    head in NAMES["city"]
                    or first in NAMES["first_name"]
                    and piece.after_street
                    and not person
                ):
                    return [
                        town,
                        *([Piece(words[n : n + 1], "region", True)] * coded),
                        Piece(words[n + coded :], "", True),
                    ]
                if tail in NAMES["city"] and person and n > 1:
                    return [Piece(words[:n], "name", False), Piece(words[n:], "city", True)]
        return [piece]

    def _place(self, piece: Piece) -> None:
        text, name = " ".join(piece.words).strip(" ."), piece.label or self._field_of(piece)
        both = {**self.known, **self.found}
        other = {"name": "city", "city": "name"}.get(name, "")
        if other in both and not piece.label and name not in self.known:  # an earlier guess
            earlier = both[other]
            person, town = (text, earlier) if name == "name" else (earlier, text)
            if _personhood(town) - _personhood(person) >= 3:
                self.found |= {"name": town, "city": person}
                return
        if name in self.found and not piece.label:
            text = f"{self.found[name]}, {text}"
        if name:
            self.found[cast(Field, name)] = text

    def _field_of(self, piece: Piece) -> str:
        text, person = bare(piece.words), _personhood(" ".join(piece.words))
        signs = {kind for kind in NAMES if text in NAMES[kind]} | of("found", self.found)
        signs |= of("wants", (name for name in get_args(Field) if self._wants(name)))
        has_city = "city" in self.found or not signs & {"wants:city", "city"}
        signs |= true(has_city=has_city, person=person > 2, townish=person < 0)
        return choose(
            "places",
            signs
            | true(
                after_street=piece.after_street,
                full_name=person > 2 and len(piece.words) > 1 and piece.words[0].istitle(),
            ),
        ).replace("none", "")


def _has_role(word: str, *roles: str) -> bool:
    said = (p.grammar.names.get(tuple(p.plain([fold(word)])[:1]), ()) for p in packs())
    return any(role in names for names in said for role in roles)


def _listed(words: list[str]) -> bool:
    text = bare(words)
    places = any(text in NAMES[kind] for kind in ("city", "region", "country", "region_code"))
    return places or bare(words[:1]) in NAMES["first_name"]


def _is_town(part: str) -> bool:
    """ "Sioux City" and "Ciudad Obregón" hold a label's word, in capitals."""
    return (
        part.strip().istitle()
        and len(part.split()) < 4
        and not re.search(r"(?i)\b(is|es)\b", part)
        and bool(set(fold(part).split()) & set(shapes.listed("city")))
    )


def _trimmed(words: list[str]) -> list[str]:
    """Without the talk around a value: "it's in Salem, thanks"."""
    while (
        words and bare(words[:1]) in FILLERS and not (_keeps_article(words) or _is_state(words[:1]))
    ):
        words = words[1:]
    while words and bare(words[-1:]) in FILLERS and not _is_state(words[-1:]):
        words = words[:-1]
    return words


def _is_state(words: list[str]) -> bool:
    return " ".join(words).isupper() and bare(words) in NAMES["region_code"] - {"ok", "hi"}


def _keeps_article(words: list[str]) -> bool:
    titled = words[0].istitle() and words[1:] and words[1].istitle()
    return bool(titled and bare(words[:1]) in NAMES["particle"] | NAMES["first_name"]) or (
        len(words) > 1 and bare(words) in NAMES["city"] | NAMES["region"] | NAMES["country"]
    )


def _personhood(text: str) -> int:
    """Above zero for a likely person, and below it for a likely town."""
    words = fold(text).split()
    if " ".join(words) in NAMES["city"]:
        return -3 + 2 * (words[0] in NAMES["first_name"])
    townish = any(w in NAMES["town_word"] for w in words) or words[-1].endswith(
        tuple(NAMES["town_ending"])
    )
    person = 3 * (words[0] in NAMES["first_name"]) + 2 * (words[-1] in NAMES["surname"])
    return person or (-2 if townish else -1 if len(words) == 1 else 1)


def read_address(message: str, scene: Scene) -> tuple[dict[Field, str], str]:
    """The address fields that a message gives, and the rest of the message."""
    asked, state = scene.question, scene.state
    paying = state.get("phase") in IN_CHECKOUT and not scene.choices
    expecting = (paying or asked in (*get_args(Field), "redirect")) and asked != "quantity"
    known = state.get("address", {})
    if state.get("phase") == "ordered" and expecting:  # a new address for an order
        known = state.get("offer", {}).get("address", known)
    reader = AddressReader(scene, known, asked, expecting)
    rest = reader.read(message)
    return reader.found, rest
