"""A JSON schema in the two forms that a small model needs: a grammar, and a short description."""

import json

from ...testing.api_rules import Schema

# Bounds and patterns can be too large for a grammar. Whoever reads the reply still checks them.
ENFORCED = {"type", "enum", "const", "required", "minItems"}
# Free to use white space, a model indents, which doubles its tokens, or writes spaces for ever.
ONE_LINE = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
# Told only "date", a model starts with the day, and the grammar takes that for the year.
FORMATS = {"date": "YYYY-MM-DD", "time": "hh:mm:ssZ", "date-time": "YYYY-MM-DDThh:mm:ssZ"}
FORMATS["uuid"] = "uuid"


def simplified(schema: Schema, root: Schema | None = None, inside: tuple[str, ...] = ()) -> Schema:
    """Only what a grammar can enforce, with the descriptions, and with references written out."""
    root = root or schema
    if not isinstance(schema, dict) or schema.get("$ref") in inside:
        return {}  # any value
    kept = {key: schema[key] for key in (*ENFORCED, "description") if key in schema}
    if reference := schema.get("$ref"):
        definitions = root.get("$defs") or root.get("definitions", {})
        target = definitions.get(reference.rpartition("/")[2], {})
        return simplified(target, root, (*inside, reference)) | kept
    if len(schema.get("allOf", [])) == 1:
        return simplified(schema["allOf"][0], root, inside) | kept
    if schema.get("format") in FORMATS:
        kept["format"] = schema["format"]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        kept["anyOf"] = [simplified(choice, root, inside) for choice in choices]
    if "items" in schema:
        kept["items"] = simplified(schema["items"], root, inside)
    if "properties" in schema:
        fields = schema["properties"].items()
        kept["properties"] = {name: simplified(part, root, inside) for name, part in fields}
        kept["additionalProperties"] = False
    return kept


def sketch(schema: Schema) -> str:
    """A simplified schema in a third of its tokens: reading the prompt is most of the wait."""
    if "anyOf" in schema:
        text = " or ".join(map(sketch, schema["anyOf"]))
    elif "enum" in schema or "const" in schema:
        values = schema.get("enum") or [schema["const"]]
        text = "|".join(json.dumps(value, ensure_ascii=False) for value in values)
    elif "properties" in schema:
        required = schema.get("required", [])
        fields = (
            f'"{name}": {"" if name in required else "optional "}{sketch(part)}'
            for name, part in schema["properties"].items()
        )
        text = f"{{{', '.join(fields)}}}"
    elif "items" in schema:
        text = f"[{sketch(schema['items'])}, ...]"
    else:
        text = FORMATS.get(schema.get("format", "")) or str(schema.get("type", "any value"))
    return f"{text} ({schema['description']})" if schema.get("description") else text


def grammar(schema: Schema) -> str:
    """The schema for llguidance, which xllamacpp builds into llama.cpp."""
    from xllamacpp import json_schema_to_grammar

    rules: str = json_schema_to_grammar(json.dumps(schema | {"x-guidance": ONE_LINE}))
    return rules


def starting_with(opening: str) -> str:
    """A grammar for any text that starts so."""
    return f"%llguidance {{}}\nstart: {json.dumps(opening)} /(?s:.+)/"
