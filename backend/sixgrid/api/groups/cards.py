"""Pupils' cards: making them, and signing in with one."""

from fastapi import Request

from sixgrid.api.groups import views
from sixgrid.api.groups.models import Member, MemberName, Members, SignedIn, SignIn
from sixgrid.api.groups.shared import GroupId, MemberId, for_group, for_member, new_router
from sixgrid.api.http.context import App, Caller, IdempotencyKey, Token
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import WITH_BODY, described
from sixgrid.api.http.limits import REQUESTS, WRONG_CLASS_CARDS, WRONG_CODES, address_of
from sixgrid.api.players.routes import with_token
from sixgrid.games.rules import Refusal
from sixgrid.service.contests.codes import read_code
from sixgrid.service.groups.cards import CardMaker, read_card

router = new_router()

_FOR_TEACHER = ("not_host", "wrong_kind", "invalid_request")


@router.post(
    "/sign-in",
    **described(
        "signIn",
        "Sign in with a card",
        *WITH_BODY,
        "not_found",
        "rate_limited",
        "unavailable",
        follows={"newGroup": {"requestBody": {"card": "$response.body#/members/0/card"}}},
    ),
)
async def sign_in(body: SignIn, app: App, request: Request) -> SignedIn:
    """Gives a new token for the card's pupil. Their other devices stay signed in. Wrong cards count
    as wrong contest codes do. Past that limit the address's cards are answered in turn, five a
    second, and a right one still works, so one pupil's guesses do not lock out the room. Cards that
    come with a class's `code` have a limit of their own."""
    devices, card, code = app.service.devices, read_card(body.card), read_code(body.code or "")
    address = address_of(request)
    limit, who = WRONG_CODES, address
    # A guess that names its class can hit only that class's cards, so more of them can be allowed.
    if card and code:
        limit, who = WRONG_CLASS_CARDS, f"{address}/{card[:2]}"
    pupil_id = await devices.pupil_with(card, code) if card else None
    # Right and wrong cards wait alike, or else the wait would tell a guesser which is which.
    await app.limiter.slow_down(limit, who, address)
    if card and pupil_id:
        app.limiter.count(REQUESTS, pupil_id)
        if admitted := await devices.sign_in(card):
            seen = await app.service.groups.own(admitted[0].class_id or "", pupil_id)
            return SignedIn(**dict(with_token(*admitted)), group=views.group(seen, app, request))
    app.limiter.count(limit, who)
    detail = "That card is wrong, or a newer one has replaced it. Check it, or ask your teacher."
    raise Refusal("not_found", detail, reason="wrong_card")


@router.post(
    "/{id}/members",
    **costly(
        for_group("addPupil", "Add a pupil", *_FOR_TEACHER, "too_large", "group_full", "name_taken")
    ),
    status_code=201,
)
async def add_pupil(
    id: GroupId,
    body: MemberName,
    app: App,
    caller: Caller,
    token: Token,
    request: Request,
    key: IdempotencyKey = None,
) -> Member:
    """Makes a pupil with a card, and enters them in the class's open and planned contests."""
    maker = CardMaker.for_request(app.service.signer, token, key)
    member_id = await app.service.groups.add_pupil(id, caller.id, body.name, maker, key)
    seen = await app.service.groups.own(id, caller.id)
    return (await views.with_cards(seen, [seen.member(member_id)], maker, app, request))[0]


@router.post(
    "/{id}/members/{member}/card",
    **costly(for_member("newCard", "Give a pupil a new card", *_FOR_TEACHER)),
    status_code=201,
)
async def new_card(
    id: GroupId,
    member: MemberId,
    app: App,
    caller: Caller,
    token: Token,
    request: Request,
    key: IdempotencyKey = None,
) -> Member:
    """Ends the old card and signs the pupil out on every device. Their results stay."""
    maker = CardMaker.for_request(app.service.signer, token, key)
    await app.service.groups.replace_cards(id, caller.id, member, maker, key)
    seen = await app.service.groups.own(id, caller.id)
    return (await views.with_cards(seen, [seen.member(member)], maker, app, request))[0]


@router.post(
    "/{id}/cards",
    **costly(for_group("newCards", "Give every pupil a new card", *_FOR_TEACHER)),
    status_code=201,
)
async def new_cards(
    id: GroupId,
    app: App,
    caller: Caller,
    token: Token,
    request: Request,
    key: IdempotencyKey = None,
) -> Members:
    """Does what `newCard` does for the whole class, for a teacher who has lost the sheet."""
    maker = CardMaker.for_request(app.service.signer, token, key)
    await app.service.groups.replace_cards(id, caller.id, None, maker, key)
    seen = await app.service.groups.own(id, caller.id)
    return Members(items=await views.with_cards(seen, seen.members, maker, app, request))
