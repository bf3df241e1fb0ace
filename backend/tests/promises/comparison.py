"""What a program written against one interface would miss in another.

An interface is a tree. Each part has some facts, and its own parts by name under "parts".
"""

# Lists that may grow. `gives` is the one list that may only shrink: an answer's types.
MAY_GROW = {"accepts", "bases", "buckets", "codes", "flags", "labels", "security", "values"}
UPPER_LIMITS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
LOWER_LIMITS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}
# Demands on an input. A later release may drop one, but not make one.
DEMANDS = {"required", "pattern", "choices", *UPPER_LIMITS, *LOWER_LIMITS}


def breaks(old, new, path=()):
    """A line for each thing that `old` offered and `new` does not."""
    where = " > ".join(path)
    for fact in sorted((old.keys() | new.keys()) - {"parts"}):
        if not _holds(fact, old, new):
            yield f"{where}: {fact} was {old.get(fact, 'unset')}, is {new.get(fact, 'unset')}"
    old_parts, new_parts = old.get("parts", {}), new.get("parts", {})
    for name, part in old_parts.items():
        if name in new_parts:
            yield from breaks(part, new_parts[name], (*path, name))
        else:
            yield f"{' > '.join((*path, name))}: gone"
    for name, part in new_parts.items():
        if name not in old_parts and part.get("required"):
            yield f"{' > '.join((*path, name))}: new and required"


def _holds(fact, old, new):
    if fact not in old:
        return fact not in DEMANDS
    if fact not in new:
        return fact in DEMANDS
    then, now = old[fact], new[fact]
    if fact in MAY_GROW or fact == "choices":
        return all(each in now for each in then)
    if fact == "gives":
        return all(each in then for each in now)
    if fact in UPPER_LIMITS:
        return now >= then
    if fact in LOWER_LIMITS:
        return now <= then
    return now == then
