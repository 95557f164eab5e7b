from datetime import date

import pytest

from core import when
from tests.world import START


@pytest.mark.parametrize("text", ["March 15-17", "15-17 March", "March 15 to 17, 2027", "3月15日到17日", "3月15到17号"])
def test_a_range_of_days_holds_no_year(text):
    found = when.period(text, when.Frame(START), ahead=True)
    assert (found.start.date(), found.end.date(), found.rest) == (date(2027, 3, 15), date(2027, 3, 18), "")
