"""Fit the local reader's cutter and classifier to the language packs, and save their weights.

Run it as `python -m scripts.train_reader` after a change to a pack, the tagger or the features: a
test fails until then. It also prints how well the classifier reads a writer that it has not seen.
"""

import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from patterns.shop.catalog import Catalog, Product, Variant
from patterns.shop.readers.languages import Pack, data, has_role, packs
from patterns.shop.readers.local.classifier import features, surroundings
from patterns.shop.readers.local.clauses import Clause
from patterns.shop.readers.local.cutter import JOINERS, cut, gap_cues
from patterns.shop.readers.local.spelling import words_of
from patterns.shop.readers.local.tagger import Word, tag
from patterns.shop.readers.matching.index import index_of
from patterns.shop.readers.matching.scene import Scene
from patterns.shop.settings import Settings

from .fitting import columns_for, digest, matrix, save

SITUATIONS = ("", "", "cart", "cart", "add", "summary", "ordered", "address", "pick", "choice")
ORDERS = ("add", "remove", "swap", "set", "more", "search")  # these may follow "could you"
ASKING = ("search", "details", "policy", "shipping", "discount", "cart", "orders", "recommend")
# Every [product] and <option> is read as one of these, so that no catalog is learned.
CATALOG = Catalog([Product("1", "Zorbo", (Variant("A", "1", "Zorbo", {"Colour": "Blixo"}, 500),))])


class Example(NamedTuple):
    intent: str
    features: dict[str, float]
    writer: str = ""  # none for a pattern
    topic: str = ""  # of a question about a policy


class Message(NamedTuple):
    writer: str
    asked: str
    parts: list[tuple[str, str, list[Word]]]  # each clause's intent, topic and words


def patterns(pack: Pack) -> Iterator[Example]:
    """A pattern holds in any surroundings, so it is shown in some at random."""
    intents = sorted({intent for intent, _, _ in pack.examples})
    for intent, asked, words in pack.examples:
        chance, forms = random.Random(" ".join(words)), [words]  # so one edit moves no others
        if intent in ORDERS and has_role(words[0], "opener", "adding"):
            forms.append(chance.choice(pack.phrases("grammar", "softener")).split() + words)
        for form in forms:
            inverted = pack.grammar.at(form)[1] & {"wh", "auxiliary", "request"}
            marked = chance.random() < (0.6 if inverted else 0.4 if intent in ASKING else 0.03)
            before = chance.choice(["", "", "aside", chance.choice(intents)])
            around = surroundings(
                Clause([], marked=marked), before, not before and chance.random() < 0.6
            )
            masked = [chance.choice("**~") if word == "*" else word for word in form]
            yield Example(intent, features(masked, asked or chance.choice(SITUATIONS)) | around)


@cache
def tagged(pack: Pack) -> list[Message]:
    """Each clause goes through the reader's own first stages, as a shopper's would."""
    scene, found = Scene({}, index_of(CATALOG), Settings()), []
    writer = asked = ""
    for line in data(f"{pack.language}_messages.txt").splitlines():
        if line.startswith("# Writer"):
            writer = line
        elif line.startswith("="):
            asked = line[1:].strip()
        elif not line.startswith("#"):
            parts = []
            for intent, topic, text in re.findall(r"(\w+)\.?(\w*): ([^|]+)", line):
                text = re.sub("<.*?>", "blixo", re.sub(r"\[.*?]", "zorbo", text))
                words = words_of(text, pack.language, scene.index, typos=False)
                parts.append((intent, topic, tag(words, pack, scene)))
            found.append(Message(writer, asked, parts))
    return found


def gaps() -> list[Example]:
    """Between each two words of a message without its punctuation: does a clause end there?"""
    found = []
    for message in (message for pack in packs() for message in tagged(pack)):
        clauses = [[w for w in words if w.tag != "stop"] for _, _, words in message.parts]
        words, start = [word for clause in clauses for word in clause], 0
        for end in accumulate(map(len, clauses)):
            for at in range(start + 1, min(end + 1, len(words))):
                if not (words[at].has("if", *JOINERS) or words[at - 1].has(*JOINERS)):
                    found.append(Example(str(at == end), gap_cues(words, start, at)))
            start = end
    return found


def messages(pack: Pack) -> Iterator[Example]:
    for writer, asked, parts in tagged(pack):
        before = ""
        for intent, topic, words in parts:
            if clauses := cut(words):
                main = max(clauses, key=lambda clause: len(clause.masked))
                around = surroundings(main, before, not parts[1:])
                yield Example(intent, features(main.masked, asked) | around, writer, topic)
            before = intent


def written() -> list[Example]:
    return [each for pack in packs() for each in (*patterns(pack), *messages(pack))]


def current(rows: list[Example]) -> str:
    return digest([(f"{row.intent}.{row.topic}", row.features) for row in rows])


def fit(rows: list[Example], columns: DictVectorizer) -> LinearSVC:
    model = LinearSVC(C=0.12, fit_intercept=False, dual=True, tol=0.001, random_state=0)
    # What was typed in answer to the shop is most like what it will have to read.
    weights = [3 if "conversation" in row.writer else 1 for row in rows]
    cues, labels = [row.features for row in rows], [row.intent for row in rows]
    return model.fit(matrix(cues, columns), labels, weights)


def report(rows: list[Example], columns: DictVectorizer) -> None:
    last = rows[-1].writer
    seen, unseen = ([r for r in rows if (r.writer == last) == side] for side in (False, True))
    model = fit(seen, columns)
    read = model.predict(matrix([row.features for row in unseen], columns))
    right = sum(intent == row.intent for intent, row in zip(read, unseen, strict=True))
    print(f"Trained without the last writers, it reads {right:,} of their {len(unseen):,} clauses.")


def train_cutter() -> None:
    rows = gaps()
    columns = columns_for(cues := [row.features for row in rows], least=3)
    model = LogisticRegression(C=0.5, fit_intercept=False, solver="liblinear", random_state=0)
    model.fit(matrix(cues, columns), [row.intent for row in rows])
    save("cuts", model, columns, current(rows))


def main() -> None:
    train_cutter()  # first, since the classifier learns from the clauses that it cuts
    rows = written()
    cues, trained_on = [row.features for row in rows], current(rows)
    columns = columns_for(cues, least=2)
    report(rows, columns)
    save("intents", fit(rows, columns), columns, trained_on)
    policies = [  # a topic is told from the words alone
        Example(topic, {c: x for c, x in cues.items() if not {*c} & {*":["}}, writer)
        for _, cues, writer, topic in rows
        if topic
    ]
    save("topics", fit(policies, columns), columns, trained_on)


if __name__ == "__main__":
    main()
