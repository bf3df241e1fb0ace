"""A class and a league, over plain HTTP."""

from support.contest import Contest
from support.player import Player, connect, ok

WORDS = "anchor\nbasket\ncandle\ndragon\nengine\nforest\n"


def try_card(server, card, **body):
    with connect(server) as device:
        return device.post("/groups/sign-in", json={"card": card, **body})


class Group:
    def __init__(self, host, kind, **body):
        self.host, self.server = host, host.server
        self.made = ok(host.post("/groups", json={"name": "Otters", "kind": kind, **body}), 201)
        self.id, self.code = self.made["id"], self.made["code"]
        self.path = f"/groups/{self.id}"

    def get(self, part="", by=None, **query):
        return (by or self.host).get(f"{self.path}/{part}".rstrip("/"), params=query)

    def set(self, game="gallimaufry", **body):
        return Contest(self.host, game, group=self.id, **body)

    def remove(self, player, by=None):
        return (by or self.host).http.delete(f"{self.path}/members/{player.member}")


class Class(Group):
    def __init__(self, server, *names):
        super().__init__(Player(server, name="Ms Reed", kind="human"), "class", members=names)
        self.pupils = [self.sign_in(each) for each in self.made["members"]]
        self.pack = ok(self.host.post("/gallimaufry/packs", content=WORDS), 201)["id"]

    def sign_in(self, member):
        pupil = Player(self.server, ok(try_card(self.server, member["card"]))["token"])
        pupil.member, pupil.card = member["id"], member["card"]
        return pupil

    def marks(self):
        rows = ok(self.get("results"))["items"]
        return {row["name"]: [each and each["mark"] for each in row["results"]] for row in rows}


class League(Group):
    def __init__(self, server, host_name="Ada", **body):
        super().__init__(Player(server, name=host_name), "league", **body)
        self.host.member = self.made["member"]

    def try_joining(self, player, **body):
        return player.post("/groups/join", json={"code": self.code, **body})

    def enter(self, name):
        player = Player(self.server)
        player.member = ok(self.try_joining(player, name=name))["member"]
        return player

    def table(self, by=None, **query):
        rows = ok(self.get("table", by, **query))["items"]
        return [(row["rank"], row["name"], row["points"], row["days"]) for row in rows]
