"""Fit the local reader's classifier to the language packs, and save its weights.

Run it as `python -m scripts.train_reader` after a change to a pack, the tagger or the features: a
test fails until then. It also prints how well the classifier reads a writer that it has not seen.
"""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from patterns.shop.catalog import Catalog, Product, Variant
from patterns.shop.readers.languages import Pack, data, has_role, packs
from patterns.shop.readers.local.classifier import features, surroundings
from patterns.shop.readers.local.clauses import Clause, cut
from patterns.shop.readers.local.linear import Cues
from patterns.shop.readers.local.spelling import words_of
from patterns.shop.readers.local.tagger import tag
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


def messages(pack: Pack, scene: Scene) -> Iterator[Example]:
    """Each clause goes through the reader's own first stages, as a shopper's would."""
    writer = asked = ""
    for line in data(f"{pack.language}_messages.txt").splitlines():
        if line.startswith("# Writer"):
            writer = line
        elif line.startswith("="):
            asked = line[1:].strip()
        elif not line.startswith("#"):
            before = ""
            for intent, topic, text in re.findall(r"(\w+)\.?(\w*): ([^|]+)", line):
                text = re.sub("<.*?>", "blixo", re.sub(r"\[.*?]", "zorbo", text))
                words = words_of(text, pack.language, scene.index, typos=False)
                if clauses := cut(tag(words, pack, scene)):
                    main = max(clauses, key=lambda clause: len(clause.masked))
                    around = surroundings(main, before, "|" not in line)
                    yield Example(intent, features(main.masked, asked) | around, writer, topic)
                before = intent


def written() -> list[Example]:
    scene = Scene({}, index_of(CATALOG), Settings())
    return [each for pack in packs() for each in (*patterns(pack), *messages(pack, scene))]


def current(rows: list[Example]) -> str:
    return digest([(f"{row.intent}.{row.topic}", row.features) for row in rows])


def fit(rows: list[Cues], labels: list[str], columns: DictVectorizer) -> LinearSVC:
    model = LinearSVC(C=0.2, fit_intercept=False, dual=True, tol=0.01, random_state=0)
    return model.fit(matrix(rows, columns), labels)


def report(rows: list[Example], columns: DictVectorizer) -> None:
    last = max(row.writer for row in rows)
    seen, unseen = ([r for r in rows if (r.writer == last) == side] for side in (False, True))
    model = fit([row.features for row in seen], [row.intent for row in seen], columns)
    read = model.predict(matrix([row.features for row in unseen], columns))
    right = sum(intent == row.intent for intent, row in zip(read, unseen, strict=True))
    print(f"Trained without the last writers, it reads {right:,} of their {len(unseen):,} clauses.")


def main() -> None:
    rows = written()
    cues, trained_on = [row.features for row in rows], current(rows)
    columns = columns_for(cues, least=2)
    report(rows, columns)
    save("intents", fit(cues, [row.intent for row in rows], columns), columns, trained_on)
    policies = [row for row in rows if row.topic]
    # A topic is told from the words alone.
    words = [{c: x for c, x in row.features.items() if not {*c} & {*":["}} for row in policies]
    save("topics", fit(words, [row.topic for row in policies], columns), columns, trained_on)


if __name__ == "__main__":
    main()
