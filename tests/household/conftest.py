import pytest


@pytest.fixture(autouse=True)
async def everyone_is_here(ann, bob):
    for person in (ann, bob):
        await person.says("/todo")
