"""The models of groups, their members and their cards."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sixgrid.api.contests.models import Contest, GameName, VariantName
from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import Body, Name, Text, View
from sixgrid.api.play.models import VARIANT, LanguageId
from sixgrid.api.players.routes import PlayerWithToken
from sixgrid.games.rules import CLASSIC
from sixgrid.service.groups.membership import MAX_MEMBERS
from sixgrid.service.groups.scoring import Daily, all_dailies

Kind = Literal["league", "class"]

USERS_TEXT = "It is a user's text: escape it."
_TYPED = "Letter case, spaces and dashes do not matter."


class DailyChoice(Body):
    """A daily puzzle that counts in a league."""

    game: GameName = Field(description="Its game.")
    variant: VariantName = Field(CLASSIC.variant, description="Its variant.")

    @model_validator(mode="after")
    def _has_a_daily(self) -> Self:
        if Daily(self.game, self.variant) not in all_dailies():
            raise ValueError("That variant has no daily puzzle")
        return self


_Dailies = Annotated[list[DailyChoice], Field(min_length=1, max_length=20)]


class NewGroup(Body):
    """A group to host."""

    name: Name = Field(description="Shown to its members.")
    kind: Kind = Field(description="People join a `league`. A `class` is made from `members`.")
    language: LanguageId = Field(CLASSIC.language, description="The language of its games.")
    members: list[Name] = Field(
        default_factory=list,
        max_length=MAX_MEMBERS,
        description="Only for a class: its pupils' names. A name that repeats gets a number.",
    )
    dailies: _Dailies | None = Field(
        None, description="Only for a league: the dailies that count. If left out, the puzzles."
    )
    member_name: Name | None = Field(
        None, description="Only for a league: the host's name in it, in place of the player's."
    )

    @model_validator(mode="after")
    def _fields_suit_the_kind(self) -> Self:
        if self.kind == "league" and self.members:
            raise ValueError("People join a league by its link: leave out members")
        if self.kind == "class" and (self.dailies or self.member_name):
            raise ValueError("A class has no dailies or member_name: leave them out")
        return self


class GroupChange(Body):
    """A change to a group. A field that is left out stays as it is."""

    name: Name | None = Field(None, description="Shown to its members.")
    dailies: _Dailies | None = Field(
        None, description="Only for a league: the dailies that count in the weeks not yet over."
    )


class JoinLeague(Body):
    """A league to join."""

    code: Text = Field(max_length=40, description=_TYPED)
    name: Name | None = Field(None, description="For this league only, in place of the player's.")


class MemberName(Body):
    """A member's name."""

    name: Name = Field(description="No other member of the group may have it.")


class SignIn(Body):
    """A pupil's card."""

    card: Text = Field(max_length=40, description=_TYPED)
    code: Text | None = Field(
        None,
        max_length=40,
        description="The class's code, which a card's link has. With it, a right card need not "
        "wait when the address has reached its limit on wrong codes.",
    )


class Member(View):
    """A member of a group. The three fields of a card are null except when the card is made."""

    id: str = Field(description="Their id in this group.")
    name: str = Field(description=USERS_TEXT)
    you: bool = Field(description="Whether this is the caller.")
    host: bool = Field(description="Whether they host the group.")
    card: str | None = Field(None, description="What the pupil types. Only its hash is kept.")
    card_url: str | None = Field(None, description="A page that signs the pupil in.")
    card_qr: list[str] | None = Field(None, description="`card_url` as the `rows` of a `QrCode`.")


class Members(View):
    """The pupils of a class."""

    items: list[Member] = Field(description="In the order in which they were added.")


class CountedDaily(View):
    """A daily puzzle that counts in a league, in the league's language."""

    game: GameName = Field(description="Its game.")
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})


class Group(View):
    """A league or a class, as its host or a member sees it."""

    id: str = Field(description="The group's id.")
    kind: Kind = Field(description="What it is.")
    name: str = Field(description=USERS_TEXT)
    language: str = Field(description="The language of its games.")
    code: str = Field(description="What people type to join a league. Nobody can join a class.")
    url: str = Field(description="A page on which to join a league, or to type a class's card.")
    host: bool = Field(description="Whether the caller hosts it.")
    host_name: str = Field(description=USERS_TEXT)
    member: str | None = Field(description="The caller's id as a member. Null for a teacher.")
    members: list[Member] = Field(description="In the order added. A pupil sees only themselves.")
    dailies: list[CountedDaily] = Field(description="Those that count. Empty for a class.")
    created_at: datetime = Field(description="When it was made.")


class Groups(View):
    """All of a player's groups."""

    items: list[Group] = Field(description="Newest first.")


class GroupInvitation(View):
    """What anybody who has a group's code may know of it. Of a class, that is only its kind."""

    kind: Kind = Field(description="What it is.")
    id: str | None = Field(description="Null unless the caller hosts it or is a member.")
    name: str | None = Field(description=f"Null for a class. {USERS_TEXT}")
    host_name: str | None = Field(description=f"Null for a class. {USERS_TEXT}")
    members: int | None = Field(description="How many members it has. Null for a class.")


class SignedIn(PlayerWithToken):
    """A pupil and a new token for them."""

    group: Group = Field(description="Their class.")


class Due(View):
    """The contests that are set for the caller's groups, and that the caller is in."""

    items: list[Contest] = Field(
        description="Up to 20 that are open: first the ones that the caller has not finished, and "
        "among them first the one that closes soonest, and then the newest."
    )
    planned: list[Contest] = Field(description="The next three that will open, soonest first.")
