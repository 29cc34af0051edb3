"""The parts of an address in a message: whole or in pieces, labelled or not, in any order.

Streets, codes and contacts have a shape. What is left may name a person or a place.
"""

import re
from typing import cast, get_args

from ...requests import Field
from ...state import IN_CHECKOUT
from ..languages import has_role, is_talk, packs
from ..matching.scene import Scene
from ..matching.text import key
from . import shapes
from .names import NAMES, bare, is_listed, is_state, likeness, share_out, trimmed
from .shapes import STREET, TAKEN, folded
from .spelling import is_word


class AddressReader:
    def __init__(self, scene: Scene) -> None:
        state, self.index, self.cart, self.asked = (
            scene.state,
            scene.index,
            scene.cart,
            scene.question,
        )
        paying = (
            state.get("phase") in IN_CHECKOUT and not scene.choices and self.asked != "quantity"
        )
        self.expecting = paying or self.asked in (*get_args(Field), "redirect")
        self.ordered = scene.situation == "ordered"
        self.known = state.get("offer", {}).get("address") or state.get("address", {})
        self.found: dict[Field, str] = {}
        self.unlabelled: list[tuple[list[str], bool]] = []  # names, and whether a street came first

    def read(self, message: str) -> str:
        """Fill `found`, and return what is left of the message."""
        text = re.sub(r"(?<=\w)(?::| [-–—]) ", "= ", message)
        text = self._without_shapes(
            self._without_denials(text) if self.expecting or self.ordered else text
        )
        self.expecting |= bool(self.found.keys() - {"email", "phone"})
        rest, start, supposed = "", 0, False
        for end in shapes.BREAK.finditer(folded(text)):
            part = text[start : end.start()]
            supposes = " " in part.strip() and has_role(bare(part.split()[:1]), "if")
            named = re.search(r"\d|..[A-Z]", part) or is_listed(trimmed(part.split()))
            asks = "?" in end[0] and not part.strip().isdigit()
            talk = asks or ((supposes or supposed) and not named)  # "if I'm out, ring me"
            after_street = "street" in self.found and STREET not in text[start:]
            rest += part if talk else self._read_labels(part, after_street)
            rest, start, supposed = rest + text[end.start() : end.end()], end.end(), supposes
        for words, after_street in self.unlabelled:
            self._place(words, after_street)
        return re.sub(f"[={TAKEN}{STREET}]", ",", rest) if self.found else message

    def _wants(self, name: Field) -> bool:
        return name not in self.found and (name not in self.known or self.asked == name)

    def _without_denials(self, text: str) -> str:
        """In "Salem, not Boston", the field that holds Boston is the one to change."""
        for name, value in self.known.items():
            if match := re.search(rf"{shapes.DENIAL}{re.escape(folded(value))}\b", folded(text)):
                text, self.asked = f"{text[: match.start()]},{text[match.end() :]}", name
        street = self.known.get("street", "")
        numbers = re.findall(r"\d+", street)
        coded = self.asked == "postal_code" or re.search(shapes.CODE_LABEL, folded(text))
        if numbers and not (coded or shapes.street_in(text) or self._shops(text.split())):
            denied = re.findall(rf"{shapes.DENIAL}(\d+)\b", folded(text))
            old = [n for n in denied if n in numbers and int(n) not in self.cart.values()]
            said = re.findall(r"\b\d{1,4}\b" if old else shapes.HOUSE_NUMBER, folded(text))
            if len(new := [n for n in said if n not in old]) == 1:  # "it's 7, not 5"
                self.found["street"] = re.sub(
                    rf"\b{(old or numbers)[0]}(?!\d)", new[0], street, count=1
                )
                return ""
        return re.sub(rf"(?i){shapes.DENIAL}\d{{3,6}}\b", ",", text)

    def _without_shapes(self, text: str) -> str:
        for name, pattern in shapes.SHAPED:
            match = pattern.search(folded(text))
            if match and name not in self.found and (self.expecting or not match[0].isdigit()):
                value = text[match.start("value") : match.end("value")]
                self.found[name] = value.upper() if name == "postal_code" else value
                text = text[: match.start()] + TAKEN + text[match.end() :]
        coded = "postal_code" in self.found or shapes.POSTAL_CODE.search(folded(text))
        match = shapes.street_in(text)
        if match and (self.expecting or coded or not self._shops(match[0].split())):
            self.found["street"] = " ".join(text[match.start() : match.end()].split()).strip(",")
            return text[: match.start()] + STREET + text[match.end() :]
        return text

    def _read_labels(self, part: str, after_street: bool) -> str:
        """Take the address words in a stretch with no punctuation, and return the others."""
        place = trimmed([word for word in part.split() if not word.isdigit()])
        town = bare(place) in NAMES["city"] or re.search(shapes.TOWN, part)
        labels = [] if town else list(shapes.LABELS.finditer(folded(part)))
        starts = [(0, 0, ""), *((m.start(), m.end(), m.lastgroup or "") for m in labels)]
        left = []
        for (begin, start, label), (end, *_) in zip(
            starts, [*starts[1:], (len(part), 0, "")], strict=True
        ):
            words = unused = trimmed(part[start:end].rpartition("=")[2].split())
            wanted = label != "maybe_name" or self._wants("name") or "street" in self.found
            if (
                words
                and wanted
                and (self.expecting or label == "street" and re.search(r"\d", part))
            ):
                unused = self._take(words, label.replace("maybe_name", ""), after_street)
            left.append(part[begin:end] if unused == words else " ".join(unused))
        return " ".join(left)

    def _take(self, words: list[str], label: str, after_street: bool) -> list[str]:
        """Take the value that these words begin with, and return the others."""
        text, street = " ".join(words), self.found.get("street") or self.known.get("street")
        code = next(reversed(list(shapes.POSTAL_CODE.finditer(folded(text)))), None)
        unit = shapes.BUILDING if after_street and not code else shapes.UNIT
        if street and unit.fullmatch(folded(text)) and not self._shops(words):
            self.found["street"] = f"{street}, {text}"
            return []
        if code and "postal_code" not in self.found:
            before, after = (
                trimmed(text[: code.start()].split()),
                trimmed(text[code.end() :].split()),
            )
            if self._proper(before) or not self._shops(words):
                self.found["postal_code"] = code[0].upper()
                _ = before and self._take(before, label, after_street)
                return after and self._take(after, "", True)
        if re.search(r"\d", text):
            return [] if self._take_numbered(words, label) else words
        sizes = range(len(words), 0, -1) if label else [len(words)]  # talk may follow a value
        if not (size := next((n for n in sizes if self._proper(words[:n], bool(label))), 0)):
            return words
        if size > 1 and not label and bare(words[:1]) in shapes.listed("street_before"):
            label = "street"
        if label in ("", "city"):
            self.asked = cast(Field, label) or self.asked
            self.unlabelled.append((words[:size], after_street or bool(label)))
        else:
            self.found[cast(Field, label)] = " ".join(words[:size])
        return words[size:]

    def _take_numbered(self, words: list[str], label: str) -> bool:
        """A street with no "calle" or "road", a house number, or a postal code that is wrong."""
        letters = [word for word in words if not re.search(r"\d", word)]
        numbers = " ".join(word for word in words if word not in letters)
        street = self.found.get("street") or self.known.get("street", "")
        is_street = (
            label == "street" or self._wants("street") and bare(letters) not in NAMES["city"]
        )
        named = [word for word in letters if bare([word]) not in shapes.listed("flat") and word[1:]]
        is_code = self._wants("postal_code") or (numbers.isdigit() and not letters)
        if letters and not self._proper(named, is_street and " ".join(letters).istitle()):
            return False
        if letters and (is_street or set(bare(letters).split()) <= set(folded(street).split())):
            self.found["street"] = " ".join(words)
        elif not letters and street and not re.search(r"\d", street):
            self.found["street"] = f"{street} {numbers}"
        elif is_code and re.fullmatch(r"\d[\w-]{2,11}", numbers):
            self.found["postal_code"] = numbers
            self.unlabelled += [(letters, True)] if letters else []
        else:
            return False
        return True

    def _shops(self, words: list[str]) -> bool:
        """Do they name goods, or ask for some? A number among them is then a quantity."""
        plain = [bare([word]) for word in words if word.isalpha() and len(word) > 2]
        plain = [part for each in packs() for part in each.plain(plain)]
        asks = any(has_role(word, "opener", "counter", "currency") for word in plain)
        return asks or any(self.index.term(key(word)).titled for word in plain)

    def _proper(self, words: list[str], labelled: bool = False) -> bool:
        """Could they be a name? Everyday words are, only where a list or their capitals say so."""
        plain = [w for w in bare(words).split() if w not in NAMES["particle"]]
        if is_state(words) or not re.fullmatch(r"([^\W\d][\w.-]* ){1,6}", " ".join([*plain, ""])):
            return is_state(words)
        if words[2:] and plain[-1] in NAMES["region_code"]:  # "lake oswego or"
            return self._proper(words[:-1], labelled)
        if is_listed(words) and (plain[1:] or not is_talk(plain[0])):
            return not any(has_role(word, "opener", "wh", "not") for word in plain[1:])
        strange = [w for w in plain if not (w[1:] and (is_word(w) or key(w) in self.index.named))]
        listed = NAMES["first_name"] | NAMES["surname"] | NAMES["town_word"]
        if plain[1:] and listed.issuperset(set(plain) - set(strange)):
            return True
        capitals = all(w[0].isupper() for w in words if bare([w]) not in NAMES["particle"])
        if capitals and (labelled or "street" in self.found):
            return labelled or not all(map(is_talk, plain))
        if capitals and plain[1:]:
            return len(strange) * 2 >= len(plain) or not (
                any(map(is_talk, plain)) or self._shops(words)
            )
        return plain == strange and bool(re.search("[aeiouy]", plain[0]))

    def _place(self, words: list[str], after_street: bool) -> None:
        """Where the words stand, and what is still missing, add to what they sound like."""
        whole = bool(self.found.keys() & {"street", "postal_code"})
        odds: dict[Field, int] = {"country": 0, "region": 0 if "city" in self.found else -2}
        for name in "city", "name":
            odds[name] = -20 if name in self.found else 0 if whole or self._wants(name) else -6
        odds["city"] += 3 if after_street else -3 * ("street" in self.found and self._wants("name"))
        new, both = share_out(words, odds), {**self.known, **self.found}
        self.found |= new
        if len(new) == 1 and new.keys() | both.keys() >= {"name", "city"} > both.keys() & {
            "name",
            "city",
        }:
            person, town = (both | new)["name"], (both | new)["city"]  # the first was a guess
            if likeness(town)["name"] - likeness(person)["name"] > 4:
                self.found |= {"name": town, "city": person}


def read_address(message: str, scene: Scene) -> tuple[dict[Field, str], str]:
    """The address fields that a message gives, and the rest of the message."""
    reader = AddressReader(scene)
    rest = reader.read(message)
    return reader.found, rest
