"""What a device is called in a player's list of them."""

from typing import Final

from fastapi import Request

# In order, since a User-Agent names the browsers and systems that it imitates too.
_BROWSERS: Final = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "SamsungBrowser": "Samsung Internet",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS: Final = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "CrOS": "a Chromebook",
    "Windows": "Windows",
    "Macintosh": "a Mac or an iPad",
    "Linux": "Linux",
}


def device_label(request: Request) -> str:
    user_agent = request.headers.get("user-agent", "")
    browser, system = (
        next((name for mark, name in names.items() if mark in user_agent), None) for names in (_BROWSERS, _SYSTEMS)
    )
    return f"{browser or 'A browser'} on {system}" if system else browser or "A program"
