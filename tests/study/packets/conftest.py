import pytest

from support.packets import give
from support.small_study import make_study


@pytest.fixture
def study(tmp_path):
    """Ann and Bob are both assigned both submissions."""
    return assigned(make_study(tmp_path))


@pytest.fixture
def any_study(tmp_path, location):
    return assigned(make_study(tmp_path, location))


def assigned(study):
    for name in ("Ann", "Bob"):
        give(study, name)
    return study


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr("goldpin.study.packets.keeping.user_data_path", lambda *_, **__: folder)
