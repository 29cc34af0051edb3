"""Solutions for lesson 02. Paste one into the lesson, in place of its exercise."""


# %% 1. No invented numbers
def figures(text):
    return [re.sub(r"[.,]", "", figure) for figure in re.findall(r"\d+(?:[.,]\d+)*", text)]


def figures_gate(draft, source):
    invented = [figure for figure in figures(draft) if figure not in figures(source)]
    return " ".join(f"The input has no figure {figure}." for figure in invented) or None


check_figures_gate(figures_gate)


# %% 2. A third step
def headline_gate(headline, spanish):
    used = [term for term in GLOSSARY.values() if says(spanish, term)]
    if used and not any(says(headline, term) for term in used):
        return f"Use one of these terms: {', '.join(used)}."
    if len(headline) > 40:
        return f"It has {len(headline)} characters, and a headline holds 40."
    return None


HEADLINE = "Write a Spanish headline of at most 40 characters for this card. Reply with it only."
three_steps = [*STEPS, Step("headline", HEADLINE, gate=headline_gate)]

check_three_steps(three_steps)


# %% 3. Continue from where it stopped
def resume(llm, text, steps, stopped):
    texts = [text, *stopped.finished.values()]
    return chain(llm, texts[-1], steps[len(stopped.finished) :])


check_resume(resume)


# %% 4. From an empty cell: a museum's labels
from patterns.llm import Stopped


def short_enough(label, notes):
    words = len(label.split())
    return f"It has {words} words, and the limit is 20." if words > 20 else None


def same_numbers(translation, label):
    missing = set(re.findall(r"\d+", label)) - set(re.findall(r"\d+", translation))
    return f"These numbers are missing: {', '.join(sorted(missing))}." if missing else None


def checked_step(llm, instructions, text, gate):
    prompt = text
    for _ in range(2):
        draft = llm.ask(prompt, system=instructions)
        if not (fault := gate(draft, text)):
            return draft
        prompt = f"{text}\n\nYour draft: {draft}\nFix this: {fault}"
    raise Stopped("gate", fault)


def museum_label(llm, notes):
    write = "Write a museum label of at most 20 words from these notes. Reply with it only."
    translate = "Translate into Italian. Keep numbers as digits. Reply with the translation only."
    try:
        label = checked_step(llm, write, notes, short_enough)
        return label, checked_step(llm, translate, label, same_numbers)
    except Stopped:
        return None


check_museum_label(museum_label)
