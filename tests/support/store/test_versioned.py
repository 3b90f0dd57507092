import pytest

from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, NewerVersionError, Store


@pytest.fixture(params=["kept.json", "kept.toml"])
def path(request, tmp_path):
    return tmp_path / request.param


def test_what_is_written_comes_back_with_its_version_also_behind_a_bom(path):
    assert Store(path, 2).read() == {}
    Store(path, 2).write({"name": "Пуля"})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    assert Store(path, 2).read() == Store(path, 3).read() == {"version": 2, "name": "Пуля"}


def test_a_later_version_is_read_only_on_request(path):
    Store(path, 2).write({})
    with pytest.raises(NewerVersionError):
        Store(path, 1).read()
    assert Store(path, 1).read(even_newer=True) == {"version": 2}


@pytest.mark.parametrize("text", ["[1", "[1]x", '{"version": true}', "version = 0", "{}", "[]"])
def test_damage(path, text):
    path.write_text(text)
    with pytest.raises(SIGNS_OF_DAMAGE):
        Store(path, 1).read()
