"""From words to a catalog's variants. Both readers search through it."""
