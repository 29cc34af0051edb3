"""The parts of an address in a message: whole or in pieces, labelled or not, in any order.

Streets, codes and contacts have a shape. What is left may name a person or a place, and a name
that fits no field stays in the street line. A correction replaces what it denies, or else what
is most like it.
"""

import re
from difflib import get_close_matches
from typing import cast, get_args

from ...requests import Field
from ...state import IN_CHECKOUT
from ..languages import has_role, packs
from ..matching.scene import Scene
from ..matching.text import key
from .names import PLACES, Name, Odds, bare, is_chat, is_proper, name_in, share_out, trimmed
from .shapes import READ, folded, listed, shape


class AddressReader:
    def __init__(self, message: str, scene: Scene) -> None:
        state, self.scene, self.asked = scene.state, scene, scene.question
        paying = state.get("phase") in IN_CHECKOUT and not scene.choices
        self.expecting = paying and self.asked != "quantity"
        self.expecting |= self.asked in (*get_args(Field), "redirect")
        self.listening = self.expecting or scene.situation == "ordered"
        self.known = state.get("offer", {}).get("address") or state.get("address", {})
        self.message, self.text = message, folded(message)  # `text` is covered as it is read
        self.found: dict[Field, str] = {}
        self.line: dict[int, str] = {}  # the pieces of the street line, by position
        self.street_at: int | None = None
        self.names: list[Name] = []

    def read(self) -> None:
        for field, value in self.known.items() if self.listening else ():
            self._read_denial(field, value)
        for name in "EMAIL", "NAMED_PHONE", "PHONE", "NAMED_CODE":
            match = shape(name).search(self.text)
            if match and (self.listening or not match[0].isdigit()):
                self._take(match)
        self._read_street()
        self.expecting |= bool(self.line) or "postal_code" in self.found
        if self.listening or self.expecting:
            self._read_details()
            self._read_parts()
            self._settle()

    def _cover(self, start: int, end: int) -> None:
        self.text = self.text[:start] + READ * (end - start) + self.text[end:]

    def _typed(self, match: re.Match[str], group: str | int = 0) -> list[str]:
        return self.message[slice(*match.span(group))].split()

    def _take(self, match: re.Match[str]) -> None:
        if (field := cast(Field, match.lastgroup)) not in self.found:
            value = " ".join(self._typed(match, field))
            self.found[field] = value.upper() if field == "postal_code" else value
            self._cover(*match.span())

    def _keep(self, start: int, end: int) -> None:
        """Put a span in the street line, with the details that trail it."""
        end = trailing.end() if (trailing := shape("TRAILING").match(self.text, end)) else end
        self.line[start] = " ".join(self.message[start:end].split())
        self._cover(start, end)

    def _wants(self, field: Field) -> bool:
        return field not in self.found and (field not in self.known or self.asked == field)

    def _shops(self, text: str) -> bool:
        """Does it name goods, money or time? A number in it is then an amount."""
        words = [word for each in packs() for word in each.plain(re.findall("[a-z]{3,}", text))]
        counts = any(has_role(word, "currency", "not_goods") for word in words)
        return counts or any(self.scene.index.term(key(word)).titled for word in words)

    def _all_goods(self, words: list[str]) -> bool:
        return all(key(folded(word)) in self.scene.index.named for word in words)

    def _read_denial(self, field: Field, value: str) -> None:
        """Both "42, not 24" and "change 24 to 42" edit the field that holds 24."""
        held = "|".join(re.escape(run) for run in _runs(folded(value)) if trimmed([run]))
        before, after = shape("DENIAL").pattern, shape("BECOMES").pattern
        denial = held and re.search(rf"{before}({held})(?!\w)|\b({held}){after}", self.text)
        if not denial or (old := denial[1] or denial[2]) in map(str, self.scene.cart.values()):
            return
        self.asked, numeric = field, bool(re.search(r"\d", old))
        self._cover(*denial.span())
        same = {*re.split("[ ,]", folded(value)), *listed("flat", "building")} - {*old.split()}
        for part in shape("PART").finditer(self.text):
            words = trimmed([word for word in self._typed(part) if folded(word) not in same])
            new = " ".join(words if numeric else name_in(words))
            alike = numeric == bool(re.search(r"\d", new)) and new.count(" ") <= old.count(" ")
            if new and alike and not self._shops(part[0]):
                at = re.split(rf"\b{re.escape(old)}(?!\w)", folded(value))[0]
                self.found[field] = value[: len(at)] + new + value[len(at + old) :]
                return self._cover(*part.span())

    def _read_street(self) -> None:
        sure = "postal_code" in self.found or bool(shape("SIGN").search(self.text))
        streets = shape("STREET").finditer(self.text)
        spans = [m.span() for m in streets if self.expecting or sure or not self._shops(m[0])]
        for name in ("NUMBER_LAST", "NUMBER_FIRST") if self.listening or sure else ():
            streets = shape(name).finditer(self.text)
            spans += [m.span("street") for m in streets if self._is_street(m, sure)]
        if spans:
            self.street_at = spans[0][0]
            self._keep(*spans[0])
            if state := shape("STATE").search(self.text):
                self._take(state)
        code = shape("LAST_CODE").search(self.text)
        if code and (spans or (self.expecting and not self._shops(self.text))):
            self._take(code)

    def _is_street(self, match: re.Match[str], sure: bool) -> bool:
        """A street with no "calle" or "road" needs a name, and a reason to expect one."""
        words = self._typed(match, "words")
        named = is_proper(words, True) and not self._all_goods(words)
        if sure:
            return named or not (self._shops(match[0]) or is_chat(words))
        same = match["words"] in _runs(folded(self.known.get("street", "")))
        return named and (same or self._wants("street")) and not self._shops(match[0])

    def _read_details(self) -> None:
        """A flat or a floor counts beside a street, or where nothing else is talked about."""
        for part in shape("CLAUSE").finditer(self.text):
            alone = not (trimmed(shape("DETAIL").sub("", part[0]).split()) or self._shops(part[0]))
            while (alone or self.line) and (d := shape("DETAIL").search(self.text, *part.span())):
                self._keep(*d.span())
        number, street = shape("NAMED_HOUSE").search(self.text), self.known.get("street")
        picks = number and int(number[1]) <= len(self.scene.shown)  # "number 2" of a list
        if number and street and not (self.line or picks or self._shops(self.text)):
            self.found["street"] = re.sub(r"\d+", number[1], street, count=1)
            self._cover(*number.span())

    def _read_parts(self) -> None:
        """Read each stretch that is left, with the label before it."""
        labels = {match.end(): match for match in shape("LABEL").finditer(self.text)}
        unlabelled, supposed = shape("LABEL").sub(lambda m: READ * len(m[0]), self.text), False
        for part in shape("PART").finditer(unlabelled):
            typed, given = self._typed(part), labels.get(part.start())
            words, label = trimmed(typed), (given and given.lastgroup) or ""
            supposes = len(typed) > 1 and has_role(bare(typed[:1]), "if")  # "if I'm out, ring me"
            talk = supposes or supposed or self.text.startswith("?", part.end())
            named = re.search(r"\d|.[A-Z]", " ".join(typed)) or bare(words) in PLACES
            supposed = supposes
            if label in ("", "maybe_name"):
                wanted = self.expecting and (not label or self._wants("name") or self.line)
                label, words = "", words if wanted and (named or not talk) else []
            if words and self._read_part(part.start(), words, label):
                self._cover((given or part).start(), part.end())

    def _read_part(self, at: int, words: list[str], label: str) -> bool:
        placed, name = self.street_at is not None, name_in(words) if label else words
        if words[1:] and bare(words[:1]) in listed("street_before"):
            label = label or "street"
        expected = bool(label) or (placed and not is_chat(words)) or bare(words) in PLACES
        if not is_proper(name, expected) or (not expected and self._all_goods(name)):
            return self._read_number(at, words) or self._read_stray(at, words)
        if label == "surname":
            given = " ".join(self.names.pop().words) if self.names else self.known.get("name", "")
            self.found["name"] = " ".join(given.split()[:1] + name)
        elif label == "street" and not placed:
            self.street_at, self.line[at] = at, " ".join(name)
        else:
            self.names.append(Name(at, name, self._odds(at, label)))
        return True

    def _read_number(self, at: int, words: list[str]) -> bool:
        """A number that no shape fits is the house's, or else a postal code that is wrong."""
        (*town, number), street = words, self.known.get("street", "")
        if not re.fullmatch(r"\d[\w-]{0,11}", number) or (town and not is_proper(town, False)):
            return False
        if street and not (town or self.line or re.search(r"\d", street)):
            self.found["street"] = f"{street} {number}"
        elif number[2:] and (self._wants("postal_code") or not (town or self.found or self.line)):
            self.found["postal_code"] = number
        else:
            return False
        return not town or self._read_part(at, town, "")

    def _read_stray(self, at: int, words: list[str]) -> bool:
        """Within an address, whatever is not talk stays in the street line."""
        inside = READ in self.text[:at] and READ in self.text[at:]
        marked = shape("OF_A_BUILDING").search(bare(words))
        if self.line and (inside or marked) and not (is_chat(words) or self._shops(bare(words))):
            self.line[at] = " ".join(words)
        return at in self.line

    def _odds(self, at: int, label: str) -> Odds:
        """Where a name stands, and what is still missing, add to what it sounds like."""
        whole = self.street_at is not None or "postal_code" in self.found
        odds: Odds = {"country": 0, "region": 0}
        for field in "city", "name":
            odds[field] = 0 if whole or self._wants(field) else -5
        if self.street_at is not None:
            odds["city"] += 3 if at > self.street_at else -3 * self._wants("name")
        odds["city"] += 3 * bool(re.search(r"\d{5} $", self.message[: at + 1]))
        return odds | {field: 30 for field in odds if field == label}

    def _settle(self) -> None:
        """Place the names, and keep what a correction leaves unsaid."""
        fields, left = share_out(self.names)
        if "name" in fields:
            fields["name"] = _respelt(self.known.get("name", ""), fields["name"])
        line = ", ".join(text for _, text in sorted((self.line | left).items()))
        old, self.found = (self.known | self.found).get("street", ""), fields | self.found
        if self.street_at is not None:
            self.found["street"] = line if self.found else _respelt(old, line)
        elif self.line and old:
            self.found["street"] = _with_details(old, re.sub(" (?:is|es)(?= )", "", line))


def _runs(text: str) -> list[str]:
    """Every run of whole words, the longest first."""
    words = list(re.finditer(r"[^\s,.#]+", text))
    runs = (text[a.start() : b.end()] for at, a in enumerate(words) for b in words[at:])
    return sorted(runs, key=len, reverse=True)


def _respelt(old: str, new: str) -> str:
    """`new` in place of the words of `old` that it is like, if it changes only one of them."""
    runs = {folded(run): run for run in _runs(old) if run.count(" ") == new.count(" ")}
    for run in get_close_matches(folded(new), runs, 1):
        if len(set(folded(new).split()) - set(run.split())) == 1:
            return old.replace(runs[run], new, 1)
    return new


def _with_details(street: str, new: str) -> str:
    """A flat replaces the flat, and a floor the floor. Any other detail is added."""
    for detail in shape("DETAIL").finditer(folded(new)):
        for old in shape("DETAIL").finditer(folded(street)):
            same = old.lastgroup != "other" or old[0][:3] == detail[0][:3]
            if same and old.lastgroup == detail.lastgroup:
                street = street[: old.start()] + new[slice(*detail.span())] + street[old.end() :]
                return _with_details(street, new[: detail.start()] + new[detail.end() :])
    return ", ".join(filter(None, (street, new.strip(" ,"))))


def read_address(message: str, scene: Scene) -> tuple[dict[Field, str], str]:
    """The address fields that a message gives, and the rest of the message."""
    reader = AddressReader(message, scene)
    reader.read()
    rest = "".join(b if b == READ else a for a, b in zip(message, reader.text, strict=True))
    return reader.found, re.sub(f"{READ}+", ",", rest) if reader.found else message
