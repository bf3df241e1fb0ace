"""The requests behind the examples of leagues and classes."""

from dataclasses import replace
from unittest.mock import patch

from sixgrid.api.http.describing import Json
from sixgrid.service.clock import moment
from sixgrid.service.groups import assignments, lifecycle, membership
from sixgrid.service.groups.cards import CardMaker
from sixgrid.service.idempotency import KEY_NAME
from sixgrid.words.packs import MAX_BYTES
from spec_examples.recorder import Recorder

_CODES = ("TW4KD9H", "MX3RJ7C", "PF9NE4Y")
_CARDS = ("K7MDWX9AHP", "R4TCJ3NYEF", "W9HAXD7MKC", "E3PYF4TRNJ", "N7CKA9WDXH", "J4FRM3EPTY")
_WEEK_MS = 7 * 24 * 60 * 60 * 1000


def record(host: Recorder) -> None:
    # No stand-in could replace a code or a card inside a QR code, so they are fixed beforehand.
    made: dict[tuple[str, str], str] = {}

    def card_for(maker: CardMaker, member_id: str) -> str:
        return made.setdefault((maker.secret, member_id), _CARDS[len(made) % len(_CARDS)])

    with (
        patch.object(lifecycle, "new_code", side_effect=_CODES),
        patch.object(CardMaker, "card_for", card_for),
    ):
        _class(host, host.new_player("grace"))
        _league(host, host.new_player("grace"))


def _class(teacher: Recorder, colleague: Recorder) -> None:
    register = teacher.call("previewRegister", body="Class 4B\n1. Okafor, Ada\n2. Lindqvist, Ben\n")
    teacher.refused("invalid_request", "previewRegister", body="Ada", query={"columns": "two"})
    teacher.refused("too_large", "previewRegister", body=" " * (MAX_BYTES + 1))
    body = {"name": "4B", "kind": "class", "members": [x["name"] for x in register["items"]]}
    once: Json = {"body": body, "headers": {KEY_NAME: "4B"}}
    made = teacher.call("newGroup", example="class", **once)
    at, (first, second) = {"id": made["id"]}, made["members"]
    token = teacher.call("signIn", body={"card": first["card"]})["token"]
    teacher.refused("not_found", "signIn", body={"card": "wrong"})
    pupil = replace(teacher, token=token)
    pupil.refused("not_for_pupils", "rename", body={"name": "Ada"})

    pack = teacher.call("newPack", body="anchor\nbasket\ncandle\ndragon\nengine\nforest\n")["id"]
    key = {"key": teacher.call("getCopyLink", id=pack)["key"]}
    colleague.call("getOfferedPack", id=pack, query=key)
    colleague.refused("invalid_request", "getOfferedPack", id=pack)
    colleague.call("copyPack", id=pack, body=key)
    homework = {"game": "gallimaufry", "category": pack, "name": "Week 1", "group": made["id"]}
    contest = teacher.call("newContest", body=homework)["id"]
    with patch.object(assignments, "MAX_CONTESTS", 1):
        teacher.refused("too_many_contests", "newContest", body=homework)
    pupil.call("getDue")
    game = pupil.call("newGallimaufry", body={"contest": contest, "round": 1})["id"]
    pupil.call("resignGallimaufry", id=game)
    teacher.call("getMarkbook", **at)
    teacher.call("getMarkbookXlsx", **at)
    teacher.call("getPupilWords", path={"member": first["id"]}, **at)
    teacher.refused("wrong_kind", "getLeagueTable", **at)
    pupil.call("signOut")

    other = {"member": second["id"]}
    teacher.call("renameMember", path=other, body={"name": "Ben L"}, **at)
    teacher.call("newCard", path=other, **at)
    teacher.call("addPupil", body={"name": "Chloe Martin"}, **at)
    with patch.object(membership, "MAX_MEMBERS", 3):
        teacher.refused("group_full", "addPupil", body={"name": "Dev Rao"}, **at)
    teacher.call("removeMember", path=other, **at)
    teacher.call("newCards", **at)
    teacher.call("deleteGroup", **at)
    teacher.refused("not_found", "newGroup", **once)


def _league(host: Recorder, friend: Recorder) -> None:
    body, clock = {"name": "The office", "kind": "league"}, host.recording.server.clock
    made = host.call("newGroup", example="league", body=body)
    with patch.object(membership, "MAX_HOSTED", 1):
        host.refused("too_many_groups", "newGroup", body=body)
    at, door = {"id": made["id"]}, {"code": made["code"]}
    friend.call("getGroupInvitation", path=door)
    friend.refused("not_found", "getGroupInvitation", path={"code": "wrong"})
    friend.refused("not_found", "joinLeague", body={"code": "wrong"})
    friend.call("joinLeague", body={**door, "name": "Grace H"})
    daily = {"variant": "puzzle", "daily": str(moment(clock.now).date())}
    friend.call("resignGallimaufry", id=friend.call("newGallimaufry", body=daily)["id"])
    for operation_id in ("getGroup", "getGroupQr", "getLeagueDay", "getLeagueTable"):
        friend.call(operation_id, **at)
    friend.refused("invalid_request", "getLeagueDay", query={"daily": "today"}, **at)
    friend.refused("invalid_request", "getLeagueTable", query={"week": "3"}, **at)
    host.call("listGroups")
    host.call("changeGroup", body={"dailies": [{"game": "gallimaufry", "variant": "puzzle"}]}, **at)
    clock.now += _WEEK_MS
    host.call("getLeagueWinners", **at)
