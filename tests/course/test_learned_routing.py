"""A quantised encoder's vectors differ between processors. Lesson 04's saved outputs must not."""

import nbformat

from patterns.course.build.runner import run_lesson
from patterns.course.outline import notebooks_folder

LESSON = notebooks_folder() / "04_learned_routing.ipynb"
# Each vector turns to a cosine of 0.98 with itself. Quantising typically turns it to 0.99.
ANOTHER_PROCESSOR = """
def perturb(seed):
    import zlib
    import numpy as np
    from patterns.blocks.encoder import Encoder

    def call(self, text, exact=Encoder.__call__):
        noise = np.random.default_rng([seed, zlib.crc32(text.encode())]).normal(size=384)
        vector = exact(self, text) + 0.2 * noise / np.linalg.norm(noise)
        return (vector / np.linalg.norm(vector)).astype("f")

    Encoder.__call__ = call
"""
NOT_COMPARED = "image/png", "application/vnd.jupyter.widget-view+json"


def compared(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output.get("data") or {"text": output["text"]} for output in outputs]
    return [{kind: data[kind] for kind in data if kind not in NOT_COMPARED} for data in shown]


def test_the_saved_outputs_and_the_solutions_survive_perturbed_embeddings():
    solutions = (LESSON.parent / "solutions" / f"{LESSON.stem}.py").read_text(encoding="utf-8")
    moved = "from patterns.blocks.encoder import Encoder; "
    moved += "print(embed('hola') @ Encoder.__call__.__defaults__[0](Encoder(), 'hola') < 0.99)"
    notebook, (solved, was_moved) = run_lesson(
        LESSON, before=ANOTHER_PROCESSOR + "perturb(0)", after=(solutions, moved)
    )
    assert was_moved == "True\n"
    assert compared(notebook) == compared(nbformat.read(LESSON, as_version=4))
    assert solved == "Correct.\n" * 3
