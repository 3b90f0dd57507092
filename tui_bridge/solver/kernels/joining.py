"""How a guest catches up with a strain: it is given a copy of a table.

Only a table's own thread knows when it is whole, so the guest leaves its address with the host, and
the next thread that trades proofs makes the copy. A host that nobody joins does nothing for guests.
"""

from tui_bridge.solver.kernels import directory
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import reread_memory, try_lock, unlock

_WAITING = -1
_PATIENCE = 50_000
"""Under a millisecond. The host may be waiting for a processor, and a guest can do without."""


@inlined
def join(guest: State, host: State) -> None:
    guest.host, guest.heard, guest.untold = host.address, _WAITING, 0
    host.host = host.address
    for _ in range(_PATIENCE):
        reread_memory()
        if guest.heard != _WAITING or _is_solved(host):
            break
        if not host.newcomer:
            host.newcomer = guest.address
    _withdraw(guest, host)


@inlined
def admit(state: State, host: State) -> None:
    """Give what this thread knows to the guest that waits, if any. The ring must be locked."""
    address = host.newcomer
    if not address:
        return
    guest = state_at(address)
    directory.copy(state, guest)
    for row in range(len(state.history)):
        guest.history[row] = state.history[row]
    guest.heard, host.newcomer = state.heard, 0


@inlined
def _withdraw(guest: State, host: State) -> None:
    """After this no copy is half made, and none can begin."""
    while not try_lock(host.ring_lock):
        pass
    if host.newcomer == guest.address:
        host.newcomer = 0
    if guest.heard == _WAITING:
        guest.heard = 0
    unlock(host.ring_lock)


@inlined
def _is_solved(host: State) -> bool:
    unsettled = 0
    for leader in range(4):
        unsettled |= host.most[leader] - host.least[leader]
    return not unsettled
