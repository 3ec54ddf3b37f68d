"""Squad High's modes, and the words that belong only to the rules of the others."""

import re

MODES = {
    "standard": {"players": 2},
    "solo": {"players": 1},
    "notebook": {"players": 2, "notebook": True},
    "group chat": {"players": 2, "group_chat": True},
    "solo group chat": {"players": 1, "group_chat": True},
    "multiverse": {"players": 3, "multiverse": True},
}

_MEMORY = r"[Rr]emember (?:it|what)|worth remembering|if you remember|your memory|(?<!no )second look"


def foreign_words(options, text):
    """Finds the words in a text that belong to other modes than those of these options."""
    patterns = ["Solo"]
    if options["players"] == 1:
        patterns += [
            r"[Tt]eammate|Teamwork|(?:can|to|or) help|[Tt]he squad has|everyone else|another hero|suggest"
            r"|(?<!Topple the )Leader"
        ]
    if options.get("group_chat"):
        patterns += [_MEMORY, r"[Pp]eek|all three|out of three|[Mm]emory cube|whisper|suggest"]
    else:
        patterns += [r"Group Chat|face-down traits"]
    if options.get("notebook"):
        patterns += [_MEMORY]
    if not options.get("multiverse"):
        patterns += [r"Portal|Rift|[Uu]niverse|Multiverse|ounterpart|Wildcard|Alternate|Prime\b"]
    return re.findall(rf".{{0,30}}(?:{'|'.join(patterns)})", text)
