import pytest


@pytest.fixture
def new_table(new_table):
    """These tests look at the disk, so each change is saved there at once."""

    def watched_table(*arguments, **options):
        table = new_table(*arguments, **options)
        table.rig.watch_the_disk()
        return table

    return watched_table
