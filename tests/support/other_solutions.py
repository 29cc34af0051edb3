"""Sound answers to the empty-cell exercises, built differently from the published ones."""

import json
import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from threading import Semaphore, Thread
from typing import Literal

import anthropic
from pydantic import BaseModel

from patterns.agent import Agent
from patterns.augmented import Passage, answer
from patterns.chaining import Step, chain
from patterns.evaluator import Verdict, refine
from patterns.llm import Stopped, tagged, user
from patterns.parallel import fan_out, section
from patterns.routing import by_model

BAD_REPLY = anthropic.APIError, ValueError, KeyError, TypeError


def send(llm, messages, **options):
    response = llm.client.messages.create(
        model=llm.model, max_tokens=500, messages=messages, **options
    )
    if response.stop_reason not in ("end_turn", "tool_use"):
        raise ValueError(response.stop_reason)
    return response


def text_of(response):
    return "".join(block.text for block in response.content if block.type == "text")


def results_for(response, tools):
    results = []
    for block in (block for block in response.content if block.type == "tool_use"):
        try:
            [tool] = [tool for tool in tools if tool.name == block.name]
            text, failed = json.dumps(tool(**block.input)), False
        except Exception as error:
            text, failed = str(error), True
        content = [{"type": "text", "text": text}]
        results.append(
            {"type": "tool_result", "tool_use_id": block.id, "content": content, "is_error": failed}
        )
    turn = {"role": "assistant", "content": response.content}
    return [turn, {"role": "user", "content": results}]


class OnTheSdk:
    def ask_library(llm, question, search, notes, find_book):
        found = {f"[{n + 1}]": passage for n, passage in enumerate(search(question))}
        system, messages = f"Use 2 sentences. {notes} {json.dumps(found)}", [user(question)]
        for _ in range(2):
            try:
                response = send(llm, messages, system=system, tools=[find_book.definition])
            except BAD_REPLY:
                break
            if response.stop_reason == "end_turn":
                text = text_of(response)
                return text if set(re.findall(r"\[\d+\]", text)) <= set(found) else None
            messages += results_for(response, [find_book])

    def museum_label(llm, notes):
        def converse(prompt, fault_in):
            messages = [user(prompt)]
            draft = text_of(send(llm, messages))
            if fault := fault_in(draft):
                messages += [{"role": "assistant", "content": draft}, user(fault)]
                if fault_in(draft := text_of(send(llm, messages))):
                    raise ValueError
            return draft

        def lost(text):
            return " ".join(
                n for n in re.findall(r"\d+", label) if not re.search(rf"\b{n}\b", text)
            )

        try:
            label = converse(notes, lambda t: len(t.split()) > 20 and f"{len(t.split())} words!")
            return [label, converse(f"In italiano: {label}", lost)]
        except BAD_REPLY:
            return None

    def town_desk(llm, message, handlers):
        name = "permits"
        if not re.search(r"P-[0-9]{4}(?![0-9])", message):
            try:
                reply = send(llm, [user(f"Roads, Waste or Permits? As JSON.\n{message}")])
                choice = json.loads(text_of(reply))
                name = "person" if choice["confidence"] < 0.8 else choice["category"]
            except BAD_REPLY:
                name = "person"
        return handlers.get(name, handlers["person"])(message)

    def find_allergens(llm, recipe, allergens):
        found, slots = dict.fromkeys(allergens, "unknown"), Semaphore(2)

        def look(allergen):
            with slots:
                try:
                    text = text_of(send(llm, [user(f"{allergen.upper()}? {recipe}")]))
                except BAD_REPLY:
                    return
            if match := re.fullmatch(r"(yes|no)\.?", text.lower()):
                found[allergen] = match[1]

        threads = [Thread(target=look, args=[allergen]) for allergen in allergens]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        return found

    def plan_trip(lead, worker, wish, guides):
        history = [user(f"{wish} Plan it as JSON, from {list(guides)}.")]
        try:
            plan = send(lead, history)
            subtasks = json.loads(text_of(plan))["subtasks"]
            prompts = {s["city"]: f"{guides[s['city']]} {s['question']}" for s in subtasks}
            if len(prompts) != len(subtasks) or len(prompts) not in range(1, 5):
                return None
            with ThreadPoolExecutor(4) as pool:
                jobs = [pool.submit(send, worker, [user(prompt)]) for prompt in prompts.values()]
                reports = [text_of(job.result()) for job in as_completed(jobs)]
            history += [{"role": "assistant", "content": plan.content}, user(str(reports))]
            return text_of(send(lead, history))
        except BAD_REPLY:
            return None

    def write_clue(writer, judge, word, max_rounds):
        scores, history, stop = {}, [user(f"A clue for {word.upper()}")], "round_limit"
        try:
            while len(scores) < max_rounds and stop != "done":
                clue = text_of(send(writer, history))
                verdict = json.loads(text_of(send(judge, [user(f"{word}: {clue}. JSON.")])))
                scores[clue] = int(verdict["score"])
                history += [{"role": "assistant", "content": clue}, user(verdict["feedback"])]
                stop = "done" if scores[clue] > 7 else stop
        except BAD_REPLY:
            stop = "failed"
        return stop, max(scores, key=scores.get, default=None)

    def run_agent(llm, task, tools, max_steps):
        def step(messages, left):
            if not left:
                return "step_limit", None
            response = send(llm, messages, tools=[tool.definition for tool in tools])
            if response.stop_reason == "end_turn":
                return "done", text_of(response)
            return step(messages + results_for(response, tools), left - 1)

        try:
            return step([user(task)], max_steps)
        except BAD_REPLY:
            return "failed", None


class Contains(BaseModel):
    why: str
    present: bool


class Review(BaseModel):
    score: int
    feedback: str


class OnThePackage:
    def ask_library(llm, question, search, notes, find_book):
        return answer(
            llm,
            question,
            retrieve=lambda query: [Passage("page", text) for text in search(query)],
            recall=lambda: {"reader": " ".join(notes)},
            tools=[find_book],
        ).output

    def museum_label(llm, notes):
        def short(draft, source):
            return f"{len(draft.split())} is too many" if len(draft.split()) > 20 else None

        def whole(draft, source):
            return " ".join({*re.findall(r"\d+", source)} - {*re.findall(r"\d+", draft)}) or None

        steps = [Step("en", "A label.", gate=short), Step("it", "In Italian.", gate=whole)]
        result = chain(llm, notes, steps)
        return tuple(result.finished.values()) if result.output else None

    def town_desk(llm, message, handlers):
        if re.search(r"P-\d\d\d\d\b", message):
            return handlers["permits"](message)
        router = by_model(llm, {name: name for name in handlers if name != "person"}, threshold=0.8)
        try:
            category = router(message).category
        except Stopped:
            category = None
        return handlers[category or "person"](message)

    def find_allergens(llm, recipe, allergens):
        questions = {allergen: f"Is there {allergen} in it?" for allergen in allergens}
        report = section(llm, recipe, questions, shape=Contains, max_workers=3)
        words = {name: "yes" if r.present else "no" for name, r in report.finished.items()}
        return {allergen: words.get(allergen, "unknown") for allergen in allergens}

    def plan_trip(lead, worker, wish, guides):
        class Visit(BaseModel):
            city: Literal[*guides]
            question: str

        class Plan(BaseModel):
            subtasks: list[Visit]

        try:
            plan = lead.parse(wish, Plan).subtasks
            jobs = {v.city: partial(worker.ask, v.question, system=guides[v.city]) for v in plan}
            if 0 < len(jobs) == len(plan) < 5 and (reports := fan_out(worker, jobs).output):
                return lead.ask(tagged(wish=wish, **reports))
        except Stopped:
            return None

    def write_clue(writer, judge, word, max_rounds):
        def judged(clue):
            review = judge.parse(f"{word}: {clue}", Review)
            return Verdict(passed=review.score >= 8, score=review.score, feedback=review.feedback)

        result = refine(writer, f"A clue for {word}", judged, max_rounds=max_rounds)
        best = result.best.draft if result.best and result.best.verdict else None
        return result.stop if result.stop in ("done", "round_limit") else "failed", best

    def run_agent(llm, task, tools, max_steps):
        run = Agent(llm, tools, max_steps=max_steps).run(task)
        return run.stop if run.stop in ("done", "step_limit") else "failed", run.output
