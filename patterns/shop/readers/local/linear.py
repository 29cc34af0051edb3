"""A linear model, as the training scripts save it in weights/."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np

Cues = dict[str, float]


class Linear:
    def __init__(self, name: str) -> None:
        with files(__package__).joinpath("weights", f"{name}.npz").open("rb") as file:
            saved = dict(np.load(file))
        self.labels: list[str] = saved["labels"].tolist()
        self.cues = {cue: at for at, cue in enumerate(saved["cues"].tobytes().decode().split("\0"))}
        self._weights = saved["weights"] / np.float32(saved["scale"])

    def scores(self, cues: Mapping[str, float]) -> np.ndarray:
        """One for each label. A cue that it has never seen counts for nothing."""
        seen = {self.cues[cue]: worth for cue, worth in cues.items() if cue in self.cues}
        return np.asarray(np.dot(list(seen.values()), self._weights[list(seen)]))


linear = cache(Linear)
