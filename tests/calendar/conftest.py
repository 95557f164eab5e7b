from tests.connections.conftest import *  # noqa: F403
