"""The lessons' widgets. Each is a `Panel`, from controls.py."""
