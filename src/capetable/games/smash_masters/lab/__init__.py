"""What the lab counts in this game, and how it tries out a pack. Play never imports it."""
