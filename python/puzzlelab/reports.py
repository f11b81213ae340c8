"""What `report`, `restarts` and `compare` return."""

import html
import json
from typing import Any

from .tables import RecordList


class Report:
    """It prints as text and shows itself in Jupyter. `data`, or an index, gives its numbers."""

    def __init__(self, formats: dict[str, str], records: RecordList) -> None:
        self.text = formats["text"]
        self.html = formats["html"]
        self.data: dict[str, Any] = json.loads(formats["json"])
        self.records = records  # Of each run on each puzzle, or of each attempt.

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # In a frame, since its styles would change the notebook's.
        style = "width:100%;height:42rem;border:0;resize:vertical"
        return f'<iframe title="Report" style="{style}" srcdoc="{html.escape(self.html)}"></iframe>'
