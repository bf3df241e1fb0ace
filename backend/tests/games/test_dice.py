from collections import Counter
from hashlib import blake2b

from sixgrid.games.dice import Dice


def test_a_number_is_a_hash_of_the_counter_and_the_seed():
    dice = Dice("Ærø")
    digests = [blake2b(f"{n}:Ærø".encode(), digest_size=8).hexdigest() for n in range(3)]
    assert [dice.below(1000) for _ in range(3)] == [int(each, 16) % 1000 for each in digests]


def test_dice_go_on_from_a_stored_count():
    dice = Dice("seed")
    dice.shuffled(range(10))
    assert Dice("seed", dice.rolls).below(2**60) == dice.below(2**60)


def test_every_order_is_about_as_likely():
    dice = Dice("fair")
    counts = Counter("".join(dice.shuffled("ABC")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
