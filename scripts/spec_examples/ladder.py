"""The requests behind the spec's examples of the ladder."""

from sixgrid.api.http.paging import MAX_PAGE
from spec_examples.recorder import Recorder


def record(bot: Recorder) -> None:
    run = bot.call("newRun", body={"label": "v3"})
    bot.refused("run_open", "newRun", body={})
    human = bot.call("newPlayer", body={"name": "grace", "kind": "human"})
    Recorder(bot.recording, human["token"]).refused("not_a_bot", "newRun", body={})
    # A run's seeds are secret, so only resigning gives the same scores every time.
    moves = [{"id": game_id, "move": "resign"} for game_id in run["games"]]
    bot.call("playWordSwap", body={"moves": moves})
    for operation_id, run_id in (
        ("listRuns", None),
        ("getLadder", None),
        ("getRunHistory", run["id"]),
    ):
        bot.call(operation_id, id=run_id)
        bot.refused("invalid_request", operation_id, id=run_id, query={"limit": MAX_PAGE + 1})
    bot.call("getRun", id=run["id"])
