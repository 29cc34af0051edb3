"""LLM agent patterns, one to a file. docs/reference.md lists the public names.

No pattern is imported here, so each module costs only what it uses.
"""

import sys

from ._aliases import Aliases

sys.meta_path.insert(0, Aliases())
