"""Which plural form a count takes, by ISO 639 language code."""

FORMS = ("one", "few", "many", "other")


def plural_form(code: str, count: object) -> str:
    if not isinstance(count, int | float) or count % 1:
        return "other"
    number = abs(int(count))
    is_teen = 11 <= number % 100 <= 14
    if code in ("ru", "uk", "be", "pl"):
        if number == 1 or (number % 10 == 1 and not is_teen and code != "pl"):
            return "one"
        return "few" if 2 <= number % 10 <= 4 and not is_teen else "many"
    if code in ("cs", "sk") and 2 <= number <= 4:
        return "few"
    return "one" if number == 1 or (number == 0 and code in ("fr", "pt")) else "other"
