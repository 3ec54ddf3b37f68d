import type { SmashBattle, SmashFighter } from "../../api/schema.ts";
import { nameOf, useSeated } from "../../components/context.ts";
import { Card, ShownCard } from "./Card.tsx";
import { seatAt } from "./data.tsx";

const RISKS: Record<string, string> = { stun: "a stun", defeat: "defeat", shield: "its Shield" };

export function Battle({ battle }: { battle: SmashBattle }) {
  const { table } = useSeated();
  const { attacker, defender, pile } = battle;
  const fighter = ({ spot, card, risks }: SmashFighter) => (
    <div class={`fighter ${battle.due === spot ? "due" : ""}`} data-at={`fighter:${spot}`}>
      <ShownCard key={card} id={card} />
      <p>
        <b>{nameOf(table, seatAt(spot))}</b>
        <span>{spot === attacker.spot ? "attacking" : "defending"}</span>
        <span class={`tag ${risks === "defeat" ? "alarm" : "dull"}`}>Risks {RISKS[risks]}</span>
      </p>
    </div>
  );
  return (
    <section class={`battle ${battle.team_up ? "team-up-battle" : ""}`} aria-label="The battle">
      {fighter(attacker)}
      <div class="clash">
        <h2>{battle.team_up ? "Team-Up!" : "Smash Battle!"}</h2>
        <div class="counters" aria-hidden="true">
          {pile.map(({ seat, card }, index) => (
            <span
              key={index}
              class={seat === seatAt(attacker.spot) ? "from-left" : "from-right"}
              style={{ "--depth": Math.min(pile.length - 1 - index, 6) }}
            >
              <Card id={card} />
            </span>
          ))}
        </div>
        <p>
          {battle.free && <small>Free attack</small>}
          {pile.length} {pile.length === 1 ? "card" : "cards"} down
        </p>
      </div>
      {fighter(defender)}
    </section>
  );
}
