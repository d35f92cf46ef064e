import pytest

from goldpin.study.store import Store
from support.workload import add_work


@pytest.fixture
def opened(tmp_path):
    """Opens a new study of the given shape, as a file unless a `location` is given."""
    stores = []

    def opened(projects, location=None, **shape):
        location = location or str(tmp_path / f"{len(stores)}.goldpin")
        stores.append(Store.open(add_work(tmp_path, location, projects, **shape)))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()
