"""A prisoner's dilemma bot. Put your strategy in move()."""

team_name = ""  # If it is empty, the bot is named after its folder.


def move(mine: list[str], theirs: list[str]) -> str:
    """Gets both players' moves so far. Returns "C" or "D"."""
    # Defect only after the opponent has defected twice in a row.
    return "D" if theirs[-2:] == ["D", "D"] else "C"
