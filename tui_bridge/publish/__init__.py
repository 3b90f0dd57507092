"""Problems as pages, pictures, hand records and text diagrams."""

from tui_bridge.analysis.exhibit_solving import exhibits
from tui_bridge.publish.exhibit import PAPERS, Exhibit, Options
from tui_bridge.publish.registry import PUBLISHERS, Publisher, publish_to, publisher_for

__all__ = [
    "PAPERS",
    "PUBLISHERS",
    "Exhibit",
    "Options",
    "Publisher",
    "exhibits",
    "publish_to",
    "publisher_for",
]
