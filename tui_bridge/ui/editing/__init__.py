"""Opening, editing, saving and exporting problems, and keeping unsaved work safe."""
