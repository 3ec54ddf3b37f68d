"""How bots play Smash Masters. They read cards' effects and never their names, so they work with any pack."""
