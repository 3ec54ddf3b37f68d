import { GlossaryParagraph, GlossaryText } from "../../features/reference/GlossaryText.tsx";
import { Card, ViewableCard } from "./Card.tsx";
import { useCatalogue } from "./data.tsx";

function Step({ card, title, text }: { card?: string; title: string; text: string }) {
  return (
    <li class="line">
      {card && <ViewableCard id={card} />}
      <p>
        <b>{title}</b> <GlossaryText text={text} />
      </p>
    </li>
  );
}

export function HowToPlay() {
  const cards = Object.values(useCatalogue().cards);
  const first = (cardKind: string) => cards.find(({ kind, passive }) => kind === cardKind && !passive)?.id;
  const hero = first("character");
  return (
    <div class="prose smash-rules">
      <h3>Be the last team standing</h3>
      <GlossaryParagraph text="You have six Characters. Three stand on the table, and three reserves step in as they fall. Defeat all of your rivals’ Characters, and you win. Most take two blows:" />
      {hero && (
        <ol class="character-states">
          {["Active", "Stunned", "Defeated"].map((state) => (
            <li key={state} class={state.toLowerCase()} data-term={state.toLowerCase()}>
              <span aria-hidden="true">
                <Card id={hero} />
              </span>
              <b class="glossary-word">{state}</b>
            </li>
          ))}
        </ol>
      )}

      <h3>On your turn, do one thing</h3>
      <ol class="turn-options">
        <Step
          card="smash"
          title="Attack."
          text="Tap a Smash, then your fighter, then a rival. A battle begins."
        />
        <Step
          card="team-up"
          title="Attack for higher stakes."
          text="With a Team-Up the loser is defeated outright, and that may be you. It needs two active Characters."
        />
        <Step
          card={hero}
          title="Use a Power."
          text="Tap one of your Characters that glows. A passive Power needs no turn: it works by itself."
        />
        <Step
          card={first("story")}
          title="Play a Story."
          text="Most strike every team, yours too. Tap one to see whom it would hit, before you decide."
        />
        <Step
          card={first("super")}
          title="Play a Super."
          text="It is one Character’s big move. They must be on the table, and it revives them first."
        />
        <Step
          title="Or tidy up."
          text="Tap a stunned Character to retire it for a reserve, or tap a card to discard it. There is no pass."
        />
      </ol>

      <h3>When you are attacked</h3>
      <GlossaryParagraph text="Tap a Smash to counter, or take the hit. If you counter, the attacker must counter back, and so on. Whoever stops first is stunned." />
      <GlossaryParagraph text="Either side may counter with a Team-Up. From then on only Team-Ups count, and the loser is defeated." />
      <GlossaryParagraph text="A stunned Character cannot counter, so any attack defeats it. It stays down until a card or a Power revives it." />

      <h3>Your hand</h3>
      <GlossaryParagraph text="Whenever you hold fewer than five cards you draw, even in mid-battle. So a battle can run long, and Smashes spent now are not there to defend you later." />

      <h3>When a card asks for a Smash</h3>
      <GlossaryParagraph text="That is a demand. Each Smash that you play saves one active Character. Or take the hit, and keep the card." />

      <h3>The end</h3>
      <GlossaryParagraph text="With no Characters left you are out, and the others play on. You may not make a move that is sure to put you out. If no team is left, or nobody is defeated for many rounds, it is a draw." />

      <h3>At this table</h3>
      <ul>
        <li>Whatever glows green can be chosen. Tap anything else, and it tells you why not.</li>
        <li>To read a card in full, hold it, right-click it, or press I on it.</li>
        <li>Tap a word with a dashed line, or a label, for its meaning.</li>
        <li>Tap a player’s piles to look through them.</li>
        <li>Cancel, or Escape, clears what you have picked so far.</li>
      </ul>
    </div>
  );
}
