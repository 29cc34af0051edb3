"""Fit the local reader's classifier to the language packs, and save its weights.

Run it after a change to a pack, the tagger or the features: a test fails until then. It also
prints how well the classifier reads a writer whose messages it has not seen.
"""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from patterns.shop.catalog import Catalog, Product, Variant
from patterns.shop.readers import local
from patterns.shop.readers.languages import Pack, data, has_role, packs
from patterns.shop.readers.local.classifier import features, surroundings
from patterns.shop.readers.local.clauses import Clause, cut
from patterns.shop.readers.local.spelling import words_of
from patterns.shop.readers.local.tagger import tag
from patterns.shop.readers.matching.index import index_of
from patterns.shop.readers.matching.scene import Scene
from patterns.shop.settings import Settings

WEIGHTS = Path(local.__file__).with_name("weights.npz")
SCALE = 40  # weights are saved as bytes, in fortieths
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


def examples() -> list[Example]:
    scene = Scene({}, index_of(CATALOG), Settings())
    return [each for pack in packs() for each in (*patterns(pack), *messages(pack, scene))]


def digest(rows: list[Example]) -> str:
    text = repr([(row.intent, row.topic, sorted(row.features.items())) for row in rows])
    return hashlib.sha256(text.encode()).hexdigest()


def fit(rows: list[Example], columns: DictVectorizer, labels: list[str]) -> LinearSVC:
    matrix = columns.transform([row.features | {"": 1} for row in rows])  # "" is the intercept
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    model = LinearSVC(C=0.2, fit_intercept=False, dual=True, tol=0.01, random_state=0)
    return model.fit(matrix, labels)


def report(rows: list[Example], columns: DictVectorizer) -> None:
    last = max(row.writer for row in rows)
    seen, unseen = ([r for r in rows if (r.writer == last) == side] for side in (False, True))
    model = fit(seen, columns, [row.intent for row in seen])
    read = model.predict(columns.transform([row.features | {"": 1} for row in unseen]))
    right = sum(intent == row.intent for intent, row in zip(read, unseen, strict=True))
    print(f"Trained without the last writers, it reads {right:,} of their {len(unseen):,} clauses.")


def main() -> None:
    rows = examples()
    uses = Counter(name for row in rows for name in row.features)
    columns = DictVectorizer().fit([{"": 1} | {name: 1 for name in uses if uses[name] > 1}])
    report(rows, columns)
    policies = [  # a topic is told from the words alone
        row._replace(
            features={
                name: x for name, x in row.features.items() if ":" not in name and "[" not in name
            }
        )
        for row in rows
        if row.topic
    ]
    models = {
        "intents": fit(rows, columns, [row.intent for row in rows]),
        "topics": fit(policies, columns, [row.topic for row in policies]),
    }
    saved = {"features": np.frombuffer("\n".join(columns.feature_names_).encode(), np.uint8)}
    for name, model in models.items():
        saved[name] = model.classes_
        saved[f"{name}_weights"] = np.round(model.coef_ * SCALE).clip(-127, 127).astype(np.int8)
    np.savez_compressed(WEIGHTS, **saved, scale=SCALE, digest=digest(rows))


if __name__ == "__main__":
    main()
