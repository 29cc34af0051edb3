"""The course in other languages: a folder for each, with its lessons, messages and glossary."""

from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "es": "Español"}
FOLDER = Path(__file__).parent


def find_language(code: str) -> str:
    if code.lower() not in LANGUAGES:
        raise ValueError(f"there is no language {code!r}; the languages are {', '.join(LANGUAGES)}")
    return code.lower()
