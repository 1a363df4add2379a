"""Lays out rows of text for a terminal."""


def align(rows: list[list[str]], labels: int = 1) -> str:
    """The first `labels` columns go to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join(
        "  ".join([*map(str.ljust, row[:labels], widths),
                   *map(str.rjust, row[labels:], widths[labels:])]).rstrip()
        for row in rows
    )
