"""The breaks of the latest release that were made on purpose.

Each key is the start of a line that `test_programs.py` reports. Its value is a quotation from the
entry in CHANGELOG.md that gives the upgrade step.
"""

ACCEPTED = {
    "answer HiddenWord > clue: gives": "a hidden `clue` is null in Face Down",
    **{
        f"answer WordSwap{name} > clock: gives": "`clock` is null in Ten Swaps"
        for name in ("Attempt", "Outcome", "Progress", "State", "Summary")
    },
    "request NewContest > standings: default": "`standings` has no fixed default",
    "sixgrid pack check > --lengths: default": "A list keeps all its words by default",
    "sixgrid.words.packs.read_pack > lengths: default": "A list keeps all its words by default",
    "sixgrid.bots.Swap: unpacks": "A `Swap` is no longer a tuple",
}
