"""Solutions for lesson 05. Paste one into the lesson, in place of its exercise."""


# %% 1. Fail closed
def action(decision):
    return decision.output if decision.output in ("publish", "reject") else "ask a person"


check_action(action)


# %% 2. Section the data
def translate_all(llm, reviews):
    jobs = {
        f"review {n}": partial(llm.ask, review, system="Translate into English.")
        for n, review in enumerate(reviews)
    }
    return fan_out(llm, jobs, max_workers=4)


check_translate_all(translate_all)


# %% 3. Pay only for what is missing
def second_try(llm, jobs, first):
    outputs = first.finished
    if missing := {name: job for name, job in jobs.items() if name not in outputs}:
        outputs |= fan_out(llm, missing).finished
    return {name: outputs[name] for name in jobs if name in outputs}


check_second_try(second_try)


# %% 4. From an empty cell: a school kitchen
def find_allergens(llm, recipe, allergens):
    def contains(allergen):
        try:
            reply = llm.ask(recipe, system=f"Does this recipe contain {allergen}? Say yes or no.")
        except Stopped:
            return "unknown"
        word = reply.lower().removesuffix(".")
        return word if word in ("yes", "no") else "unknown"

    with ThreadPoolExecutor(max_workers=3) as pool:
        return dict(zip(allergens, pool.map(contains, allergens), strict=True))


check_find_allergens(find_allergens)
