"""Scratch PostgreSQL, Redis and S3 servers on loopback.

`python -m tests.servers COMMAND...` runs a command with their addresses in CUECARD_TEST_*, then stops them.
"""

import glob
import json
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_program(name):
    """Debian keeps PostgreSQL's programs off PATH."""
    path = os.pathsep.join([os.environ["PATH"], *sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True)])  # noqa: PTH207
    return shutil.which(name, path=path)


def program(name):
    return find_program(name) or sys.exit(f"{name} is not installed: .ci/run shows how to get it.")


class Server:
    """A context manager. `stop` and `start` keep its address and its files."""

    STOP = signal.SIGTERM
    user = None

    def __enter__(self):
        self.folder, self.port, self.process = Path(tempfile.mkdtemp(prefix="cuecard-")), free_port(), None
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self):
        pass

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log)
        deadline = time.monotonic() + 120
        while not self.ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{(self.folder / 'log').read_text()[-2000:]}")
            time.sleep(0.1)

    def stop(self, how=None):
        if self.process:
            self.process.send_signal(how or self.STOP)
            self.process.wait()


class Postgres(Server):
    STOP = signal.SIGINT

    def prepare(self):
        if os.geteuid() == 0:  # It will not run as root.
            self.user = pwd.getpwnam("nobody").pw_uid
            os.chown(self.folder, self.user, -1)
        options = ["-D", "data", "-U", "cuecard", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run([program("initdb"), *options], cwd=self.folder, user=self.user, check=True, capture_output=True)
        self.url = f"postgresql://cuecard@127.0.0.1:{self.port}/postgres"

    def command(self):
        # Without fsync it still loses nothing when it is killed, only if the machine stops.
        return [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def ready(self):
        import psycopg

        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
            return True


class DurablePostgres(Postgres):
    """It waits for the disk at each commit, as a real one does."""

    def command(self):
        return [word for word in super().command() if word != "-F"]


class Redis(Server):
    def prepare(self):
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            return True


class S3(Server):
    STOP = signal.SIGKILL
    """SeaweedFS takes many seconds over an orderly stop."""

    def prepare(self):
        self.url = f"http://127.0.0.1:{self.port}"
        rights = {"actions": ["Admin", "Read", "Write", "List"]}
        signed = {"name": "cuecard", "credentials": [{"accessKey": "scratch", "secretKey": "scratch"}]}
        # The bucket is made without a signature.
        (self.folder / "s3.json").write_text(
            json.dumps({"identities": [signed | rights, {"name": "anonymous"} | rights]})
        )

    def command(self):
        ports = {f"{part}.port{kind}": free_port() for part in ("master", "volume", "filer") for kind in ("", ".grpc")}
        ports |= {"s3.port": self.port, "s3.port.grpc": free_port(), "s3.port.iceberg": 0}
        options = [
            "-dir=.",
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-s3",
            "-s3.config=s3.json",
            "-master.volumeSizeLimitMB=64",
        ]
        options += ["-master.telemetry=false", "-volume.max=20", "-volume.minFreeSpace=0"]
        return [program("weed"), "server", *options, *(f"-{name}={port}" for name, port in ports.items())]

    def ready(self):
        with suppress(httpx.HTTPError), httpx.Client(base_url=self.url, trust_env=False) as client:
            client.put("/cuecard")
            return client.put("/cuecard/ready", content=b"yes").is_success


def s3_variables(url):
    keys = {"AWS_ACCESS_KEY_ID": "scratch", "AWS_SECRET_ACCESS_KEY": "scratch", "AWS_REGION": "us-east-1"}
    return keys | {"AWS_ENDPOINT": url, "AWS_ALLOW_HTTP": "true", "AWS_EC2_METADATA_DISABLED": "true"}


@contextmanager
def new_database(server_url):
    """An empty database on a PostgreSQL server, for the length of the block."""
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server_url.rpartition('/')[0]}/{name}"
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def until_unused(database_url):
    """PostgreSQL frees the locks of a killed process only a moment later."""
    import psycopg

    others = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'cuecard'"
    deadline = time.monotonic() + 60
    with psycopg.connect(database_url, autocommit=True) as database:
        while database.execute(others).fetchone():
            assert time.monotonic() < deadline, "something still uses the database"
            time.sleep(0.02)


def main(command):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as stack:
        servers = {"DATABASE": Postgres, "REDIS": Redis, "S3": S3}
        addresses = {f"CUECARD_TEST_{name}_URL": stack.enter_context(kind()).url for name, kind in servers.items()}
        return subprocess.run(command, env=os.environ | addresses, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
