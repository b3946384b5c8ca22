import pytest

from enrolment.name_lists import names_in

pytestmark = pytest.mark.plain


@pytest.mark.parametrize(
    "text",
    [
        "Mary Jones\nTom O'Neill\nAnn Lee",
        "\ufeff Mary\xa0 Jones \r\n\r\nTom O'Neill\u200b\r\n---\rAnn Lee\n",
        "1. Mary Jones\n2) Tom O'Neill\n10 Ann Lee",
        "1.Mary Jones,\n(2) Tom O'Neill;\n3 - Ann Lee.",
        "• Mary Jones\n- Tom O'Neill\n*\tAnn Lee",
        "Mary Jones, Tom O'Neill, Ann Lee",
        "Mary Jones,Tom O'Neill,Ann Lee",
        "Mary Jones, Tom O'Neill,\nAnn Lee",
        "Mary Jones <mary@example.org>; Tom O'Neill <t@example.org>; “Ann Lee” <a@example.org>",
        "Mary Jones (room 12, upstairs)\nTom O'Neill\nAnn Lee ann@example.org",
        "Jones, Mary\nO'Neill, Tom\nLee, Ann",
        "Jones, Mary\t12\nO'Neill, Tom\t3\nLee, Ann\t4",
        'Name,Room\n"Jones, Mary",12\n"O\'Neill, Tom",3\n"Lee, Ann",4\nTotal,3',
        "1\tMary\tJones\t12B\n2\tTom\tO'Neill\t\n3\tAnn\tLee\t01/02/1941",
        "Mary Jones\tEast\nTom O'Neill\tWest\nAnn Lee\tWest",
        "Residents\n\nWing\tSurname\tFirst name\nEast\tJones\tMary\n\tO'Neill\tTom\nWest\tLee\tAnn",
        "sep=;\nName;Vorname\nJones;Mary\nO'Neill;Tom\nLee;Ann\n;",
        "Names:\nMary Jones\nTom O'Neill\nNames:\nAnn Lee",
    ],
)
def test_a_list_is_read_however_it_was_written(text):
    assert names_in(text) == ["Mary Jones", "Tom O'Neill", "Ann Lee"]


@pytest.mark.parametrize("name", ["Mary J.", "Mary 2", "2Pac", "Anne-Marie", "Зоя", "李明", "Max"])
def test_a_name_is_left_whole(name):
    assert names_in(name) == [name]
    assert names_in(f"1. {name}\n2. Tom") == [name, "Tom"]


def test_a_stray_quotation_mark_takes_no_other_line_with_it():
    assert names_in('"Mary\nTom\0\nAnn') == ["Mary", "Tom", "Ann"]
