"""Rewrites the JSON Schema of case files: uv run python -m tests.case_schema"""

import json

from game.assets import CHECKOUT
from game.storage.case_files import schema

PATH = CHECKOUT / "docs" / "case.schema.json"


def text():
    return json.dumps(schema(), indent=1) + "\n"


if __name__ == "__main__":
    PATH.write_text(text(), encoding="utf-8")
