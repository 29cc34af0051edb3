"""Each lesson's claim, measured on a real model's recorded replies.

A study is a module with `CASES` and `trial(models, case)`. Only the replies are kept, so the
searches, gates, tools and checks run again at each replay.
"""

from .replaying import measured
from .views import rates

__all__ = ["measured", "rates"]
