from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.games.gallimaufry import WordIndex


def test_the_solver_wins_every_built_in_category_with_no_reveal_or_wasted_move(simulator):
    api = simulator.gallimaufry
    index = WordIndex(api.words())
    results = {}
    for category in api.categories():
        *_, end = play_gallimaufry(simulator, api.new(category=category.id, seed="1"), index)
        results[category.id] = end.status, end.reveals, end.version
    assert {"easy", "all", "christmas", "halloween"} <= results.keys()
    assert results == dict.fromkeys(results, ("won", 0, 36))


def test_the_solver_takes_wrong_letters_out_again(client):
    api = client.gallimaufry
    game = api.new(seed="1")
    answers = "".join(word.answer for word in api.resign(api.new(seed="1")).words)
    word, slot, cell = next(
        (number // 6 + 1, number % 6 + 1, (row, col))
        for number, slot in enumerate(slot for word in game.words for slot in word.slots)
        for row, letters in enumerate(game.letters, 1)
        for col, each in enumerate(letters, 1)
        if each.code == slot.code and each.letter != answers[number]
    )
    game = api.place(game, word, slot, cell)
    *_, end = play_gallimaufry(client, game, WordIndex(api.words()))
    assert (end.status, end.version) == ("won", 1 + 1 + 36)


def test_the_solver_resigns_a_pack_of_words_that_it_does_not_know(client):
    api = client.gallimaufry
    pack = api.new_pack("\n".join(f"zzqqx{letter}" for letter in "abcdef"))
    (end,) = play_gallimaufry(client, api.new(category=pack.id), WordIndex(api.words()))
    assert (end.status, end.reveals) == ("resigned", 0)


def test_the_solver_wins_a_pack_of_short_words(client):
    api = client.gallimaufry
    text = "cat\nhouse\ntree\nplanet"
    assert api.preview_pack(text, lengths="any").entries[1].word == "HOUSE"
    game = api.new(category=api.new_pack(text, lengths="any").id, seed="1")
    *_, end = play_gallimaufry(client, game, WordIndex(client.wordswap.dictionary()))
    assert (end.status, end.version) == ("won", 18)
