"""Reading PBN."""

from dataclasses import replace

import pytest

from tests.formats.samples import DEAL, ENDING, PBN, PLAY, clean, one, places, read, shown
from tui_bridge.formats import describe, read_text, to_text, with_trick_table
from tui_bridge.game import BRIDGE, SEATS, Card, Note, Seat, Tag

BARE = f'[Deal "{DEAL}"]\n'


def saved(text):
    return to_text(clean(text), "pbn")[0]


def test_tags_may_share_a_line_and_be_spelt_loosely():
    text = f'[ board  "3" ][Event "A \\"big\\" {{one}}; C:\\\\"] [Site “Club”] [Dealer E] {BARE}'
    tags = {"Event": 'A "big" {one}; C:\\', "Site": "Club"}
    assert shown(text, "board", "dealer", "tags") == (3, "E", tags)


def test_games_part_at_a_repeated_tag_and_keep_what_leads_up_to_it():
    game = '[Dealer "{}"]\n[Board "{}"]\n' + BARE
    problems = clean("".join(game.format("NE"[n % 2], n) for n in range(300)))
    assert [(p.board, p.dealer) for p in problems] == [(n, n % 2) for n in range(300)]


def test_tags_are_inherited():
    text = f'[Event "##Cup"][Site "Here"]{BARE}\n[Site "#"][Room "#"]{BARE}\n{BARE}'
    tags = [{tag.name: tag.value for tag in problem.tags} for problem in clean(text)]
    assert tags[1:] == [{"Event": "Cup", "Site": "Here", "Room": ""}, {"Event": "Cup"}]


def test_the_other_room_may_leave_the_deal_out_but_another_board_may_not():
    problems, faults = read(f'{PBN}\n[Contract "4S"]\n\n[Board "8"]\n[Contract "2S"]\n')
    assert [(p.board, str(p.contract), str(p.deal)) for p in problems][1:] == [(7, "4S", DEAL)]
    assert places(faults) == [("formats.no_deal", 17)]


def test_comments_hide_what_looks_like_tags():
    text = f'{{Lead a \\S.\n\n[Board "9"]\n% text}}\n[Board "2"] ; a lone {{\n%[Board "5"]\n{BARE}'
    assert shown(text, "board", "comment") == (2, 'Lead a ♠.\n\n[Board "9"]\n% text\na lone {')


def test_an_open_brace_costs_no_other_game():
    problems, faults = read(f"{BARE}{{never closed\n\n{BARE}{{closed}}\n\n{BARE}{{nor this\n")
    assert [problem.comment for problem in problems] == ["never closed", "closed", "nor this"]
    assert places(faults) == [("formats.open_comment", 2), ("formats.open_comment", 8)]


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ("AKQ2.", "AKQ3.", ("game.card_twice", 5)),
        ("AKQ2.", "AKQ.", ("game.uneven_hands", 5)),
        ("AKQ2.", "AKQZ.", ("game.bad_rank", 5)),
        ('JT98"]', "JT", ("formats.bad_tag", 5)),
        ('"3NT"', '"3Z"', ("game.bad_contract", 7)),
        ('"3NT"', '"9NT"', ("problem.contract_not_in_game", 1)),
        ('"All"', '"Some"', ("game.bad_vulnerability", 4)),
    ],
)
def test_a_bad_game_costs_only_itself(good, bad, fault):
    problems, faults = read(f"{PBN.replace(good, bad)}\n{PBN}")
    assert (problems, places(faults)) == ([one(PBN)], [fault])


def test_a_revoke_costs_the_play_from_there():
    (problem,), (fault,) = read(PBN.replace("C3 CA", "^R H9 CA"))
    assert problem.play == tuple(map(Card.parse, ["CJ", "C4"]))
    assert (fault.line, fault.values["cause"].key) == (11, "game.revoke")


def test_an_illegal_call_costs_the_auction_from_there():
    (problem,), faults = read(PBN.replace("3NT AP", "1C AP"))
    assert (str(problem.auction), str(problem.contract), len(problem.play)) == ("1NT, P", "3NT", 6)
    assert places(faults) == [("formats.auction_cut", 9)]


def test_contract_and_declarer_come_from_the_auction():
    text = f'{BARE}[Auction "W"]\n- 1h! =1= X $2 {{bold}} 4H Pass\nPass X AP\n[Note "1:five"]'
    problem = one(text)
    assert shown(text, "dealer", "contract", "declarer") == ("N", "4HX", "N")
    notes = [call.note for call in problem.auction.calls[:2]]
    assert notes == [Note(text="five", marks=("$1",)), Note(marks=("$2",), comment="bold")]


def test_tricks_in_time_order_are_understood():
    assert shown(PBN.replace("S5 - - ST", "ST S5"), "play") == (PLAY,)


def test_cards_after_an_unknown_one_are_kept_aside():
    problem = one(PBN.replace("S5 - - ST", "S5 SA - -"))
    assert (len(problem.play), problem.tag("LaterCards")) == (4, "S5 SA")


@pytest.mark.parametrize(("text", "tricks"), [("9", 9), ("EW 3", 10), ("^8", 8), ("+2", 11)])
def test_a_result_is_declarers_tricks(text, tricks):
    assert one(f'{PBN}[Result "{text}"]').result == tricks


def test_an_ending_gives_a_strain_and_a_leader():
    text = f'[Deal "{ENDING}"]\n[Contract "H"]\n[Declarer "S"]\n[Play "E"]\n*'
    assert shown(text, "contract", "strain", "declarer", "leader") == (None, "H", None, "E")


def test_unknown_hands_stay_unknown_and_may_be_played_from():
    problem = one(PBN.replace("J93.QJT9.K85.Q63", "-").replace("765.764.764.JT98", "-"))
    assert (problem.deal.unknown, len(problem.play)) == ((Seat.EAST, Seat.WEST), 6)


def test_question_marks_and_a_dealing_programs_statistics_are_passed_over():
    game = f'[Site "-"]\n{BARE}[Declarer "?"]\n[Contract "?"]\n[Result "?"]\n\n'
    text = game * 2 + "Frequency hcp:\n   10\t       2\nGenerated 2 hands\nTime needed 0.0 sec\n"
    assert [(p.contract, p.tags) for p in clean(text)] == [(None, (Tag("Site", "-"),))] * 2


def test_saving_keeps_what_is_not_understood_where_it_stood():
    table = '[ScoreTable "Pair\\2R;Names\\9L"]\n 1 "A; B {c}"\n'
    text = (
        f'%BoardsPerPage 18\n{{Title}}\n{PBN}{{After play}}\n[Odd "1"]\n[Note "4:loose"]\n{table}'
    )
    once = saved(text.replace('"7"', '"7b"'))
    for kept in ("%BoardsPerPage 18\n{Title}\n[Event", "*\n{After play}", '[Odd "1"]', table):
        assert kept in once
    assert '[Board "7b"]' in once and '[Note "4:loose"]' in once
    assert saved(once) == once


def test_an_edited_comment_replaces_the_old_one():
    edited = replace(one("{Old}\n" + PBN), comment="New")
    assert one(to_text([edited], "pbn")[0]).comment == "New"


def test_a_task_of_a_later_version_is_kept_unread():
    text = f'{BARE}[TaskVersion "2"]\n[TaskTarget "all"]\n'
    assert one(text).task is None
    assert '[TaskTarget "all"]\n[TaskVersion "2"]' in saved(text)


def test_a_trick_table_is_written_in_both_tags():
    tricks = {seat: {strain: 6 + seat + strain for strain in BRIDGE.strains} for seat in SEATS}
    text = to_text([with_trick_table(one(BARE), tricks, -100)], "pbn")[0]
    assert '[DoubleDummyTricks "a6789c89abb789ad9abc"]\n[OptimumScore "NS -100"]' in text
    assert '\\2R;Result\\2R"]\nN NT 10\nN  S  6\n' in text


def bid(calls):
    return f'{BARE}[Auction "N"]\n{calls}\n'


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_star_joined_to_a_call_alerts_it(gap):
    auction = one(bid(gap.join(["1NT", "Pass", "2C*", "Pass", "2D**", "AP"]))).auction
    assert str(auction) == "1NT, P, 2C!, P, 2D!, P, P, P"


def test_a_last_or_lone_star_ends_the_section_and_calls_after_it_are_named():
    assert str(one(bid("1NT Pass 2C*\nPlayed on Monday")).auction) == "1NT, P, 2C"
    (problem,), faults = read(bid("1NT Pass *\n3NT AP"))
    assert (str(problem.auction), places(faults)) == ("1NT, P", [("formats.after_the_end", 4)])
    assert shown(PBN.replace("C4 C3", "C4* C3"), "play") == (PLAY,)


def test_a_note_mark_may_lack_its_second_sign():
    assert str(one(bid('1NT P 2D=1 P\n[Note "1: transfer"]')).auction) == "1NT, P, 2D (transfer), P"


@pytest.mark.parametrize(("calls", "declarer"), [("^S 1S P 2S AP", "E"), ("1D ^s ^S 2C AP", "W")])
def test_a_skipped_turn_moves_no_call_to_another_seat(calls, declarer):
    assert shown(bid(calls), "dealer", "declarer") == ("N", declarer)


def test_a_lead_out_of_turn_is_not_put_in_turn():
    (problem,), (fault,) = read(PBN.replace("S5 - - ST", "^L S5 S2 S3 ST"))
    assert (len(problem.play), fault.values["cause"].key) == (4, "formats.lead_out_of_turn")


def test_an_open_brace_does_not_swallow_the_tags_before_a_later_comment():
    (problem,), faults = read(f'{BARE}{{open\n[Contract "4S"]\n[Result "9"] {{closed}}\n')
    assert (str(problem.contract), problem.result, problem.comment) == ("4S", 9, "open\nclosed")
    assert places(faults) == [("formats.open_comment", 2)]


@pytest.mark.parametrize(
    "tag", ['[Deal\n  "{} {}"]', '[\nDeal\n\n"{} {}"\n]', '[Deal "{}\n{}"] [Site "x"]']
)
def test_a_tag_may_run_over_lines(tag):
    text = tag.format(*DEAL.split(" ", 1)) + '\n[Dealer "E"]\n'
    assert shown(text, "deal", "dealer") == (DEAL, "E")


def test_an_unclosed_tag_takes_no_other_with_it():
    (problem,), faults = read(f'[Event "Cup\n[Board "4"]\n{BARE}')
    assert (problem.board, places(faults)) == (4, [("formats.bad_tag", 1)])


@pytest.mark.parametrize(
    ("typed", "deal"),
    [
        ("S:xx...A Kx.A.. AQ.x.. .K.X.x", "N:AQ.2.. .K.2.2 32...A K4.A.."),
        ("N:AKx.AKx.A. Qx.Qx.Kx.A Jx.J.Qx.Kx", "N:AK7.AK7.A. Q8.Q8.K7.A J9.J.Q8.K7 -"),
    ],
)
def test_an_x_is_the_lowest_free_card_from_north_on(typed, deal):
    assert shown(f'[Deal "{typed}"]', "deal") == (deal,)


@pytest.mark.parametrize(
    ("good", "bad", "line"),
    [
        ('Contract "3NT"', 'Contract "3NTX"', 7),
        ('Contract "3NT"', 'Contract "S"', 7),
        ('Contract "3NT"', 'Contract "Pass"', 7),
        ("1NT Pass 3NT AP", "AP", 7),
        ('Declarer "S"', 'Declarer "N"', 6),
        ('Declarer "S"', 'Declarer "^E"', 6),
        ('Declarer "S"', 'Declarer "^N"', None),
        ("3NT AP", "4NT", None),
    ],
)
def test_tags_that_contradict_a_complete_auction_get_a_warning(good, bad, line):
    (entry,) = read_text(PBN.replace(good, bad))
    assert places(entry.warnings) == [("formats.not_as_bid", line)] * bool(line)


def test_another_value_ends_a_standing_one():
    events = ['[Event "##Cup"]\n', '[Event "#"]\n', "", '[Event "Pairs"]\n', ""]
    problems = clean("\n".join(event + BARE for event in events))
    assert [problem.tag("Event") for problem in problems] == ["Cup", "Cup", "Cup", "Pairs", None]


@pytest.mark.parametrize("place", range(1, 5))
def test_a_repeated_event_within_a_game_drops_no_tag(place):
    tags = ['[Event "Cup"]\n', '[Site "Here"]\n', '[Board "4"]\n', BARE, '[Contract "4S"]\n']
    tags.insert(place, '[Event "Final"]\n')
    described = [describe(problem) for problem in clean("".join(tags) * 2)]
    assert [(d["board"], d["contract"], d["tags"]) for d in described] == [
        (4, "4S", {"Event": "Cup", "Site": "Here"})
    ] * 2


def test_the_tags_of_a_front_page_go_to_the_first_board():
    text = f'[Event "Cup"]\n[Site "Here"]\n\n[Event "Cup"]\n{BARE}'
    assert shown(text, "tags") == ({"Event": "Cup", "Site": "Here"},)
