"""An OpenSSH server of the test's own: on loopback, with throwaway keys and its own settings."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.waiting import wait_until

SSHD = shutil.which("sshd", path=f"{os.defpath}:/usr/sbin:/usr/local/sbin")
IS_INSTALLED = bool(SSHD and shutil.which("ssh") and shutil.which("ssh-keygen"))
_ADDRESS = "127.0.0.1"
_SETTINGS = """
ListenAddress {address}:{port}
HostKey "{folder}/host"
AuthorizedKeysFile "{folder}/user.pub"
AuthenticationMethods publickey
PidFile none
StrictModes no
UsePAM no
PermitUserRC no
DisableForwarding yes
LoginGraceTime 0
SetEnv "HOME={folder}"
"""


@contextmanager
def server(folder):
    """Yields the `ssh` command that logs in to it on a terminal."""
    for key in ("host", "user"):
        keygen = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key]
        subprocess.run(keygen, check=True)
    port, settings, log = _free_port(), folder / "sshd_config", folder / "sshd.log"
    settings.write_text(_SETTINGS.format(address=_ADDRESS, port=port, folder=folder))
    (folder / "known").write_text(f"[{_ADDRESS}]:{port} {(folder / 'host.pub').read_text()}")
    if os.getuid() == 0 and Path("/run").is_dir():
        # Run by root, Debian's sshd needs this empty folder, which its service would have made.
        Path("/run/sshd").mkdir(0o755, exist_ok=True)
    log.touch()
    with subprocess.Popen([SSHD, "-D", "-f", settings, "-E", log]) as process:
        try:
            wait_until(lambda: "listening" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield _client(folder, port)
        finally:
            process.terminate()


def _client(folder, port):
    options = {
        "IdentityFile": f'"{folder}/user"',
        "UserKnownHostsFile": f'"{folder}/known"',
        "IdentitiesOnly": "yes",
        "IdentityAgent": "none",
        "BatchMode": "yes",
        "EscapeChar": "none",
    }
    flags = [f"-o{name}={value}" for name, value in options.items()]
    return ["ssh", "-F", "none", "-tt", *flags, "-p", str(port), f"{getpass.getuser()}@{_ADDRESS}"]


def _free_port():
    with socket.create_server((_ADDRESS, 0)) as listener:
        return listener.getsockname()[1]
