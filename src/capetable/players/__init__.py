"""Players who outlast a browser: profiles, their devices, and the seats and documents that they keep.

It knows neither the web framework nor the database, which it reaches through the protocols in `store.py`.
"""
