"""Three of the lessons' studies, on public data that people wrote and on your backend.

python benchmarks/public_studies.py DATA REPLIES, where DATA holds the folders banking77, xquad
and invoices-zugferd. The replies are kept in the folder REPLIES, so a second run resumes.
"""

import argparse
import csv
import json
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

from patterns.augmented import answer
from patterns.blocks.retrieval import Index
from patterns.course.studies import extraction, rates
from patterns.course.studies.replaying import record
from patterns.routing import by_model
from patterns.runtime import connect

sys.path.append(str(Path(__file__).parents[1]))
from tests.invoices.truth import fields_of


def banking77(folder, size=20):
    with (folder / "banking77/test.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    categories = {row["category"]: "" for row in rows}

    def trial(models, row):
        route = by_model(models.fast, categories, threshold=0)(row["text"])
        return {"Routed rightly": route.category == row["category"]}

    return SimpleNamespace(CASES=shuffled(rows)[:size], trial=trial)


def xquad(folder, size=6):
    """Spanish questions, with one passage each. A right reply holds the published answer."""
    articles = json.loads((folder / "xquad/xquad.es.json").read_bytes())["data"]
    paragraphs = [paragraph for article in articles for paragraph in article["paragraphs"]]
    index = Index(es={str(n): paragraph["context"] for n, paragraph in enumerate(paragraphs)})
    searches = {"Alone": None, "With retrieval": lambda question: index.search(question, k=1)}

    def trial(models, case):
        def is_right(search):
            system = "Answer in a few words, in Spanish."
            result = answer(models.fast, case["question"], system=system, retrieve=search)
            return case["answers"][0]["text"].casefold() in (result.output or "").casefold()

        return {name: is_right(search) for name, search in searches.items()}

    questions = [question for paragraph in paragraphs for question in paragraph["qas"]]
    return SimpleNamespace(CASES=shuffled(questions)[:size], trial=trial)


def zugferd(folder, size=1):
    """German invoices, the smallest first, against the XML that is published with them."""
    pdfs = sorted((folder / "invoices-zugferd").glob("*.pdf"), key=lambda p: p.stat().st_size)
    known = [(pdf, fields_of(pdf)) for pdf in pdfs if pdf.with_suffix(".cii.xml").exists()]

    def trial(models, case):
        result = extraction.trial(models, case)
        return result.right | {"Stopped by a check": bool(result.stopped_by)}

    return SimpleNamespace(CASES=known[:size], trial=trial)


def shuffled(cases):
    return Random(0).sample(cases, len(cases))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("replies", type=Path)
    parser.add_argument("--size", type=int, help="cases from each set")
    given = parser.parse_args()
    given.replies.mkdir(parents=True, exist_ok=True)
    with connect() as live:
        if not live.live:
            parser.error("set PATTERNS_BACKEND to builtin, claude or local")
        print(live.description)
        for make in banking77, xquad, zugferd:
            study = make(given.data, given.size) if given.size else make(given.data)
            trials = record(study, given.replies / f"{make.__name__}.yaml", live, lambda done: None)
            print(
                make.__name__,
                rates({k: [t[k] for t in trials] for k in trials[0]}),
                sep="\n",
                flush=True,
            )
