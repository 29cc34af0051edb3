"""The parts of an address in a message: whole or in pieces, labelled or not, in any order."""

import re
from difflib import get_close_matches
from itertools import combinations_with_replacement, product
from typing import cast, get_args

from ...requests import Field
from ...state import IN_CHECKOUT
from ..languages import has_role, packs
from ..matching.scene import Scene
from ..matching.text import key
from .names import PLACES, Name, bare, is_chat, is_proper, is_titled, name_in, share_out, trimmed
from .shapes import READ, folded, listed, shape


class AddressReader:
    def __init__(self, message: str, scene: Scene) -> None:
        state, self.scene, self.asked = scene.state, scene, scene.question
        self.paying = state.get("phase") in IN_CHECKOUT
        self.expecting = self.paying and not scene.choices and self.asked != "quantity"
        self.expecting |= self.asked in (*get_args(Field), "redirect")
        self.listening = self.expecting or scene.situation == "ordered"
        self.known = state.get("offer", {}).get("address") or state.get("address", {})
        self.message, self.text = message, folded(message)  # `text` is covered as it is read
        self.found: dict[Field, str] = {}
        self.line: dict[int, str] = {}  # the pieces of the street line, by position
        self.street_at = -1  # where the street itself starts, if there is one
        self.names: list[Name] = []

    def read(self) -> None:
        for field, value in self.known.items() if self.listening else ():
            self._read_denial(field, value)
        self._take("EMAIL", "NAMED_PHONE", "DIGITS" if self.listening else "PHONE", "NAMED_CODE")
        self._read_street()
        self.expecting |= bool(self.line) or "postal_code" in self.found
        if self.listening or self.expecting:
            self._read_details()
        if self.listening or self.expecting or self.paying:
            self._read_parts()
        self._settle()

    def _cover(self, start: int, end: int) -> None:
        self.text = self.text[:start] + READ * (end - start) + self.text[end:]

    def _typed(self, match: re.Match[str], group: str | int = 0) -> list[str]:
        return self.message[slice(*match.span(group))].split()

    def _take(self, *shapes: str) -> None:
        for match in filter(None, (shape(name).search(self.text) for name in shapes)):
            if (field := cast(Field, match.lastgroup)) not in self.found:
                value = " ".join(self._typed(match, field))
                self.found[field] = value.upper() if field == "postal_code" else value
                self._cover(*match.span())

    def _keep(self, start: int, end: int) -> None:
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

    def _talks(self, text: str) -> bool:
        parts = filter(None, (trimmed(self._typed(part)) for part in shape("PART").finditer(text)))
        named = (is_proper(p, True, not n) or bare(p).isdigit() for n, p in enumerate(parts))
        return not all(named) or bool(shape("THING").search(text))

    def _read_denial(self, field: Field, value: str) -> None:
        """Both "42, not 24" and "change 24 to 42" edit the field that holds 24."""
        held = "|".join(re.escape(run) for run in _runs(folded(value)) if trimmed([run]))
        denial = held and re.search(shape("DENIED").pattern.replace("HELD", held), self.text)
        if not denial or (old := denial[1] or denial[2]) in map(str, self.scene.cart.values()):
            return
        self.asked, numeric = field, bool(re.search(r"\d", old))
        self._cover(*denial.span())
        same = listed("flat", "building", "street_before").union(re.split("[ ,]", folded(value)))
        for part in shape("PART").finditer(self.text):
            words = trimmed([w for w in self._typed(part) if folded(w) not in same - {*_runs(old)}])
            new = " ".join(words if numeric else name_in(words))
            alike = new.count(" ") <= old.count(" ") or old in _runs(folded(new))
            if new and alike and numeric == any(map(str.isdigit, new)) and not self._shops(part[0]):
                at = len(re.split(rf"\b{re.escape(old)}(?!\w)", folded(value))[0])
                self.found[field] = value[:at] + new + value[at + len(old) :]
                return self._cover(*part.span())

    def _read_street(self) -> None:
        sure = "postal_code" in self.found or bool(shape("SIGN").search(self.text))
        names = ("STREET", "NUMBER_LAST", "NUMBER_FIRST") if self.listening or sure else ("STREET",)
        streets = (match for name in names for match in shape(name).finditer(self.text))
        if street := next((match for match in streets if self._is_street(match, sure)), None):
            self.street_at = street.start("street")
            self._keep(*street.span("street"))
            self._take("STATE")
        if street or (self.expecting and not self._shops(self.text)):
            self._take("LAST_CODE")

    def _is_street(self, match: re.Match[str], sure: bool) -> bool:
        """One with no "calle" or "road" needs a name. Any needs a reason to expect it."""
        shops, titled = self._shops(match[0]), is_titled(self._typed(match))
        if "words" not in match.groupdict():
            hinted = self.listening or titled or shape("HINT").search(self.text)
            return self.expecting or sure or bool(hinted and not shops)
        named = is_proper(words := self._typed(match, "words"), True) and not self._all_goods(words)
        same = match["words"] in _runs(folded(self.known.get("street", "")))
        alone = not self._talks(self.text.replace(match[0], READ * len(match[0])))
        due = not shops and (same or (self._wants("street") and (titled or alone)))
        return (named or not (shops or is_chat(words))) if sure else named and due

    def _read_details(self) -> None:
        """A flat or a floor counts beside a street, or where nothing else is talked about."""
        match, street = shape("CORRECTION").search(self.text), self.known.get("street")
        picks = match and match["house"] and int(match["house"]) <= len(self.scene.shown)
        if match and street and not (self.line or picks or self._shops(self.text)):
            new = " ".join(self._typed(match, group := match.lastgroup or ""))
            if match["kind"]:  # "wrong flat, it's 5B"
                self.line[match.start()] = " ".join([*self._typed(match, "kind"), new])
            else:
                self.found["street"] = _replaced(street, group, new)
            return self._cover(*match.span())
        for part in shape("CLAUSE").finditer(self.text):
            alone = not (trimmed(shape("DETAIL").sub("", part[0]).split()) or self._shops(part[0]))
            while (alone or self.line) and (d := shape("DETAIL").search(self.text, *part.span())):
                self._keep(*d.span())

    def _read_parts(self) -> None:
        """Read each stretch that is left. Amid talk, a name needs a label or capitals."""
        labels = {match.end(): match for match in shape("LABEL").finditer(self.text)}
        text = shape("LABEL").sub(lambda match: READ * len(match[0]), self.text)
        told = self.line or self.found or any(not match["maybe_name"] for match in labels.values())
        chatty = not told and self._talks(text)
        for part in shape("PART").finditer(text):
            words, given = (
                trimmed([w for w in self._typed(part) if w != "-"]),
                labels.get(part.start()),
            )
            if not (label := given and not given["maybe_name"] and given.lastgroup or ""):
                aside = chatty or shape("ASIDE").search(self.text, 0, part.end() + 1)
                place = self.line or (self._wants("city") and not given)
                known = bare(words) in PLACES or is_titled(words) or self.asked == "city"
                clear = not aside or (place and known) or (words[1:] and is_titled(words))
                wanted = self.expecting and (not given or self._wants("name") or self.line)
                words = words if wanted and clear else []
            if words and self._read_part(part.start(), words, label):
                self._cover((given or part).start(), part.end())

    def _read_part(self, at: int, words: list[str], label: str) -> bool:
        placed, due = self.street_at >= 0, label in ("name", "surname")
        name = name_in(words, due) if label else words
        if words[1:] and bare(words[:1]) in listed("street_before"):
            label = label or "street"
        opens = (at < self.street_at and not self.names) or not self.text[:at].strip(READ)
        due |= self.asked == "name" and opens and not (words[4:] or self._shops(bare(name[:1])))
        slotted = words[1:] if at < self.street_at else READ in self.text[at:]  # "Normal, 61761"
        plain = not is_chat(words) or (slotted and all(word.istitle() for word in words))
        expected = bool(label) or (placed and bool(plain)) or bare(words) in PLACES
        if not is_proper(name, expected, due) or (not expected and self._all_goods(name)):
            return self._read_stray(at, words)
        if label == "surname":
            given = self.names.pop()[1] if self.names else self.known.get("name", "").split()
            self.found["name"] = " ".join(given[:1] + name)
        elif label == "street" and not placed:
            self.street_at, self.line[at] = at, " ".join(name)
        else:
            self.names.append((at, name, self._odds(at, label)))
        return True

    def _read_stray(self, at: int, words: list[str]) -> bool:
        """A stray number is the house's or a wrong postal code. Other strays join the street."""
        (*town, number), street = words, self.known.get("street", "")
        if re.fullmatch(r"\d[\w-]{0,11}", number) and (not town or is_proper(town, False)):
            if street and not (town or self.line or re.search(r"\d", street)):
                self.found["street"] = f"{street} {number}"
                return True
            alone = number[3:].isdigit() and not (town or self.found or self.line)
            if alone or (number[2:] and self._wants("postal_code")):
                self.found["postal_code"] = number
                return not town or self._read_part(at, town, "")
        inside = READ in self.text[:at] and READ in self.text[at:]
        marked = shape("OF_A_BUILDING").search(bare(words))
        if self.line and (inside or marked) and not (is_chat(words) or self._shops(bare(words))):
            self.line[at] = " ".join(words)
        return at in self.line

    def _odds(self, at: int, label: str) -> dict[Field, float]:
        """Where a name stands, and what is still missing, add to what it sounds like."""
        whole = self.street_at >= 0 or "postal_code" in self.found
        odds: dict[Field, float] = {"country": 0, "region": 0}
        for field in "city", "name":
            odds[field] = 0 if whole or self._wants(field) else -5
        odds["city"] += (
            -3 * self._wants("name") if at < self.street_at else 3 * (self.street_at >= 0)
        )
        odds["city"] += 3 * bool(re.search(r"\d{5} $", self.message[: at + 1]))
        return odds | {field: 30 for field in odds if field == label}

    def _settle(self) -> None:
        """Place the names, and keep what a correction leaves unsaid."""
        fields, left = share_out(self.names)
        if "name" in fields:
            fields["name"] = _respelt(self.known.get("name", ""), fields["name"])
        line = ""
        for at, text in sorted((self.line | left).items()):
            if at in self.line or at > self.street_at or not (text.islower() and text.isalpha()):
                joined = self.message[:at].rstrip(" ").endswith(line.rpartition(", ")[2])
                line += (" " if joined else ", ") * bool(line) + text
        old, self.found = (self.known | self.found).get("street", ""), fields | self.found
        if self.street_at >= 0:
            renamed = re.search(r"\d", old) and not re.search(r"\d", line)
            edited = _replaced(old, "name", line) if renamed else _respelt(old, line)
            self.found["street"] = line if self.found else edited
        elif self.line and old:
            self.found["street"] = _with_details(old, re.sub(" (?:is|es)(?= )", "", line))


def _runs(text: str) -> list[str]:
    """Every run of whole words, the longest first."""
    ends = combinations_with_replacement(re.finditer(r"[^\s,.#]+", text), 2)
    return sorted((text[a.start() : b.end()] for a, b in ends), key=len, reverse=True)


def _respelt(old: str, new: str) -> str:
    """`new` in place of the words of `old` that it is like, if it changes only one of them."""
    runs = {folded(run): run for run in _runs(old) if run.count(" ") == new.count(" ")}
    run = next(iter(get_close_matches(folded(new), runs, 1)), "")
    changed = set(folded(new).split()) - set(run.split())
    return old.replace(runs[run], new, 1) if run and len(changed) == 1 else new


def _replaced(street: str, part: str, new: str) -> str:
    old = shape(f"OLD_{part.upper()}").search(folded(street))
    start, end = old.span(old.lastindex or 0) if old else (0, 0)
    return street[:start] + new + street[end:] if old else f"{street} {new}"


def _with_details(street: str, new: str) -> str:
    """A flat replaces the flat, and a floor the floor. Any other detail is added."""
    for detail, old in product(*(shape("DETAIL").finditer(folded(text)) for text in (new, street))):
        if old.lastgroup == detail.lastgroup and (not old["other"] or old[0][:3] == detail[0][:3]):
            end = old.start("door") if old["door"] and not detail["door"] else old.end()
            street = street[: old.start()] + new[slice(*detail.span())] + street[end:]
            return _with_details(street, new[: detail.start()] + new[detail.end() :])
    return ", ".join(filter(None, (street, new.strip(" ,"))))


def read_address(message: str, scene: Scene) -> tuple[dict[Field, str], str]:
    """The address fields that a message gives, and the rest of the message."""
    (reader := AddressReader(message, scene)).read()
    rest = "".join(b if b == READ else a for a, b in zip(message, reader.text, strict=True))
    return reader.found, re.sub(f"{READ}+", ",", rest) if reader.found else message
