export function HowToPlay() {
  return (
    <div class="prose">
      <p>
        You have six Characters: three on the table, and three in reserve who step in as others fall. Be the
        last player with any left.
      </p>
      <h3>On your turn, do one thing</h3>
      <ul>
        <li>
          <b>Attack.</b> Tap a Smash or a Team-Up, then your fighter, then a rival.
        </li>
        <li>
          <b>Use a Power.</b> Tap your Character. Passive Powers work by themselves.
        </li>
        <li>
          <b>Play a Story.</b> It hits every team, yours too, unless it says otherwise.
        </li>
        <li>
          <b>Play a Super.</b> Its Character must be on your team, and is revived first if stunned.
        </li>
        <li>
          <b>Retire</b> a stunned Character to bring in a reserve, or <b>discard</b> a card. There is no pass.
        </li>
      </ul>
      <h3>Battles</h3>
      <p>
        The two sides take turns to counter with Smashes, and whoever stops first is <b>stunned</b>. Once a
        Team-Up is down, only Team-Ups count, and the loser is <b>defeated</b>. A Team-Up needs two active
        Characters.
      </p>
      <p>
        A stunned Character lies sideways, cannot fight, has no Power, and is defeated by any attack. Once
        revived it is <b>waking</b>: its Power comes back on your next turn.
      </p>
      <h3>Cards</h3>
      <p>
        Whenever your hand is below five you draw, even in mid-battle. Effects can take it up to ten. To read
        any card in full, hold it, right-click it, or press I on it. Escape cancels a half-made move.
      </p>
    </div>
  );
}
