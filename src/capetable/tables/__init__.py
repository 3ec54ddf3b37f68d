"""A table's life: the lobby, play, undo, timers, chat, and what each seat is sent.

It knows neither the web framework nor the database. It reaches them through `store.py` and `job_runner.py`.
"""
