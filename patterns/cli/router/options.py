"""The options that several router commands take."""

from typing import Annotated

from typer import Option

Json = Annotated[bool, Option("--json", help="Print JSON.")]
MessageColumn = Annotated[
    str | None, Option("--message-column", "--text-column", help="Its heading, if unusual.")
]
LabelColumn = Annotated[str | None, Option(help="Its heading, if unusual.")]
OutOfScope = Annotated[
    str | None, Option(metavar="LABEL", help="The label of messages that fit no category.")
]
Precision = Annotated[float, Option(help="The share of its decisions that should be right.")]
Source = Annotated[
    str | None, Option("--encoder", help="A folder or a hub model, in place of PATTERNS_ENCODER.")
]
NgramsOnly = Annotated[bool, Option("--ngrams-only", help="Use no encoder, and so no download.")]
