"""A save to edit, and the state that it then holds. The pack, which is most of a save, is passed through unread."""

import json

from capetable.core.saves import check_save


def save_of(state):
    return json.loads(json.dumps({**state.save_data(), "pack": None}))


def state_of(save, game):
    return game.resume(check_save({**json.loads(json.dumps(save)), "pack": game.pack.data}))
