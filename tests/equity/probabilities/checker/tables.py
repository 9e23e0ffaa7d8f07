"""Published counts, labels, and tables laid out at random from them."""

from fractions import Fraction

from equity.probabilities.checker.diagnosis import wrong_rows
from equity.probabilities.checker.reading import read_table
from equity.probabilities.forms import references

NINE = [40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]
TEN = [4, 36, *NINE[1:]]
SEVEN = [4_324, 37_260, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620]
SEVEN += [31_433_400, 58_627_800, 23_294_460]
SHORT_PACK = [4, 12, 224, 1_344, 208, 4_080, 10_752, 24_192, 107_520, 53_040]

ENGLISH = "Royal flush,Straight flush,Four of a kind,Full house,Flush,Straight,Three of a kind,"
ENGLISH += "Two pair,One pair,High card"
SHORT = "royal,straight-flush (excluding royal flush),4 of a kind,boat,flushes,straights,"
SHORT += "3-of-a-kind,2 pairs,1 pair,no pair"
FRENCH = "Quinte flush royale,Quinte flush,Carré,Full,Couleur,Suite,Brelan,Double paire,Paire,"
FRENCH += "Carte haute"
GERMAN = "Royal Flush,Straight Flush,Vierling,Full House,Flush,Straße,Drilling,Zwei Paare,Ein Paar,"
GERMAN += "Höchste Karte"

STYLES = (
    lambda hands, total: f"{hands:,}",
    lambda hands, total: f"{hands / total:.5%}",
    lambda hands, total: f"{100 * hands / total:.6f}",
    lambda hands, total: f"{hands / total:.8f}",
    lambda hands, total: repr(hands / total),
    lambda hands, total: repr(hands / total * 100) + "%",
    lambda hands, total: f"{hands / total:.3e}".replace("e-0", " × 10^-"),
    lambda hands, total: f"1 in {total / hands:,.2f}",
    lambda hands, total: f"1 sur {total / hands:,.2f}",
    lambda hands, total: f"{total / hands - 1:,.2f} : 1",
    lambda hands, total: f"{hands:,}/{total:,}",
    lambda hands, total: str(Fraction(hands, total)),
)
# Marks for thousands and decimals, and the gaps between cells that people use with them.
WRITINGS = (
    ("", ".", ["\t", ",", ", ", ";", " ", " | "]),
    (",", ".", ["\t", ";", " ", "   ", " | "]),
    (".", ",", ["\t", ";", " ", " | "]),
    (" ", ",", ["\t", ";", "   ", " | "]),
    ("\u202f", ",", ["\t", ";", " "]),
    ("’", ".", ["\t", ";", " "]),
)


def read(text, **choices):
    return read_table(text, references(), **choices)


def is_right(text):
    table = read(text)
    return table.is_all_checked and not any(map(wrong_rows, table.columns))


def right_and_changed(source):
    """One table twice, the second time with one figure changed, and that figure's row from 0."""
    counts, labels = (
        source.choice([TEN, SEVEN, SHORT_PACK]),
        source.choice([ENGLISH, SHORT, FRENCH]),
    )
    total, rows = sum(counts), list(zip(range(10), labels.split(","), counts, strict=True))
    if source.random() < 0.3:
        rows[:2] = [(*rows[1][:2], counts[0] + counts[1])]
    is_labelled, is_across = source.random() < 0.7, source.random() < 0.3
    rows = source.sample(rows, len(rows)) if is_labelled else rows[:: source.choice([1, -1])]
    styles = source.choices(STYLES, k=source.randint(1, 3))
    thousands, decimal, gaps = source.choice(WRITINGS)
    marks = str.maketrans({",": thousands, ".": decimal})
    gap, newline = source.choice(gaps), source.choice(["\n", "\r\n", "\n\n"])
    if gap == " " and is_across:
        is_labelled, rows = False, sorted(rows)  # "Straight Flush" would be one label or two
    title = source.choice([[], ["Poker"], ["Exercise 3, 12 March"]])
    has_heading, has_total = is_labelled and source.random() < 0.5, source.random() < 0.3
    place, column = source.randrange(len(rows)), source.randrange(len(styles))
    factor = source.choice([0.5, 0.9, 1.1, 2])

    def written(is_changed):
        cells = [[style(hands, total) for style in styles] for *_, hands in rows]
        if is_changed:
            hands = rows[place][2]
            cells[place][column] = styles[column](
                min(int(hands * factor) + (factor > 1), total - 1), total
            )
        grid = [
            [label] * is_labelled + [cell.translate(marks) for cell in figures]
            for (_, label, _), figures in zip(rows, cells, strict=True)
        ]
        if has_total and styles == [STYLES[0]]:
            grid.append(["Total"] * is_labelled + [f"{total:,}".translate(marks)])
        if has_heading:
            grid.insert(0, ["Hand", *["Mine", "Book", "Other"][: len(styles)]])
        return newline.join(
            [*title, *map(gap.join, zip(*grid, strict=True) if is_across else grid)]
        )

    return written(False), written(True), rows[place][0]
