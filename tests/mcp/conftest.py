from tests.workspace.conftest import *  # noqa: F403
