import type { ComponentChildren } from "preact";
import { inWords } from "../../components/Sources.tsx";
import { Words } from "../../reference/Words.tsx";
import { Icon, Sign, TaskNeeds } from "./bits.tsx";
import { useCatalogue } from "./data.tsx";

const EXAMPLE = { name: "", suits: ["punch"], dice: 3, reward: ["like"] };

function Point({ icon, title, text }: { icon: ComponentChildren; title: string; text: string }) {
  return (
    <div class="sq-point">
      <span>{icon}</span>
      <p>
        <b>{title}</b> <Words text={text} />
      </p>
    </div>
  );
}

export function HowToPlay() {
  const { words, numbers, grades } = useCatalogue();
  return (
    <div class="prose sq-how">
      <p>
        You are students with secret identities, and you win or lose together. One of your eight Classmates is
        a supervillain. <b>Make friends to learn which, then beat them.</b>
      </p>
      <p class="hint">Touch any icon or underlined word, here or at the table, to see what it means.</p>

      <h3>Three ways to lose</h3>
      <Point
        icon={<Sign name="night" />}
        title="Too slow."
        text="The last Day ends, and the villain is still masked."
      />
      <Point
        icon={<Sign name="damage" />}
        title="Too much damage."
        text="The city’s last damage token goes."
      />
      <Point
        icon={<Sign name="study" />}
        title="Too much schoolwork."
        text={`Any hero ends a Day with the grade ${grades.at(-1)?.letter}.`}
      />
      <p class="hint">
        <Words text="In Multiverse these go for either city, and three Portals open at once lose too." />
      </p>

      <h3>Your turn</h3>
      <p>
        <Words text="Touch one lit space, or a task on a Crime. You have two turns in the Morning, two in the Afternoon and two at Night. School is open by day, the Locations at Night, and the Rooftops always. Hold any space to read about it first." />
      </p>
      <Point
        icon={<Icon name="science" />}
        title="A skill."
        text="Study, to finish schoolwork of that colour and raise your grade. Or Prep, to gain a Costume for fights."
      />
      <Point
        icon={<Icon name="chat-geeky" />}
        title="Chat."
        text="Peek at a hidden trait of a Classmate who has the same small sign. Remember it!"
      />
      <Point
        icon={<Icon name="meetup-geeky" />}
        title="Meetup."
        text="Name all three of their traits, and you have a friend. One miss ends it, but teammates can whisper what they saw."
      />
      <Point
        icon={<Sign name="bestie" />}
        title="A friend."
        text="A Chat or Meetup with them now gives any hero their Help. Your own Bestie adds a Like, and your own Sweetheart a Heal."
      />
      <Point
        icon={<Icon name="patrol" />}
        title="Patrol."
        text="Take two Costumes back from your Laundry, and stand by to help in that neighborhood."
      />

      <Point
        icon={<Sign name="mark" />}
        title="Your Student ID."
        text="Each Study earns a Mark. Spend Marks on a favour for any hero, at any time. It takes no action."
      />

      <h3>Fighting Crime</h3>
      <p>
        <Words text="A Crime has two tasks. Each one still open when this Time of Day ends costs a damage token." />
      </p>
      <p class="sq-example">
        <TaskNeeds task={EXAMPLE} />
        <span>
          <Words text="Roll 3 dice. Each Punch on your Costumes stops one of them. Your reward is a Like." />
        </span>
      </p>
      <p>
        <Words text="Touch a Costume, then the die that it stops. Or play it for its second symbol, on any task. It then goes to your Laundry. Your Power can help too, for Likes, and so can heroes with a token on the Rooftops or a Crime in that neighborhood. You take every Danger that is left:" />
      </p>
      {["bruise", "time", "location", "classmate"].map((face) => {
        const { name = "", meaning = "" } = words[`danger-${face}`] ?? {};
        return <Point key={face} icon={<Sign name={face} />} title={`${name}.`} text={meaning} />;
      })}

      <h3>End of Day</h3>
      <p>
        <Words text="Grades are checked, and yours sets how many Costumes you refresh. Then new schoolwork arrives, and pulls your grade down." />
      </p>

      <h3>Finding the villain</h3>
      <Point
        icon={<Sign name="rumor" />}
        title="Each new friend"
        text="brings a Rumor, and Rumors turn over Clues."
      />
      <Point
        icon={<Sign name="clue" />}
        title="Each Clue"
        text="clears half of the suspects. The third unmasks the villain."
      />
      <Point
        icon={<Sign name="change" />}
        title="When that Day ends,"
        text="each hero pays the Scheme’s penalty for every two tokens on it, then takes one big task in the villain fight. Come through with a damage token left, and you win."
      />

      <h3>A good first Day</h3>
      <ul>
        <li>Chat with one Classmate until the squad has seen all three traits, then meet them at Night.</li>
        <li>Prep before you fight, and take the task that suits your Costumes.</li>
        <li>Study a little: a better grade brings more Costumes back each night.</li>
      </ul>

      <details>
        <summary>Solo and Multiverse</summary>
        <p>
          <Words text="In Solo, one task stops a Crime, but a getaway still costs two damage tokens. There is no Teamwork." />
        </p>
        <p>
          <Words text="Multiverse has two cities, and both villains must fall. Each city has its own last Day, and the clock shows the earlier. Each Crime leaves a Rift, and Rifts over the same neighborhood in both cities make a Portal. Heroes can help through it, but three at once end the game. Close one with an action, and you swap boards with your counterpart." />
        </p>
      </details>
      <details>
        <summary>The numbers, and where they come from</summary>
        <ul>
          {numbers.map(({ name, value, source }) => (
            <li key={name}>
              <b>{name}:</b> {value}.{" "}
              <small>{inWords(source).join(" ").replace("The card: ", "It is ")}</small>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
