"""Opening, saving, exporting and converting files."""
