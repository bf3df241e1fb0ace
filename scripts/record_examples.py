"""Record the spec's examples into `api/spec/examples.json`. `make openapi` runs this."""

import json

from sixgrid.api.spec import examples
from spec_examples.script import record


def main() -> None:
    # A line for each operation, so that a diff shows which of them changed.
    lines = [f"{json.dumps(name)}: {json.dumps(exchange)}" for name, exchange in record().items()]
    examples.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
