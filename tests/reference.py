"""The reference cases in tests/cases."""

import json
from pathlib import Path


def cases(name, *kinds):
    rows = json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))
    return [row for row in rows if not kinds or row["kind"] in kinds]
