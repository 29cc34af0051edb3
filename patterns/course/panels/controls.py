"""Controls that rerun a function, with a still picture for places that have no kernel."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as ui
import traitlets
from anthropic import AnthropicError

from ...runtime.watching import Watcher, current_watcher, watch
from ..translations.messages import translate, translate_lines
from ..views import as_html, footnote, note, plain
from ..views.palette import RED, RULE

RUN_HINT = "Run this cell to use the widget."


class Panel(ui.VBox):  # type: ignore[misc]
    """A lesson's widget. Saved or exported, it shows as a still of its first state."""

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        frame = f"border:1px solid {RULE};border-radius:6px;padding:8px 12px"
        hint = f'<div style="opacity:0.75;font-size:12px">{translate(RUN_HINT)}</div>'
        still = f'<div style="{frame}">{_still(self)}{hint}</div>'
        return {**super()._repr_mimebundle_(**options), "text/html": still}

    def __repr__(self) -> str:
        return RUN_HINT


def explore(view: Callable[..., Any], **controls: Any) -> Panel:
    """Show `view(**values)`, and again whenever a control changes.

    A control is a list or dict of choices, `(low, high, step, first)` for a slider, True or False
    for a checkbox, a string for a text box, or any ipywidget that has a value.
    """
    inputs = {name: _control(name.replace("_", " "), spec) for name, spec in controls.items()}
    output = ui.HTML()

    def shown() -> Any:
        return view(**{name: control.value for name, control in inputs.items()})

    def refresh(change: object) -> None:
        output.value = attempt(shown, output)

    for control in inputs.values():
        control.observe(refresh, "value")
    output.value = attempt(shown)
    return Panel([*inputs.values(), output])


class _Examples(ui.VBox):  # type: ignore[misc]
    """A text box, and a list of examples that fill it."""

    value = traitlets.Unicode()

    def __init__(self, texts: Sequence[str]) -> None:
        choice, lines = ui.Dropdown(options=texts), max(text.count("\n") + 1 for text in texts)
        box = ui.Textarea(rows=min(lines + 1, 8)) if lines > 1 else ui.Text()
        box.continuous_update = False
        super().__init__([choice, box])
        traitlets.dlink((choice, "value"), (box, "value"))
        traitlets.link((box, "value"), (self, "value"))


def examples(texts: Sequence[str], *, free: bool = True) -> ui.Widget:
    """A choice of texts and, if `free`, a box in which to type any other."""
    return _Examples(texts) if free else ui.Dropdown(options=texts)


def attempt(view: Callable[[], Any], status: ui.HTML | None = None) -> str:
    """A view's markup, or why there is none. JupyterLab would hide what a callback raises.

    While a slow model works, its progress shows in `status`, or else under the running cell.
    """

    def show(line: str) -> None:
        if status is None:
            outer.progress(line)
        else:
            status.value = footnote(line).markup

    outer = current_watcher()
    with watch(Watcher(show)) as watcher:
        try:
            markup = as_html(view())
        except (AnthropicError, ValueError) as error:
            markup = note(translate_lines(str(error)), colour=RED).markup
    return markup + footnote(translate(watcher.summary)).markup


def relabel(
    choice: ui.Dropdown, options: Sequence[tuple[str, Any]], value: Any, observer: Any
) -> None:
    """Give a list new options and a value. New options alone would select the first."""
    choice.unobserve(observer, "value")
    choice.options, choice.value = options, value
    choice.observe(observer, "value")


def _control(label: str, spec: Any) -> ui.Widget:
    if isinstance(spec, _Examples):
        for child, words in zip(
            spec.children, (translate("examples"), f"your {label}"), strict=True
        ):
            _control(words, child)
        return spec
    if isinstance(spec, bool):
        control = ui.Checkbox(spec)
    elif isinstance(spec, str):
        control = ui.Text(spec, continuous_update=False)
    elif isinstance(spec, tuple):
        low, high, step, first = spec
        slider = ui.IntSlider if isinstance(step, int) else ui.FloatSlider
        control = slider(first, min=low, max=high, step=step, continuous_update=False)
    else:
        control = spec if isinstance(spec, ui.Widget) else ui.Dropdown(options=spec)
    control.description = translate(control.description or label)
    control.style.description_width = "11em"
    control.layout.width = "min(100% - 4px, 52em)"  # 100% and its margins would scroll
    return control


def _still(widget: ui.Widget) -> str:
    if widget.layout.display == "none":
        return ""
    if isinstance(widget, ui.Box):
        layout = "display:flex;gap:12px;flex-wrap:wrap" if isinstance(widget, ui.HBox) else ""
        return f'<div style="{layout}">{"".join(map(_still, widget.children))}</div>'
    if isinstance(widget, ui.HTML):
        return f'<div style="margin:6px 0">{widget.value}</div>'
    value = widget.description if isinstance(widget, ui.Button) else getattr(widget, "value", "")
    value = getattr(widget, "label", None) or value
    shown = f'<span style="border:1px solid {RULE};border-radius:4px;padding:1px 8px">'
    shown += f"{plain(getattr(widget, 'placeholder', '') if value == '' else value)}</span>"
    label = "" if isinstance(widget, ui.Button) else plain(getattr(widget, "description", ""))
    return f'<div style="margin:6px 0">{label} {shown}</div>'
