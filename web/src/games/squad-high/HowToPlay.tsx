import { inWords } from "../../components/Sources.tsx";
import { Icon, Sign } from "./bits.tsx";
import { useCatalogue } from "./data.tsx";

const ICONS = ["science", "chat-geeky", "meetup-geeky", "patrol", "wild-study", "wild-prep", "heal", "like"];
const DANGERS = ["bruise", "time", "location", "classmate"];

export function HowToPlay() {
  const { words, numbers } = useCatalogue();
  return (
    <div class="prose">
      <p>
        One of eight Classmates is the villain. You all win by unmasking and beating them. You all lose if the
        Days run out, the last damage token goes, or anyone ends a Day with an F.
      </p>
      <h3>A Day</h3>
      <p>
        Each hero has two actions in the Morning, two in the Afternoon and two at Night. An action is an empty
        space for that Time of Day, or a task on a Crime. A task that nobody takes in time costs a damage
        token.
      </p>
      {ICONS.map((key) => (
        <p key={key}>
          <Icon name={key} /> <b>{words[key]?.name}.</b> {words[key]?.meaning}
        </p>
      ))}
      <h3>Friends and Clues</h3>
      <p>
        Chat to learn a Classmate’s three traits, and remember them: you see each once, unless you spend its
        cube or play with the notebook. Name all three at a Meetup, with suggestions from whoever has seen
        them, and you gain a friend and a Rumor. Rumors turn over the three Clues.
      </p>
      <h3>Fights</h3>
      <p>
        Roll the task’s dice. Tap a Costume, then the die that it stops. A symbol of the task’s suit stops any
        Danger; a second symbol works on any task. Heroes with a token on the Rooftops or a Crime there can
        help. Played Costumes go to your Laundry, and each night your grade says how many come back.
      </p>
      {DANGERS.map((key) => (
        <p key={key}>
          <Sign name={key} /> <b>{words[`danger-${key}`]?.name}.</b> {words[`danger-${key}`]?.meaning}
        </p>
      ))}
      <p>
        Likes pay for your Power. Marks, earned by studying, pay for your Student ID, at any time and for
        anyone.
      </p>
      <h3>Multiverse</h3>
      <p>
        Each Crime leaves a Rift, and Rifts over the same neighborhood in both cities make a Portal. Help
        crosses a Portal, but three at once end the game. Close one with an action, and you swap boards with
        your counterpart.
      </p>
      <h3>The numbers, and where they come from</h3>
      <ul>
        {numbers.map(({ name, value, source }) => (
          <li key={name}>
            <b>{name}:</b> {value}. <small>{inWords(source).join(" ").replace("The card: ", "It is ")}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
