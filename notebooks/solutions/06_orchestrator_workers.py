"""Solutions for lesson 06. Paste one into the lesson, in place of its exercise."""


# %% 1. Keep the plan inside the folder
def outside(folder, subtask):
    if (folder / subtask.name).resolve().is_relative_to(folder.resolve()):
        return None
    return f"{subtask.name} is outside the site"


check_outside(outside)


# %% 2. A second model for a worker
def escalate(fast, strong, subtask):
    try:
        return fast.ask(subtask.instructions)
    except Stopped as stop:
        if stop.reason not in ("overloaded", "max_tokens"):
            raise
        return strong.ask(subtask.instructions)


check_escalate(escalate)


# %% 3. Show a part as a part
def progress(result):
    if result.stop == "done":
        return result.output
    lines = [f"{branch.name}: {branch.output or branch.stop}" for branch in result.branches]
    return "\n".join([f"Incomplete ({result.stop})", *lines])


check_progress(progress)


# %% 4. From an empty cell: a travel agency
class Visit(BaseModel):
    question: str
    city: str


class Trip(BaseModel):
    subtasks: list[Visit]


def plan_trip(lead, worker, wish, guides):
    def report(visit):
        prompt = tagged(guide=guides[visit.city], question=visit.question)
        return f"{visit.city}: {worker.ask(prompt, system='Answer from the guide alone.')}"

    system = f"Choose 1 to 4 of these cities, and ask one question about each: {', '.join(guides)}"
    try:
        plan = lead.parse(wish, Trip, system=system).subtasks
        cities = {visit.city for visit in plan}
        if not (1 <= len(plan) <= 4 and len(cities) == len(plan) and cities <= guides.keys()):
            return None
        with ThreadPoolExecutor() as pool:
            reports = "\n".join(pool.map(report, plan))
        return lead.ask(tagged(wish=wish, reports=reports), system="Suggest a trip.")
    except Stopped:
        return None


check_plan_trip(plan_trip)
