"""A save to edit, and the state that it then holds. The pack, which is most of a save, is passed through unread."""

import json


def _ending(game):
    return f',"pack":{game.pack.text}}}'


def save_of(state):
    return json.loads(state.to_json().removesuffix(_ending(state.game)) + "}")


def state_of(save, game):
    return game.load(json.dumps(save)[:-1] + _ending(game))
