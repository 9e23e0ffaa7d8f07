// The sheet on which a set is painted: each card of the pack is in it or out of it.
import { deckControl } from "../cards/deck.js";

const dialog = document.getElementById("painter");
let shown = null;

const deck = deckControl(dialog.querySelector(".card-deck"), {
  pick: (code) => paint(shown.pack.filter((each) => shown.cards.includes(each) !== (each === code))),
  keysFrom: dialog,
});

// pack, cards: codes. change(cards) is told after every stroke, so the answer follows the brush.
export function showPainter(options) {
  shown = options;
  deck.reset();
  deck.disable(new Set(deck.buttons.map(({ dataset }) => dataset.pick).filter((code) => !shown.pack.includes(code))));
  mark();
  dialog.showModal();
  deck.focus();
}

function paint(cards) {
  shown.cards = cards;
  mark();
  shown.change(cards);
}

function mark() {
  for (const button of deck.buttons) {
    button.setAttribute("aria-pressed", !button.disabled && shown.cards.includes(button.dataset.pick));
  }
}

dialog.querySelector("[data-clear]").addEventListener("click", () => paint([]));
dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
