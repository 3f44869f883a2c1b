"""As psyleague and cgarena call one. The highest number ranks first."""

import json
import subprocess
import sys


def number_of(command):
    bot = subprocess.run(command, shell=True, capture_output=True, text=True,
                         input=f"seed {sys.argv[1]}\n")
    return int(bot.stdout) if bot.stdout.strip().isdecimal() else -1


numbers = [number_of(command) for command in sys.argv[2:]]
print("a line that is no JSON {")
print(json.dumps({
    "player_data": [{"number": own} for own in numbers],
    "ranks": [sum(other > own for other in numbers) for own in numbers],
    "errors": [int(own < 0) for own in numbers],
}, indent=1))
