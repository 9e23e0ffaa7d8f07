"""The JSON form of a result, for /api/odds and `pokerlab odds --json`."""

from typing import Any

from equity import engine


def result_payload(scenario: engine.Scenario, result: engine.Result) -> dict[str, Any]:
    return {
        "method": "exact" if result.basis.exact else "estimated",
        "deals": _count(result.basis.deals),
        "bound": result.basis.bound,
        "seed": result.basis.seed,
        "board": [card.code for card in scenario.board],
        "dead": [card.code for card in scenario.dead],
        "players": [
            {
                "hand": seat.text,
                "combos": figures.combos,
                "wins": _count(figures.wins),
                "ties": _count(figures.ties),
                "win": figures.win,
                "tie": figures.tie,
                "lose": figures.lose,
                "equity": figures.equity,
            }
            for seat, figures in zip(scenario.seats, result.players, strict=True)
        ],
    }


def _count(count: int | None) -> str | None:
    """Counts reach 10²⁵, which JavaScript would round silently."""
    return None if count is None else str(count)
