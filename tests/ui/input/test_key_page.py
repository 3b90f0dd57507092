from docs.make_keys import PAGE, page


def test_the_page_of_keys_is_what_the_registry_says():
    assert PAGE.read_text("utf-8") == page(), "run python -m docs.make_keys"
