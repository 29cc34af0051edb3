"""Solutions for the lesson on agentic retrieval. Paste one in place of its exercise."""


# %% 1. Two searches, with no agent
def search_twice(question, find):
    first = find(question)
    second = find(f"{question} {first[0].text}") if first else []
    return list({note.id: note for note in first + second}.values())


check_search_twice(search_twice)


# %% 2. No notes, no answer
def searched_answer(run):
    found = any(not r.is_error and not r.content.startswith("Nothing found") for r in run.results)
    return run.output if found else None


check_searched_answer(searched_answer)
