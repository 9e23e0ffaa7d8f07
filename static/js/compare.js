// The comparison. Its state is the players' hands, the board, and whether there is a board at all.
import { cardsOf, drawField, inputOf, labelField, picked, renderedValue } from "./cards/field.js";
import { cardFields } from "./cards/fields.js";
import { replyPanel } from "./replies.js";
import { share } from "./sharing.js";
import { pageState } from "./state.js";
import { fill } from "./text.js";

const byId = (id) => document.getElementById(id);
const form = byId("hands");
const result = byId("comparison");
const seats = form.querySelector(".compared-hands");
const boardField = form.querySelector(".shared-board [data-card-field]");
const handFields = () => [...seats.querySelectorAll("[data-card-field]")];
const BOARD_SIZE = 5;

// With five cards each, a board stays in the state, out of play, for when the visitor switches back.
function question({ hands, board, isFiveEach }) {
  const texts = [...hands.map(({ text }) => ["hand", text]), ...(board.text && !isFiveEach ? [["board", board.text]] : [])];
  return texts.some(([, text]) => text) || hands.length !== 2 ? texts : [];
}

function isComplete({ hands, board, isFiveEach }) {
  const holds = (value, count) => !value.error && cardsOf(value).length >= count;
  return hands.every((hand) => holds(hand, isFiveEach ? 5 : 2)) && (isFiveEach || holds(board, BOARD_SIZE));
}

// Only a fault in a field's own text belongs to its value.
const ownValue = (field) => ({ ...renderedValue(field), ...(!field.matches(".unreadable") && { error: "" }) });

const page = pageState({
  read: () => ({
    hands: handFields().map(ownValue),
    board: ownValue(boardField),
    isFiveEach: form.classList.contains("without-board"),
    isTyping: false,
  }),
  write(state) {
    const isDraft = question(state).length > 0 && !isComplete(state) && !comparison.isAbout(question(state));
    return [...question(state), ...(state.isFiveEach ? [["game", "five"]] : []), ...(isDraft ? [["draft", "1"]] : [])];
  },
  draw(state) {
    if (!comparison.isAbout(question(state))) {
      if (isComplete(state)) comparison.ask(question(state));
      else comparison.forget();
      if (result.querySelector("[data-answer]")) showNoResult();
    }
    drawHands(state);
    drawField(boardField, state.board, { error: faultOf(boardField) ?? state.board.error });
    form.classList.toggle("without-board", state.isFiveEach);
    form.classList.toggle("typing", state.isTyping);
    byId("typing").checked = state.isTyping;
    byId(state.isFiveEach ? "five-each" : "with-board").checked = true;
    byId("add-hand").disabled = state.hands.length >= Number(form.dataset.maxHands);
  },
});

const comparison = replyPanel(result, {
  method: "GET",
  onAsk: showNoResult,
  onReply() {
    page.change({});
    if (!document.activeElement.matches("input[type=text]")) result.firstElementChild.scrollIntoView({ block: "nearest" });
  },
});

function showNoResult() {
  result.replaceChildren(byId("no-comparison").content.cloneNode(true));
}

// A fault of the whole table, such as a card used twice, lasts as long as the reply that names it.
const faultOf = (field) => result.querySelector(`[data-field="${inputOf(field).id}"]`)?.dataset.message;

function drawHands({ hands, isFiveEach }) {
  while (seats.children.length > hands.length) seats.lastElementChild.remove();
  while (seats.children.length < hands.length) seats.append(seats.lastElementChild.cloneNode(true));
  handFields().forEach((field, place) => {
    const number = place + 1;
    labelField(field, `hand-${number}`, fill(form.dataset.player, { number }));
    inputOf(field).placeholder = isFiveEach ? form.dataset.fiveExample : form.dataset.twoExample;
    field.nextElementSibling.setAttribute("aria-label", fill(form.dataset.remove, { number }));
    drawField(field, hands[place], { slots: isFiveEach ? 5 : 2, error: faultOf(field) ?? hands[place].error });
  });
}

const fields = cardFields(form, {
  valueOf: (field) => (field === boardField ? page.state.board : page.state.hands[handFields().indexOf(field)]),
  change(field, value) {
    if (field === boardField) return page.change({ board: value });
    page.change({ hands: handFields().map((each, place) => (each === field ? value : page.state.hands[place])) });
  },
  isInPlay: (field) => field !== boardField || !page.state.isFiveEach,
});

form.addEventListener("click", (event) => {
  const control = event.target.closest("#add-hand, #clear-hands, [data-remove-hand]");
  if (!control) return;
  event.preventDefault();
  const { hands, isTyping } = page.state;
  if (control.id === "clear-hands") {
    page.change({ hands: [picked([]), picked([])], board: picked([]) });
  } else if (control.id === "add-hand") {
    page.change({ hands: [...hands, picked([])] });
    seats.lastElementChild.querySelector(isTyping ? "input" : ".slot").focus();
  } else {
    page.change({ hands: hands.filter((_, place) => seats.children[place] !== control.parentNode) });
    byId("add-hand").focus();
  }
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  comparison.ask(question(page.state));
  fields.readNow();
});
byId("typing").addEventListener("change", ({ target }) => page.change({ isTyping: target.checked }));
byId("game").addEventListener("change", ({ target }) => page.change(withGame(page.state, target.id === "five-each")));

// Five cards and a board would make ten, so a hand keeps two. The rest return with the other game.
function withGame({ hands, isFiveEach }, toFiveEach) {
  const cut = (hand) => (cardsOf(hand).length > 2 && !hand.error ? { ...picked(cardsOf(hand).slice(0, 2)), whole: hand } : hand);
  if (toFiveEach === isFiveEach) return {};
  return { isFiveEach: toFiveEach, hands: hands.map((hand) => (toFiveEach ? (hand.whole ?? hand) : cut(hand))) };
}

if (result.querySelector("[data-answer]")) comparison.assume(question(page.state));
share(page.link);
page.start();
