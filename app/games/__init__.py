"""The table of games. Each has one thin router here and its rules in `rules`."""

from . import broom_raid, dx3, kakuseihen, yggdrasill

GAMES = {game.id: game for game in (dx3.GAME, yggdrasill.GAME, kakuseihen.GAME, broom_raid.GAME)}
