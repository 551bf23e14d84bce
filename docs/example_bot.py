"""A small bot for `crokinole arena "exec:python3 docs/example_bot.py" club`."""

import json
import math
import sys
from typing import Any

# For each mode, each player's seat, in degrees anticlockwise from east, and side.
PLAYERS: dict[str, list[tuple[int, int]]] = {
    "singles": [(270, 0), (90, 1)],
    "doubles": [(270, 0), (180, 1), (90, 0), (0, 1)],
    "two-v-one": [(270, 0), (180, 1), (0, 1)],
    "three": [(270, 0), (180, 1), (0, 2)],
    "four": [(270, 0), (180, 1), (90, 2), (0, 3)],
}


def choose(position: dict[str, Any]) -> dict[str, float]:
    """From the free start nearest the seat's middle, at the first opposing disc or the hole."""
    seat, side = PLAYERS[position["mode"]][position["player"]]
    discs = position["discs"]
    angles = [math.radians(seat + off) for off in sorted(range(-47, 48), key=abs)]
    starts = [(304.8 * math.cos(angle), 304.8 * math.sin(angle)) for angle in angles]
    x, y = next(s for s in starts if all(math.dist(s, (d["x"], d["y"])) > 31.75 for d in discs))

    targets = [(d["x"], d["y"]) for d in discs if d["side"] != side]
    (tx, ty), speed = (targets[0], 1600) if targets else ((0, 0), 870)
    scale = speed / math.dist((x, y), (tx, ty))
    return {"x": x, "y": y, "vx": (tx - x) * scale, "vy": (ty - y) * scale}


for line in sys.stdin:
    print(json.dumps({"shot": choose(json.loads(line)["position"])}), flush=True)
