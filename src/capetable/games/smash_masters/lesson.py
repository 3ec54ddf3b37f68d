"""The guided first game: six turns and a win. The seed is one that deals this script with decks A and B."""

from typing import Final

from capetable.core.lesson_script import Idea, Lesson, bot, tip, you

_SCRIPT: Final = (
    Idea("Your team"),
    bot("Field Crimson Crustacean, Doctor Wizard, Cool Man; then The Quitter, Seagal, Fossil Fool", "Dealing…"),
    tip("Welcome! You have six Characters, and so has your rival. Defeat all of theirs, and you win."),
    you(
        "Field Cat Lady, Queen of Diamonds, El Bow; then Chillax, Sands Sheriff, Implausible Man",
        "Three Characters start on the table. Tap Cat Lady for the left spot.",
        "Queen of Diamonds takes the middle.",
        "And El Bow the right.",
        "The other three wait in reserve, in the order that you choose. Chillax first.",
        "Then Sands Sheriff.",
        "Implausible Man comes last.",
        "Tap Ready, and both teams turn over together.",
    ),
    Idea("Attack"),
    tip("These are your five cards. On your turn you do just one thing, and then draw back up to five.", "hand-of:0"),
    you(
        "El Bow smashes Crimson Crustacean",
        "Start a fight. Tap a Smash.",
        "Now choose who throws the punch: El Bow.",
        "And who gets it: Crimson Crustacean.",
    ),
    bot("Crimson Crustacean takes the hit", "Your rival can counter, or take the hit…"),
    bot("Cool Man smashes Cat Lady", "Stunned! Now it is your rival’s turn."),
    tip("Your Smash stunned Crimson Crustacean: it lies sideways, cannot fight and has no Power.", "spot:6"),
    Idea("Counter"),
    you("Cat Lady counters with a Smash", "Now Cool Man attacks Cat Lady! Counter with a Smash of your own."),
    bot("Cool Man counters with a Smash", "Back to Cool Man…"),
    you(
        "Cat Lady counters with a Smash",
        "Countered! It goes to and fro, and whoever stops first is stunned. You drew another Smash, so play it.",
    ),
    bot("Cool Man takes the hit", "Has Cool Man another?"),
    tip("You won that battle, so Cool Man is stunned too. Attacking has its risks!", "spot:8"),
    Idea("Defeat"),
    you(
        "El Bow smashes Crimson Crustacean",
        "A stunned Character cannot counter, and a second hit defeats it. Tap a Smash.",
        "El Bow again.",
        "Finish off Crimson Crustacean.",
    ),
    bot("Retire Cool Man", "Defeated! A reserve steps into the gap."),
    tip(
        "Your rival spent a turn retiring the stunned Cool Man, to bring in a fresh reserve. Two down, four to go.",
        "player:1",
    ),
    Idea("Team-Up"),
    you(
        "Queen of Diamonds leads a Team-Up against Doctor Wizard",
        "A Team-Up raises the stakes: only another Team-Up counters it, and the loser is defeated at once. Tap yours.",
        "It needs two active Characters on your team. Let Queen of Diamonds lead.",
        "Go for Doctor Wizard.",
    ),
    bot("Doctor Wizard takes the hit", "A deck has only five Team-Ups. Is your rival holding one?"),
    bot("Fossil Fool smashes El Bow", "No! Three down, three to go."),
    tip("A Team-Up can also counter a Smash. From then on only Team-Ups count, and the loser is defeated."),
    Idea("Power"),
    you("El Bow takes the hit", "El Bow is attacked, and you have no Smash left. Take the hit."),
    tip("Every Character has a Power. A passive one works by itself; using any other takes your turn.", "spot:0"),
    you(
        "Cat Lady uses Purr Therapy on El Bow",
        "Cat Lady can revive a stunned teammate. Tap her.",
        "Choose El Bow.",
        "Use her Power, and El Bow is back on his feet.",
    ),
    Idea("Super"),
    bot("Fossil Fool uses Dig It Up", "Your rival has Powers too."),
    tip(
        "A Super is one Character’s big move, played while they are on your team. Elbow Room is El Bow’s.",
        "hand:elbow-room",
    ),
    you(
        "Play Elbow Room on Fossil Fool",
        "Tap Elbow Room. It knocks down everyone beside its target.",
        "So aim at the middle: Fossil Fool.",
        "The cards show what will happen before you commit. Play it!",
    ),
    bot("Fossil Fool smashes Queen of Diamonds", "Two stunned at once! Only Fossil Fool is standing."),
    you("Queen of Diamonds counters with a Smash", "A last, desperate attack. You know what to do."),
    bot("Fossil Fool takes the hit", "Can Fossil Fool answer?"),
    Idea("Story"),
    tip(
        "Many Stories strike every team, yours too. Discontinued! defeats all who are stunned, so timing is all.",
        "hand:discontinued",
    ),
    you(
        "Play Discontinued!",
        "All three of theirs are stunned, and none of yours. Tap Discontinued!",
        "Play it, and win.",
    ),
    Idea("Well played!"),
    tip("One more rule: you cannot pass, but you may discard a card as your turn."),
    tip("Cards add twists, such as Shields. Hold a card to read it, tap an underlined word, or ask for a Hint."),
    tip("Your rival went easy on you. Rematch deals a real game, and it will fight back."),
)

LESSON: Final = Lesson(minutes=5, seed=7_000_000_102, options={"decks": ["A", "B"]}, bot="easy", script=_SCRIPT)
