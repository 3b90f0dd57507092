"""Problems as pages, pictures, hand records and text diagrams."""

from tui_bridge.publish.exhibit import PAPERS, Exhibit, Options
from tui_bridge.publish.registry import PUBLISHERS, Publisher, publish_to, publisher_for
from tui_bridge.publish.solving import exhibits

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
