"""Print what a translation lacks or gets wrong, with the English to translate. Needs no kernel."""

import argparse
import json
import sys

from patterns.course.build.phrases import lacking, unused
from patterns.course.build.proofreading import originals, stamp, unfaithful, untranslated
from patterns.course.outline import find_lesson
from patterns.course.translations import ENGLISH, FOLDER, LANGUAGES
from patterns.course.translations.prose import translation_file


def report(name: str, language: str, *, stamping: bool, brief: bool) -> bool:
    if name == "messages":
        return report_messages(language, brief=brief)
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


def report_messages(language: str, *, brief: bool) -> bool:
    lines = [f'{json.dumps(key, ensure_ascii=False)} = ""' for key in lacking(language)]
    lines += [f"unused: {key}" for key in unused(language)]
    print(f"{FOLDER / language / 'messages.toml'}: {len(lines) or 'nothing'} to do")
    for line in [] if brief else lines:
        print(line)
    return not lines


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="lessons, README or messages; by default, all")
    parser.add_argument("--lang", default="es", choices=sorted(LANGUAGES.keys() - {ENGLISH}))
    parser.add_argument("--stamp", action="store_true", help="first fill in the missing digests")
    given = parser.parse_args()
    try:
        done = [
            report(name, given.lang, stamping=given.stamp, brief=not given.names)
            for name in given.names or [*originals(), "messages"]
        ]
    except ValueError as error:
        sys.exit(str(error))
    sys.exit(not all(done))
