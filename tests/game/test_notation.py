import random

import pytest

from tui_bridge.game import BRIDGE, PREFERANS, Call, Card, Contract, Hand, Seat, Strain
from tui_bridge.game.notation import Notation
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError

RUSSIAN = Notation.of(Language("russian", "SCDH"))
HAND = Hand.parse("AKQ.A7.87.JT9")


@pytest.mark.parametrize(
    "text",
    [
        "♠ТКД ♣В109 ♦87 ♥Т7",
        "♠ Т К Д  ♣ В 10 9  ♦ 8 7  ♥ Т 7",
        "♠\ufe0f т, к, д; ♥\ufe0f т, 7; ♦\ufe0f 8, 7; ♣\ufe0f в, 10, 9.",
        "♤ТКД\n♧ВT9\n♢87\n♡Т7\n",
        "ТКД♠ В109♣ 87♦ Т7♥",
        "пики: ТКД, трефы: В109, бубны: 87, червы: Т7",
        "п ткд т в109 б 87 ч т7",
        "пТКД тВ109 б87 чТ7",
        "п Т К Д тр В 10 9 б 8 7 ч Т 7",
        "sAKQ cJT9 dxx hA7",
        "AKQ.A7.87.JT9",
        "ТКД.Т7.87.В109",
    ],
)
@pytest.mark.parametrize("notation", [Notation(), RUSSIAN])
def test_marks_and_dots_mean_the_same_to_everyone(notation, text):
    assert notation.read_hand(text, 10) == HAND


def test_bare_suits_follow_the_users_order():
    assert RUSSIAN.read_hand("ТКД В109 87 Т7") == HAND
    assert RUSSIAN.read_hand("Т К Д, В 10 9, 8 7, Т 7") == HAND
    assert Notation().read_hand("AKQ A7 87 JT9") == HAND
    assert RUSSIAN.read_hand("ТКД — ренонс 7") == Hand.parse("AKQ.7..")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("ТКДВ 10987 Т7", "bad_typed_hand"),
        ("ТКД ♣В109 ♦87 ♥Т7", "bad_typed_hand"),
        ("", "bad_typed_hand"),
        ("п К Д т 9 8 7 б 10 9 ч 9 8 7", "ace_or_clubs"),
        ("♠ТКД ♣В109 ♦87 ♥Т6", "not_in_pack"),
        ("♠ТКД ♣В109 ♦87 ♥Т", "wrong_hand_size"),
        ("♠ТКA ♣В109 ♦87 ♥Т7", "card_twice"),
    ],
)
def test_a_doubtful_hand_is_refused(text, key):
    with pytest.raises(BridgeError) as caught:
        RUSSIAN.read_hand(text, 10)
    assert caught.value.message.key == f"game.{key}"


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_what_is_shown_reads_back(game):
    chance = random.Random(1)
    for notation in [Notation(), RUSSIAN] * 50:
        cards = chance.sample(list(game.pack), game.hand_size)
        assert notation.read_hand(notation.hand(Hand.of(cards)), game=game) == Hand.of(cards)
        assert list(read_cards(notation.cards(cards))) == cards


def test_the_cyrillic_t_is_the_ace_and_the_latin_the_ten():
    assert " ".join(map(str, read_cards("♠Т ♠T,♥т ♥t 7ч Втр SAh10 Д♦К♦"))) == (
        "SA ST HA HT H7 CJ SA HT DQ DK"
    )
    assert RUSSIAN.hand(HAND) == "♠ТКД ♣В109 ♦87 ♥Т7"
    with pytest.raises(BridgeError, match="ace_or_clubs"):
        Card.parse("ТК")


def test_bids_and_seats_in_russian():
    typed = "6БК,6 б/к,7 без козыря,6♠,6п,7т,8 треф,9б,9 бубен,10 червей,Мизер,пас,3бкх,3SA"
    assert " ".join(str(Contract.parse(text)) for text in typed.split(",")) == (
        "6NT 6NT 7NT 6S 6S 7C 8C 9D 9D 10H misere Pass 3NTX 3NT"
    )
    assert [Strain.parse(text) for text in ("бк", "трефы")] == [Strain.NO_TRUMP, Strain.CLUBS]
    assert [str(Call.parse(text)) for text in ("1бк", "контра", "пас")] == ["1NT", "X", "Pass"]
    assert [Seat.parse(text) for text in ("с", "Восток", "Ю", "запад")] == list(Seat)
