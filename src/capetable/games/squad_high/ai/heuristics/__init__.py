"""Rules of thumb: what each legal action is worth, judged from one seat's sight."""
