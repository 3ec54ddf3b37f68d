"""Written by scripts/fit_smash_masters.py: each weight for the seat to move, and for any other."""

from typing import Final

DUEL: Final = {
    "playing": (0.090, -0.090),
    "left": (0.255, 0.257),
    "log left": (1.902, 1.966),
    "stunned": (-0.140, 0.189),
    "stunned share": (-1.239, -2.210),
    "nobody active": (-0.139, -0.153),
    "can team up": (0.140, 0.150),
    "shields": (0.286, 0.282),
    "active Powers": (0.047, 0.074),
    "passive Powers": (-0.054, -0.028),
    "a Smash": (0.064, 0.099),
    "Smashes": (0.071, 0.063),
    "Team-Ups": (0.423, 0.420),
    "extra cards": (-0.115, -0.045),
    "best card": (0.825, 0.394),
    "good cards": (0.365, 0.270),
    "dead cards": (0.019, 0.012),
    "can finish one": (0.299, 0.069),
    "stunned and doomed": (-0.092, 0.101),
    "skipping": (0.000, 0.000),
}

BRAWL: Final = {
    "playing": (-0.156, 0.156),
    "left": (0.607, 0.522),
    "log left": (0.890, 1.162),
    "stunned": (-0.005, 0.055),
    "stunned share": (-1.199, -1.818),
    "nobody active": (-0.134, 0.060),
    "can team up": (0.095, 0.175),
    "shields": (0.441, 0.448),
    "active Powers": (0.123, 0.022),
    "passive Powers": (0.023, 0.000),
    "a Smash": (0.040, -0.072),
    "Smashes": (0.018, -0.001),
    "Team-Ups": (0.093, 0.075),
    "extra cards": (0.019, 0.040),
    "best card": (0.363, 0.180),
    "good cards": (0.371, 0.091),
    "dead cards": (0.038, -0.016),
    "can finish one": (0.103, 0.205),
    "stunned and doomed": (0.023, 0.098),
    "skipping": (0.000, 0.004),
}
