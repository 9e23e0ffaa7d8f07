// The seats: how many there are, and whether each holds cards, is random or has a range.
import { cardsOf, inputOf, labelField, showCards, showError, slotsOf } from "../card_field.js";
import { backNode } from "../cards.js";
import { fill } from "../text.js";
import { openRangeEditor } from "./range_editor.js";
import { readRange, showRange } from "./range_summary.js";
import { allSeats, form, seatField, tableChanged } from "./table.js";

const names = JSON.parse(document.getElementById("seat-names").textContent);
const count = document.getElementById("opponent-count");
const allRandom = document.getElementById("all-random");
const heldBefore = new WeakMap();
const opponents = () => allSeats().slice(1);

// Shows a seat as one kind, and leaves its text alone.
function showKind(seat, kind) {
  const field = seatField(seat);
  seat.dataset.kind = seat.querySelector("select").value = kind;
  if (kind !== "cards") showCards(field, []);
  if (kind === "random") slotsOf(field).forEach((slot) => slot.append(backNode()));
  inputOf(field).placeholder = kind === "range" ? "QQ+, AKs" : "As Kh";
  seat.querySelector(".one-card").hidden = cardsOf(field).length !== 1 || field.matches(".has-error");
  allRandom.checked = opponents().every((each) => each.dataset.kind === "random");
}

// What a seat held as one kind comes back when it is that kind again, unless the cards are taken.
function changeKind(seat, kind) {
  const field = seatField(seat);
  const held = { cards: [], range: "", ...heldBefore.get(seat), kind: seat.dataset.kind };
  if (held.kind === "cards") held.cards = cardsOf(field);
  if (held.kind === "range") held.range = inputOf(field).value;
  heldBefore.set(seat, held);
  const isFree = (code) => !form.querySelector(`[data-holds="${code}"]`);
  const cards = kind === "cards" ? held.cards.filter(isFree) : [];
  fillSeat(seat, kind, { cards: cards.join(" "), range: held.range, random: "random" }[kind], cards);
  if (kind === "range" && held.range) readRange(seat);
}

export function clearSeat(seat) {
  heldBefore.delete(seat);
  fillSeat(seat, "cards", "", []);
}

function fillSeat(seat, kind, text, cards) {
  const field = seatField(seat);
  inputOf(field).value = text;
  field.classList.remove("shows-text");
  showCards(field, cards);
  showError(field, "");
  showRange(seat, {});
  showKind(seat, kind);
}

function label(seat, position) {
  const id = `hand-${position + 1}`;
  labelField(seatField(seat), id, names[position] ?? id);
  const select = seat.querySelector("select");
  select.setAttribute("aria-label", fill(select.dataset.name, { seat: names[position] }));
}

function seatOpponents(wanted) {
  const kind = allRandom.checked ? "random" : "cards";
  for (const spare of opponents().slice(wanted)) spare.remove();
  while (opponents().length < wanted) {
    const seat = document.getElementById("new-seat").content.firstElementChild.cloneNode(true);
    document.getElementById("seats").append(seat);
    label(seat, opponents().length);
    changeKind(seat, kind);
  }
  count.value = wanted;
  allRandom.checked = opponents().every((each) => each.dataset.kind === "random");
}

function makeOpponents(random) {
  for (const seat of opponents()) {
    if (random === (seat.dataset.kind === "random")) continue;
    const wasRange = heldBefore.get(seat)?.kind === "range";
    changeKind(seat, random ? "random" : wasRange ? "range" : "cards");
  }
}

form.addEventListener("change", ({ target }) => {
  if (target === count) seatOpponents(Number(count.value));
  else if (target === allRandom) makeOpponents(allRandom.checked);
  else if (target.matches(".seat-kind")) changeKind(target.closest(".seat"), target.value);
  else return;
  tableChanged();
});

form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-edit-range]")) openRangeEditor(target.closest(".seat"));
  if (!target.dataset.against) return;
  seatOpponents(Number(target.dataset.against));
  makeOpponents(true);
  tableChanged();
});

form.addEventListener("cards-picked", ({ target }) => {
  const seat = target.closest(".seat");
  if (seat) showKind(seat, "cards");
});

// Typed text decides the kind. Text that is blank or unreadable leaves a range a range.
form.addEventListener("cards-read", ({ target, detail: reading }) => {
  const seat = target.closest(".seat");
  if (!seat) return;
  const unread = seat.dataset.kind === "range" ? "range" : "cards";
  showRange(seat, reading);
  showKind(seat, reading.kind ?? unread);
});

allSeats().forEach((seat, position) => {
  label(seat, position);
  showKind(seat, seat.dataset.kind);
  if (seat.dataset.kind === "range") readRange(seat);
});
