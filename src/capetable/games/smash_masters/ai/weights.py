"""Written by scripts/fit_smash_masters.py: each weight for the seat to move, and for any other."""

from typing import Final

TWO_PLAYERS: Final = {
    "playing": (0.008, -0.008),
    "left": (0.042, 0.064),
    "log left": (2.487, 2.597),
    "stunned": (-0.222, -0.035),
    "stunned share": (-1.371, -1.949),
    "nobody active": (0.237, -0.363),
    "can team up": (0.103, 0.165),
    "shields": (0.291, 0.284),
    "active Powers": (-0.017, -0.123),
    "passive Powers": (-0.055, -0.110),
    "a Smash": (0.110, 0.159),
    "Smashes": (0.047, 0.025),
    "Team-Ups": (0.345, 0.348),
    "extra cards": (-0.006, 0.026),
    "best card": (0.767, 0.350),
    "good cards": (0.200, 0.056),
    "dead cards": (-0.062, -0.096),
    "can finish one": (0.272, -0.070),
    "stunned and doomed": (-0.282, 0.151),
    "skipping": (0.000, -0.635),
}

MULTIPLAYER: Final = {
    "playing": (-0.023, 0.023),
    "left": (0.439, 0.532),
    "log left": (1.169, 0.875),
    "stunned": (-0.077, -0.053),
    "stunned share": (-1.048, -1.513),
    "nobody active": (-0.169, 0.287),
    "can team up": (0.066, 0.118),
    "shields": (0.416, 0.396),
    "active Powers": (0.077, 0.060),
    "passive Powers": (-0.027, 0.007),
    "a Smash": (0.156, 0.121),
    "Smashes": (0.053, 0.021),
    "Team-Ups": (0.108, 0.072),
    "extra cards": (-0.015, -0.013),
    "best card": (0.388, 0.189),
    "good cards": (0.170, 0.115),
    "dead cards": (-0.063, -0.059),
    "can finish one": (0.032, 0.119),
    "stunned and doomed": (-0.023, -0.246),
    "skipping": (0.000, -0.657),
}
