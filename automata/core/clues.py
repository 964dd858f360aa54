"""Clues: signs that a generation went by something besides the board.

If a board comes round again with no clue in between, then it is bound to go on repeating.
A grid collects clues only while board/settling.py asks it to. Each is a reason, in words.
"""

CHANCE = "it uses chance"
SHUFFLING = "its turns are shuffled by chance"
GENERATION = "it reads the generation"
UNIQUE_IDS = "it reads unique_id"
