"""The one validation behind /api/draw and `pokerlab draw`."""

from dealer.forms.fields import CardsBySeatField
from dealer.question import DrawQuestion
from equity import engine
from pokerlab.display.names import player_label
from pokerlab.forms import CardsField
from pokerlab.questions import QuestionForm


class DrawQuestionForm(QuestionForm):
    """Once valid it has a `question`."""

    hand = CardsBySeatField()
    keep = CardsBySeatField()
    dead = CardsField()

    question: DrawQuestion

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        with self.refusing():
            position = engine.DrawPosition(data["hand"], data["keep"] or data["hand"], data["dead"])
            self.question = DrawQuestion(position, data["method"], data["samples"], data["seed"])

    def place_of(self, field: str, seat: int | None) -> str | None:
        return super().place_of(field, seat) if seat is None else player_label(seat + 1)
