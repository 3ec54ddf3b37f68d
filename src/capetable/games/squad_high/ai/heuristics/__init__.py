"""Heuristics: what each legal action is worth, judged from one seat's sight."""
