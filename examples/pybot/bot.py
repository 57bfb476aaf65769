"""A bot for `twenty48 bench -bot "python3 bot.py"`. docs/exercises.md improves it.

A board is a tuple of rows, and a row a tuple of numbers, with 0 for an empty cell.
"""

import functools
import json
import random
import sys


@functools.lru_cache(maxsize=None)  # the same rows come again and again
def slide_left(row):
    """Returns a row pushed to the left, and the points that this scores."""
    tiles = [tile for tile in row if tile != 0]
    result, points = [], 0
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
            points += tile
        result.append(tile)
    return tuple(result + [0] * (len(row) - len(result))), points


@functools.lru_cache(maxsize=None)
def slide_right(row):
    result, points = slide_left(row[::-1])  # [::-1] turns a row round
    return result[::-1], points


def columns(board):
    """Returns the board with its columns as rows."""
    return tuple(zip(*board))


def slide(board, direction):
    """Returns the board after a move, before the new tile, and the move's points."""
    vertical = direction in ("up", "down")
    slide_row = slide_left if direction in ("left", "up") else slide_right
    after, points = zip(*map(slide_row, columns(board) if vertical else board))
    return columns(after) if vertical else after, sum(points)


def legal_moves(board):
    """Returns the directions that move something."""
    return [d for d in ("up", "down", "left", "right") if slide(board, d)[0] != board]


def choose(board):
    """Returns the direction to go in. The board always has a legal move."""
    return random.choice(legal_moves(board))


def main():
    random.seed(1)  # so that every run plays the same games
    for line in sys.stdin:
        board = tuple(tuple(row) for row in json.loads(line)["board"])
        print(choose(board), flush=True)


if __name__ == "__main__":
    main()
