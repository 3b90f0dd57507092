"""The search for one plan that serves many layouts."""
