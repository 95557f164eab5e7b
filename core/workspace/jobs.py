"""The job that empties the workspace's trash."""

import shutil

from core.tools import Feature, Tx
from core.workspace.tools.files import JOB, bins

feature = Feature()


@feature.job(JOB)
def _empty(tx: Tx, key: str) -> None:
    shutil.rmtree(bins(tx) / key, ignore_errors=True)
