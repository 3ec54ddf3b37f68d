"""The rulebook's worked examples, with the book's results. Donna has the first seat, and Jeff the second."""

from squad_table import traits_of


def test_donna_studies_reason_in_drawing(table):
    game = table(students=["Robin"], schoolwork=[["blue", "orange"]]).play("Drawing: Study Reason")
    assert (game.hero()["schoolwork"], game.hero()["marks"]) == (["blue"], 1)


def test_donna_preps_in_physics(table):
    game = table().play("Physics: Prep blue")
    kept, returned = [label.removeprefix("Keep ") for label in game.options()]
    game.play(f"Keep {kept}")
    assert game.hand() == [kept]
    assert [game.components.costumes[card].name for card in game.state.table.cities[0].costumes_under] == [returned]
    assert game.city()["costume_decks"] == {"yellow": 10, "blue": 9, "gray": 10, "orange": 10}


def test_donna_chats_with_kayla_at_team_practice(table):
    game = table(time="afternoon", classes=["Team Practice", "Drawing"])
    game.play("Team Practice: Chat about Kayla’s Funny trait")
    assert game.traits("Kayla", 0) == ["Violin", None, None]
    funny = game.classmate("Kayla")["traits"][0]
    assert (funny["face_up"], funny["cubes"]) == (False, [0])


def at_the_dance_club(table):
    game = table(time="night", seen=[["Kayla funny", "Kayla sad"]]).play("Dance Club: Meet up with Kayla")
    meetup = game.state.table.frames[-1]
    meetup.card = next(
        n for n, card in enumerate(game.components.meetups) if (card.interest, card.types) == (3, [0, 1, 2])
    )
    return game.clone().play("Answer Violin", "Answer Bee")


def test_donna_guesses_dessert_and_it_is_a_flower(table):
    game = at_the_dance_club(table).play("Answer Dessert", "Say goodbye")
    kayla = game.classmate("Kayla")
    assert [(trait["face_up"], trait["cubes"]) for trait in kayla["traits"]] == [(False, [0])] * 3
    assert (kayla["friend"], game.city()["rumors"], game.hero()["cubes"]) == (None, 0, 3)


def test_had_donna_guessed_right(table):
    game = at_the_dance_club(table).play("Answer Flower")
    assert game.options() == ["Become Besties", "Become Sweethearts"]
    game.play("Become Besties")
    assert (game.classmate("Kayla")["friend"], game.city()["rumors"]) == (0, 1)
    assert game.traits("Kayla") == traits_of("Kayla")


def test_donna_gets_help_from_her_bestie(table):
    game = table(time="afternoon", classes=["Team Practice", "Drawing"], besties={"Kayla": 0})
    game.play("Team Practice: Get Help from Kayla")
    assert (len(game.options()), game.options("Kayla")) == (7 * 3, [])
    game.play("Chat about Vex’s Sad trait")
    assert game.traits("Vex", 0)[1] == traits_of("Vex")[1]
    assert game.hero()["likes"] == 1


def search_the_scene(table):
    hands = [["Nightvision Goggles", "Forensics Kit", "Fiber Mesh Armor", "Freeze Ray"], ["Mouthguard", "Foam Finger"]]
    game = table(time="afternoon", crimes=["Theft"], hands=hands)
    game.fight("Search Scene", "bruise", "bruise", "classmate", "time")
    game.play("Nightvision Goggles stops a Time", "Forensics Kit stops a Classmate Damage")
    return game.play("Fiber Mesh Armor: Stop Bruise", "Finish")


def test_donna_searches_the_scene(table):
    game = search_the_scene(table)
    assert (game.hero()["health"], game.hero()["likes"], game.city()["supply"]) == (3, 1, 5)
    assert game.laundry() == ["Fiber Mesh Armor", "Forensics Kit", "Nightvision Goggles"]


def test_donna_helps_jeff_defeat_the_minions(table):
    game = search_the_scene(table).fight("Defeat Minions", "bruise", "time", "location")
    game.play("Mouthguard stops a Bruise", "Foam Finger stops a Time", "Finish")
    game.play("Freeze Ray: Stop Location Damage", seat=0)
    assert (game.hero(1)["health"], game.hero(1)["likes"], game.city()["supply"]) == (4, 1, 5)
    assert game.crimes() == []


def test_sophie_is_drone_diva(table):
    def possible_villains(game):
        return game.named(each["card"] for each in game.city()["classmates"] if not each["cleared"])

    assert possible_villains(table(besties={"Kayla": 0, "Raven": 1})) == ["Kayla", "Sophie", "Tiffany", "Gwen"]
    game = table(time="night", besties={"Kayla": 0, "Raven": 1, "Vex": 1})
    assert possible_villains(game) == ["Kayla", "Sophie"]
    game.play("Museum: Meet up with Paloma").answer_correctly("Paloma").play("Become Besties")
    assert (game.traits("Kayla")[0], game.traits("Sophie")) == ("Violin", ["Tennis Racket", None, None])
    assert possible_villains(game) == ["Sophie"]
    assert "The villain was unmasked: Sophie is Drone Diva!" in game.log()


def test_jeff_is_knocked_out_and_the_heroes_win(table):
    hands = [["Laser Pointer", "Bin Lid Shield", "Lunch Tray Plating"], ["Deerstalker"]]
    game = table(time="night", lap=1, unmasked=True, powers=["Flight"], likes=[2], hands=hands, health=[4, 1])
    game.skip_time().roll(*["bruise"] * 6).play("Defuse Device goes to Player 1")
    game.play(*[f"{card} stops a Bruise" for card in hands[0]])
    game.roll("bruise", "time", "time", "location", "location", "location").play("Finish")
    assert "Player 2 set out to Disable Drones" in game.log()[-1]
    game.play("Deerstalker stops a Time", "Stop a Time", "Finish", "Airlift: Location Damage")
    assert (game.hero(1)["health"], game.city()["supply"]) == (0, 4)
    assert game.state.outcome == ([0, 1], "villain defeated")
