"""Files as people save them: text, tables, numbers, currencies and SQLite versions."""
