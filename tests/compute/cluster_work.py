"""A work unit for the cluster's tests, in a module that a worker can import."""

import time


def wait_for_stop(folder, stop):
    (folder / "started").touch()
    while not stop.is_set():
        time.sleep(0.01)
    (folder / "ended").touch()
