"""The course's one palette. Pictures sit on a light card, so they read in dark themes too."""

PAPER, INK, MUTED, RULE = "#fbfaf7", "#1f2933", "#5f6b78", "#8c96a366"
BLUE, ORANGE, GREEN, PURPLE, RED = "#2f6fb3", "#c9621f", "#2e8458", "#7b57b0", "#c23b3b"
SERIES = [BLUE, ORANGE, GREEN, PURPLE, RED, MUTED]

KINDS = {  # what a box or a bar stands for: its outline and its fill
    "model": (ORANGE, "#fdebdc"),
    "code": (BLUE, "#e1edf9"),
    "tool": (GREEN, "#e0f2e8"),
    "person": (PURPLE, "#eee7f8"),
    "stop": (RED, "#fbe5e5"),
    "data": (MUTED, "#ffffff"),
}
