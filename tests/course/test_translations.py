"""Each translation is up to date, and keeps what the English has."""

import pytest

from patterns.course.build import proofreading
from patterns.course.build.phrases import lacking, unused
from patterns.course.build.proofreading import differences, originals, unfaithful, untranslated
from patterns.course.translations import ENGLISH, LANGUAGES
from patterns.course.translations.prose import read_passages, translated_prose

EVERYTHING = [*originals(), "messages"]


@pytest.fixture(params=sorted(LANGUAGES.keys() - {ENGLISH}))
def language(request):
    return request.param


def problems(faults):
    return [f"{fault.cell}: {fault.problem}" for fault in faults]


@pytest.mark.parametrize("name", EVERYTHING)
def test_a_translation_is_whole_and_up_to_date(name, language):
    if name == "messages":
        assert (lacking(language), unused(language)) == ([], [])
    else:
        assert problems(untranslated(originals()[name], language)) == []


@pytest.mark.parametrize("name", originals())
def test_a_translation_keeps_the_links_code_and_figures(name, language):
    assert problems(unfaithful(originals()[name], language)) == []


def test_a_change_to_the_english_is_seen_and_stamping_does_not_hide_it(tmp_path):
    english, spanish = tmp_path / "a.md", tmp_path / "a.es.md"
    english.write_bytes(b"One.")
    assert problems(untranslated(english, "es")) == ["a.md: missing"]
    spanish.write_bytes(b"<!-- a.md --> \r\nUno.\r\n")
    assert problems(untranslated(english, "es")) == ["a.md: not stamped"]
    proofreading.stamp(english, "es")
    assert problems(untranslated(english, "es")) == []
    assert translated_prose(english, "es") == {"a.md": "Uno."}

    english.write_bytes(b"Two.")
    proofreading.stamp(english, "es")
    assert problems(untranslated(english, "es")) == ["a.md: stale: the English has changed"]
    assert translated_prose(english, "es") == {}
    spanish.write_bytes(b"<!-- gone -->\nUno.")
    assert "gone: the English has no such cell" in problems(untranslated(english, "es"))


@pytest.mark.parametrize(
    ("text", "error"), [("Uno.", "begin with"), ("<!-- a -->\n<!-- a -->\n", "a is there twice")]
)
def test_text_that_would_be_lost_is_refused(tmp_path, text, error):
    (tmp_path / "a.md").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=error):
        read_passages(tmp_path / "a.md")


@pytest.mark.parametrize(
    ("english", "spanish", "found"),
    [
        (
            "[Next](04.ipynb)",
            "[Sigue](05.ipynb)",
            ["lost links: 04.ipynb", "added links: 05.ipynb"],
        ),
        ("Call `f(x)`.", "Llama a f(x).", ["lost code: `f(x)`"]),
        ("At 0.7", "Con 0,7", ["lost figures: 0.7", "added figures: 0, 7"]),
        ("Saves 10%", "Ahorra 10", ["lost figures: 10%", "added figures: 10"]),
        ("## Rules", "Reglas", ["lost headings, rows, bullets or tags: ##"]),
        (
            "This was not translated at all.",
            "This was not translated at all.",
            ["still in English"],
        ),
        ("1,000 or 12,000, 5%", "1000 o 12 000, 5 %", []),
        ("```sh\nmake  # build it\n```", "```sh\nmake  # constrúyelo\n```", []),
    ],
)
def test_what_a_translation_lost_is_named(english, spanish, found):
    assert list(differences(english, spanish)) == found
