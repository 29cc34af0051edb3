"""Checks for the exercises in which a learner writes a whole pattern. One module to a job."""

from .allergens import check_find_allergens as check_find_allergens
from .crossword import check_write_clue as check_write_clue
from .greenhouse import check_run_agent as check_run_agent
from .library import check_ask_library as check_ask_library
from .museum import check_museum_label as check_museum_label
from .town_hall import check_town_desk as check_town_desk
from .trip import check_plan_trip as check_plan_trip
