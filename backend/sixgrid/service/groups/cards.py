"""A pupil's card: a code that signs them in on any device. Only its hash is stored."""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import Connection

from sixgrid.games.dice import Dice
from sixgrid.service.contests.codes import ALPHABET
from sixgrid.service.ids import Signer, digest
from sixgrid.store import groups, players
from sixgrid.store.groups import MemberRow
from sixgrid.words.blocklist import is_offensive

LENGTH = 10

_CARD = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")


def read_card(typed: str) -> str | None:
    """The card in what somebody typed, if it can be one."""
    card = re.sub(r"[\s-]", "", typed).upper()
    return card if _CARD.fullmatch(card) else None


def card_hash(card: str) -> str:
    return digest(f"card:{card}")


@dataclass(frozen=True)
class CardMaker:
    """Makes the cards of one request."""

    secret: str

    @classmethod
    def for_request(cls, signer: Signer, token: str, key: str | None) -> "CardMaker":
        """With an idempotency key, a repeat makes the same cards, although none was stored."""
        return cls(signer.sign(f"cards:{token}:{key}") if key else secrets.token_hex())

    def card_for(self, member_id: str) -> str:
        dice = Dice(f"{self.secret}:{member_id}")
        while True:
            card = "".join(ALPHABET[dice.below(len(ALPHABET))] for _ in range(LENGTH))
            if not is_offensive(card):
                return card

    def current_cards(self, members: list[MemberRow]) -> dict[str, str]:
        """The cards that this request made and that still work, by the member's id."""
        made = ((each, self.card_for(each.id)) for each in members if each.card_hash)
        return {each.id: card for each, card in made if card_hash(card) == each.card_hash}


def replace_card(connection: Connection, pupil: MemberRow, maker: CardMaker) -> None:
    """Give a pupil a new card, and end every sign-in that the old one made."""
    if player := players.find(connection, pupil.player_id, lock=True):
        groups.change_member(connection, pupil, card_hash=card_hash(maker.card_for(pupil.id)))
        players.remove_tokens(connection, player)
