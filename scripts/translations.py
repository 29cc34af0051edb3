"""Print what a translation lacks or gets wrong, with the English to translate. Needs no kernel."""

import argparse
import sys

from patterns.course.build.proofreading import originals, stamp, unfaithful, untranslated
from patterns.course.outline import find_lesson
from patterns.course.translations import ENGLISH, LANGUAGES
from patterns.course.translations.prose import translation_file


def report(name: str, language: str, *, stamping: bool, brief: bool) -> bool:
    original = originals()[name if name == "README" else find_lesson(name)]
    if stamping:
        stamp(original, language)
    faults = [*untranslated(original, language), *unfaithful(original, language)]
    print(f"{translation_file(original, language)}: {len(faults) or 'nothing'} to do")
    for fault in [] if brief else faults:
        print(f"\n=== {fault.cell}: {fault.problem}")
        if fault.english:
            print(f"<!-- {fault.cell} -->\n{fault.english}")
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="lessons, or README; with none, a line for each")
    parser.add_argument("--lang", default="es", choices=sorted(LANGUAGES.keys() - {ENGLISH}))
    parser.add_argument("--stamp", action="store_true", help="first fill in the missing digests")
    given = parser.parse_args()
    try:
        done = [
            report(name, given.lang, stamping=given.stamp, brief=not given.names)
            for name in given.names or originals()
        ]
    except ValueError as error:
        sys.exit(str(error))
    sys.exit(not all(done))
