from tests.library.conftest import *  # noqa: F403
