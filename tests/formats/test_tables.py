from datetime import date, datetime

import pytest

from tests.formats.samples import xlsx

pytestmark = pytest.mark.asyncio(loop_scope="module")
ROWS = [("上海", date(2027, 3, 1), 1200.5), ("Köln", date(2027, 3, 15), -80.0)]
SAVED = {
    "clean": "city,day,sales\n上海,2027-03-01,1200.5\nKöln,2027-03-15,-80\n",
    "german": "sep=;\r\ncity;day;sales\r\n上海;01.03.2027;1.200,50 €\r\nKöln;15.03.2027;-80,00 €\r\n",
    "american": 'city, day, sales\n上海, 3/1/2027, "$1,200.50"\nKöln, 3/15/2027, ($80.00)\n',
    "titled": "Sales, March\nAccount;12\n\n;city;day;sales\n;上海;2027年3月1日;1200,5\n;;;\n;Köln;2027/3/15;−80\n"
    ";Total;;1120,5\nSource: the till\n",
    "pasted": "```csv\ncity,day,sales\n-,,EUR\n\x1b[32m上海\x1b[0m,2027-03-01,1200.5\nKöln,2027-03-15,-80\n```\n",
    "tabs": "city\tday\tsales\n上海\t1 Mar 2027\t1 200.5\ncity\tday\tsales\nKöln\tMarch 15, 2027\t-80",
}


@pytest.mark.parametrize("form", [*SAVED, "xlsx"])
async def test_a_table_reads_the_same_however_it_was_saved(files, form):
    book = xlsx(["Sales"], ["city", "day", "sales"], ["上海", (46447,), 1200.5], ["Köln", (46461,), -80])
    [table] = await files.tables(SAVED[form].encode("gb18030") if form in SAVED else book, "sales.csv")
    assert (table.header, table.types) == (("city", "day", "sales"), ("text", "date", "number"))
    assert (table.rows, table.doubts) == (ROWS, ())


async def test_what_reads_two_ways_stays_text_until_it_is_settled(files):
    data = b"day;amount\n01/02/2027;1.234\n03/04/2027;500\n"
    [table] = await files.tables(data, "a.csv")
    assert table.rows[0] == ("01/02/2027", "1.234")
    assert [(each.column, each.example) for each in table.doubts] == [("day", "01/02/2027"), ("amount", "1.234")]
    assert "01/02/2027" in table.doubts[0].sentence("zh")
    [table] = await files.tables(data, "a.csv", day_first=True, decimal_comma=True)
    assert table.rows[0] == (date(2027, 2, 1), 1234)


async def test_codes_stay_text_and_every_column_has_a_name_of_its_own(files):
    data = b"zip,Zip,,phone,at,share\n01234,1,=1+1,+8613800000000,2027-03-01 9:05 pm,7%\n10115,N/A,x,,2027-03-02,\n"
    [table] = await files.tables(data, "a.csv")
    assert table.header == ("zip", "Zip 2", "column 3", "phone", "at", "share")
    assert table.rows[0] == ("01234", 1, "=1+1", "+8613800000000", datetime(2027, 3, 1, 21, 5), 0.07)
    assert table.rows[1][1] is None


async def test_a_first_row_of_data_is_not_taken_for_the_header(files):
    [table] = await files.tables(b"tea,3\nmilk,4\n", "a.csv")
    assert table.rows == [("tea", 3), ("milk", 4)]
    [table] = await files.tables(b"item,2026,2027\nmilk,4,5\n", "a.csv")
    assert table.header == ("item", "2026", "2027")


async def test_in_the_library_each_row_names_its_columns(files):
    [sheet] = await files.read(SAVED["titled"].encode(), "sales.csv")
    assert "city: 上海 | day: 2027年3月1日 | sales: 1200,5" in sheet.text.split("\n")
    assert "Sales, March" in sheet.text and "the till" in sheet.text
