"""The files of dealing machines: BRI, DGE and DUP records, and DLM."""
