"""Super Powered Smash Masters, by Adam Cogan (Dark Unicorn Games)."""
