"""LIN and handviewer links, the formats of Bridge Base Online."""
