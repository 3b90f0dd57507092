"""Running units of work, on this machine's threads or on a cluster."""
