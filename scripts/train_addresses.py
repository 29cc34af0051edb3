"""Fit the address tagger to the packs' labelled addresses, and save its weights.

Run it as `python -m scripts.train_addresses` after a change to those files, to the packs' word
lists or to the tagger's cues: a test fails until then.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sklearn.linear_model import LogisticRegression

from patterns.shop.readers.languages import LANGUAGES, data, pack
from patterns.shop.readers.local.address import CONTACTS
from patterns.shop.readers.local.address_tagger import WORD, kinds_of, lists, path_cues, word_cues
from patterns.shop.readers.local.corrections import UNITS
from patterns.shop.readers.local.linear import Cues
from patterns.shop.readers.matching.text import fold
from patterns.shop.requests import Language

from .fitting import columns_for, digest, matrix, save

Line = tuple[str, str]  # what the shop asked, and a marked message
MARK = re.compile(r"([A-Z])\{(.*?)\}")
PAYING = ("address", "address", "name", "street", "house", "city", "postal_code", "summary")
# When a part may come by itself. The shop asks for the name first, and never for what it has.
ASKED = {
    "N": ("address", "name"),
    "C": ("street", "city", "city"),
    "Z": ("address", "name", "street", "city", "postal_code", "postal_code"),
    "K": PAYING,
}
COPIES = 3  # of each line, with other names and in other styles
TALK = 10_000  # messages about goods in each language, none of which gives an address


def lines(name: str) -> Iterator[Line]:
    asked = ""
    for line in data(name).splitlines():
        if line.startswith("="):
            asked = line[1:].strip()
        elif line and not line.startswith("#"):
            yield asked, line.replace("⏎", "\n")


def talk(language: str) -> Iterator[Line]:
    """The classifier's examples. Their goods stay in brackets."""
    for asked, line in lines(f"{language}_messages.txt"):
        text = ", ".join(re.findall(r"[\w.]+: ([^|]+?)(?= \||$)", line))
        yield asked if asked in (*PAYING, "ordered") else "cart", re.sub("<(.*?)>", r"[\1]", text)


def listed(kind: str) -> list[str]:
    return [" ".join(words).title() for words, kinds in lists().names.items() if kind in kinds]


class Variations:
    """Many lines from few: the same frames with other names, in other styles and amid talk."""

    def __init__(self, language: Language) -> None:
        self.chance, self.written = random.Random(0), list(lines(f"{language}_addresses.txt"))
        self.talk, self.values = list(talk(language)), defaultdict(list)
        for label, value in MARK.findall("\n".join(text for _, text in self.written)):
            self.values[label].append(value)
        self.units = list(filter(_is_named, self.values["U"]))
        self.values["K"] += listed("countries")
        self.surnames, self.cities, self.regions = map(listed, ("surname", "cities", "regions"))
        self.words = sorted(word for word in pack(language).vocabulary if word.isalpha())
        self.courtesies = pack(language).phrases("grammar", "closing")
        self.courtesies += ["pls", "thx", "thanks", "Thanks", "gracias", "porfa", "tel"] * 3

    def another(self, mark: re.Match[str]) -> str:
        label, value, luck = mark[1], self.chance.choice(self.values[mark[1]]), self.chance.random()
        if label == "N" and luck < 0.25:  # a second surname
            value += self.chance.choice([" ", " ", " ", " de ", " de la "]) + self.pick(
                self.surnames
            )
        elif label == "N" and luck < 0.32:  # a name that no list has, of everyday words
            value = f"{self.pick(self.words)} {self.pick(self.words)}".title()
        elif label in "NC" and luck > 0.88:  # one that no list has, of no known word
            value = re.sub(r"^\w+", lambda word: word[0][::-1].title(), value)
        elif label == "C" and luck < 0.06:  # a town of everyday words, or with a surname in it
            value = f"{self.pick(self.words)} {self.pick(self.surnames)}".title()
        elif label == "C" and luck < 0.2:
            value = self.pick(self.cities)
        elif label == "S" and luck < 0.3 and len(mark[2]) > 3:
            value = self.pick(self.regions)
        elif label == "Z" and luck < 0.1:  # a code with a digit or two missing
            value = mark[2][: -self.chance.randint(1, 2)].strip()
        elif label == "U" and luck < 0.5 and _is_named(mark[2]):
            value = self.pick(self.units)
        elif label not in "NLCK" and not (label == "R" and _alike(value, mark[2])):
            value = mark[2]
        return f"{label}{{{value}}}"

    def pick(self, texts: Sequence[str]) -> str:
        return self.chance.choice(texts)

    def restyled(self, text: str) -> str:
        if self.chance.random() < 0.3:
            text = re.sub(r"[A-Z]\{|(.)", lambda m: m[1].lower() if m[1] else m[0], text)
        elif self.chance.random() < 0.5:
            text = re.sub(r"^\w(?!\{)", lambda m: m[0].upper(), text)
        if self.chance.random() < 0.25:
            text = text.replace(",", self.pick(["", "", "", " -", "\n"]))
        if self.chance.random() < 0.12:
            text += self.pick([" ", ", ", ". "]) + self.pick(self.courtesies)
        return text

    def amid_talk(self, text: str) -> str:
        aside, luck = self.chance.choice(self.talk)[1], self.chance.random()
        return f"{aside}. {text}" if luck < 0.1 else f"{text}. {aside}" if luck < 0.18 else text

    def __iter__(self) -> Iterator[Line]:
        yield from self.written
        for asked, text in self.written * COPIES:
            if len(MARK.findall(text)) > 3:  # a whole address may come at any time
                asked = self.pick([asked, asked, "cart", "cart", "ordered", *PAYING])
                if re.search(r"[CSZ]\{[^{]*}$", text) and self.chance.random() < 0.1:
                    text += f", K{{{self.pick(self.values['K'])}}}"
            yield asked, self.restyled(self.amid_talk(MARK.sub(self.another, text)))
        for _, text in self.written:  # its parts, as answers of their own
            text = MARK.sub(self.another, text)
            for run in re.findall(r"[RH]\{[^N]*?C\{.*?}", text):
                yield self.pick(("address", "street")), self.restyled(run)
            for run in re.findall(r"(?:[RHU]\{[^}]*\}[ ,]*){2,}|[NCZK]\{[^}]*\}", text):
                asked = self.pick(ASKED.get(run[0], ("address", "street")))
                yield asked, self.restyled(self.amid_talk(run.strip(" ,")))
        yield from (("house", f"H{{{number}}}") for number in self.values["H"][:200])
        yield from ((self.pick(PAYING), f"K{{{name}}}") for name in listed("countries") * 2)
        for asked, text in self.chance.sample(self.talk, TALK):
            yield self.pick([asked, "ordered", *self.chance.sample(PAYING, 2)]), self.restyled(text)
        for _, text in self.chance.sample([t for t in self.talk if len(t[1]) < 25], 700):
            yield self.pick(PAYING), text.title().rstrip("?").lstrip("¿")  # capitals make no name
        yield from ((self.pick(PAYING), word) for word in self.chance.sample(self.words, 600))


def _is_named(unit: str) -> bool:
    """It says what it is, as "portal C" does, and so suits any sentence."""
    return " " in unit and bool(kinds_of(fold(unit).split())[0] & UNITS)


def _alike(road: str, other: str) -> bool:
    """Both have their kind in the same place, so that the house number still fits."""
    return road.split()[0] == other.split()[0] or road.split()[-1] == other.split()[-1]


def labelled(asked: str, marked: str, chance: random.Random) -> Iterator[tuple[str, Cues]]:
    """Each word's label and cues."""
    for shape in CONTACTS.values():
        marked = re.sub(shape, ",", marked)
    goods = WORD.findall(fold(" ".join(re.findall(r"\[(.*?)]", marked))))
    text = labels = ""
    for plain, label, value in re.findall(
        rf"(?s)(.*?)(?:{MARK.pattern}|$)", re.sub("[][]", "", marked)
    ):
        text += plain + value
        labels += "O" * len(plain) + (label.replace("U", "V") + label * len(value))[: len(value)]
    path = "".join(labels[word.start()] for word in WORD.finditer(text))
    notes = dict.fromkeys(goods, "goods")
    for word, label in zip(map(fold, WORD.findall(text)), path, strict=True):
        # Any word may happen to be goods. A denied one is known, and a corrected one may be.
        known = 0.9 if label == "X" else 0.01 if label == "O" else 0.15 * (asked != "address")
        luck = chance.random()
        notes |= {word: "known"} if luck < known else {word: "goods"} if luck > 0.97 else {}
    for at, (gap, cues) in enumerate(word_cues(text, asked, notes)):
        yield path[at], cues | path_cues(path[:at], gap)


def examples(lines: list[Line]) -> list[tuple[str, Cues]]:
    chance = random.Random(0)
    return [word for asked, text in lines for word in labelled(asked, text, chance)]


def written() -> list[Line]:
    return [line for each in LANGUAGES for line in lines(f"{each}_addresses.txt")]


def current(lines: list[Line]) -> str:
    """It changes with the lines and with their cues."""
    return digest(examples(lines))


def main() -> None:
    varied = [line for each in LANGUAGES for line in Variations(each)]
    labels, rows = zip(*examples(varied), strict=True)
    columns = columns_for(rows, least=8)
    model = LogisticRegression(C=0.6, fit_intercept=False, tol=2e-5, max_iter=300)
    save("addresses", model.fit(matrix(rows, columns), labels), columns, current(written()))


if __name__ == "__main__":
    main()
