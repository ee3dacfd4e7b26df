#!/usr/bin/env python3
"""A Hunt robot that speaks the pipe protocol: robotalk run 'exec:python3 rover.py' hunter"""
import random
import sys

ITEMS = ("FUEL", "ARMOR", "ZAP_GUN")

print("robotalk 1 hunt rover", flush=True)
for line in sys.stdin:
    word, *rest = line.split()
    if word == "start":  # a new match: forget the last one
        dice, home, plan, load = random.Random(int(rest[0])), None, [], 0
    elif word == "end":
        print("done", flush=True)
    elif word == "sense":
        row, column, facing, seen, distance, smelled, held = rest[:7]
        row, column = int(row), int(column)
        home = home or (row, column)
        if plan:
            pass
        elif load >= 5 and row != home[0]:
            plan = ["turn south", f"move {home[0] - row}"]
        elif load >= 5 and column != home[1]:
            plan = ["turn east", f"move {home[1] - column}"]
        elif load >= 5:
            plan = ["finish"]
        elif seen in ITEMS:
            plan, load = [f"move {distance}", f"take {seen}"], load + 1
        else:
            plan = [f"move {dice.randint(1, 3)}", dice.choice(["turn left", "turn right"])]
        print(plan.pop(0), flush=True)
