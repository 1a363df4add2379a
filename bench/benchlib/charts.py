"""Draws a grid of line charts as SVG."""

import math
from dataclasses import dataclass
from html import escape

COLUMNS = 4
WIDTH, HEIGHT = 220, 170  # Of one chart, with its margins.
LEFT, RIGHT, TOP, BOTTOM = 46, 18, 24, 26
HEADER = 48
# These stay apart for colour-blind readers.
COLOURS = ["#d55e00", "#777777", "#009e73", "#56b4e9", "#0072b2", "#cc79a7", "#e69f00"]


@dataclass
class Line:
    name: str
    points: list[tuple[float, float]]
    cut_off: bool = False  # Its last point gets a cross.


@dataclass
class Axis:
    ticks: list[float]
    logarithmic: bool

    @staticmethod
    def around(values: list[float], logarithmic: bool) -> "Axis":
        if logarithmic:
            low = math.floor(math.log10(min(values)))
            high = max(low + 1, math.ceil(math.log10(max(values))))
            return Axis([10.0**power for power in range(low, high + 1)], True)
        top = max(1, *values)
        unit = 10 ** max(0, math.floor(math.log10(top / 4)))
        step = next(unit * n for n in (1, 2, 5, 10) if 4 * unit * n >= top)
        return Axis([step * n for n in range(math.ceil(top / step) + 1)], False)

    def share(self, value: float) -> float:
        first, last = self.ticks[0], self.ticks[-1]
        if self.logarithmic:
            return math.log(value / first) / math.log(last / first)
        return value / last


def short(number: float) -> str:
    for unit, suffix in ((1e6, "M"), (1e3, "k")):
        if number >= unit:
            return f"{number / unit:g}{suffix}"
    return f"{number:g}"


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def draw_chart(title: str, lines: list[Line], x_axis: Axis, y_axis: Axis,
               colours: dict[str, str]) -> list[str]:
    def x_of(value: float) -> float:
        return LEFT + x_axis.share(value) * (WIDTH - LEFT - RIGHT)

    def y_of(value: float) -> float:
        return HEIGHT - BOTTOM - y_axis.share(value) * (HEIGHT - TOP - BOTTOM)

    parts = [text(LEFT, TOP - 8, title, 'font-weight="bold"')]
    grid = ""
    for tick in x_axis.ticks:
        grid += f"M{x_of(tick):.0f} {TOP}V{HEIGHT - BOTTOM}"
        parts.append(text(x_of(tick), HEIGHT - BOTTOM + 14, short(tick), 'text-anchor="middle"'))
    for tick in y_axis.ticks:
        grid += f"M{LEFT} {y_of(tick):.0f}H{WIDTH - RIGHT}"
        parts.append(text(LEFT - 4, y_of(tick) + 4, short(tick), 'text-anchor="end"'))
    parts.append(f'<path d="{grid}" stroke="#ddd"/>')

    # The first line is the subject, and goes on top.
    for line in reversed(lines):
        places = [f"{x_of(x):.0f} {y_of(y):.0f}" for x, y in line.points]
        # A stroke of no length draws a dot, so that a single point shows.
        path = f"M{'L'.join(dict.fromkeys(places))}h0"
        if line.cut_off:
            path += "m-4 -4l8 8m0 -8l-8 8"
        parts.append(f'<path d="{path}" stroke="{colours[line.name]}" stroke-width="2" '
                     'stroke-linecap="round" stroke-linejoin="round" fill="none"/>')
    return parts


def draw(caption: str, charts: dict[str, list[Line]], logarithmic: bool) -> str:
    """Logarithmic charts share their axes, so that their slopes compare."""
    names = dict.fromkeys(line.name for lines in charts.values() for line in lines)
    colours = {name: COLOURS[n % len(COLOURS)] for n, name in enumerate(names)}
    width, height = COLUMNS * WIDTH, HEADER + math.ceil(len(charts) / COLUMNS) * HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" font-family="sans-serif" font-size="11">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        text(LEFT, 20, caption, 'font-size="13"'),
    ]
    x = LEFT
    for name, colour in colours.items():
        parts.append(text(x, 40, name, f'fill="{colour}" font-weight="bold"'))
        x += 7 * len(name) + 20

    everything = [line for lines in charts.values() for line in lines]
    for number, (title, lines) in enumerate(charts.items()):
        points = [point for line in (everything if logarithmic else lines) for point in line.points]
        x_axis, y_axis = (Axis.around(list(values), logarithmic) for values in zip(*points))
        row, column = divmod(number, COLUMNS)
        parts.append(f'<g transform="translate({column * WIDTH} {HEADER + row * HEIGHT})">')
        parts += [*draw_chart(title, lines, x_axis, y_axis, colours), "</g>"]
    return "\n".join([*parts, "</svg>", ""])
