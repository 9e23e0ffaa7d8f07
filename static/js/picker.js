// The 52-card picker. It opens on any .slot of a card field and makes no request.
import { cardsOf, fieldOf, fillSlot, slotName, slotsOf } from "./card_field.js";
import { cardName, cardNode } from "./cards.js";
import { fill } from "./text.js";

const dialog = document.getElementById("picker");
const buttons = [...dialog.querySelectorAll("[data-pick]")];
const status = dialog.querySelector("[role=status]");
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };
const SUIT_KEYS = ["s", "h", "d", "c"];
// English letters always work, and so does the letter on the card: R, D and V in French.
const RANK_KEYS = new Map([["1", "T"], ["0", "T"]]);
for (const { dataset: { pick } } of buttons) {
  RANK_KEYS.set(pick[0].toLowerCase(), pick[0]);
  RANK_KEYS.set(cardNode(pick).dataset.label[0].toLowerCase(), pick[0]);
}

let slot = null;
let opener = null;
let typedRank = null;

const formSlots = () => [...slot.form.querySelectorAll(".slot")];

function open(target) {
  opener = target;
  dialog.showModal();
  moveTo(target);
}

function moveTo(target) {
  slot?.removeAttribute("aria-expanded");
  slot = target;
  slot.setAttribute("aria-expanded", "true");
  const used = new Set(formSlots().map((each) => each.dataset.holds));
  for (const button of buttons) button.disabled = used.has(button.dataset.pick);
  dialog.querySelector("h2").textContent = slotName(slot);
  dialog.querySelector("[data-preview]").replaceChildren(...cardsOf(fieldOf(slot)).slice(-5).map(cardNode));
  dialog.querySelector("[data-remove]").disabled = !slot.dataset.holds;
  status.textContent = "";
  markRank(null);
  focusFrom(Math.max(buttons.indexOf(document.activeElement), 0), 1);
}

// The cards are one tab stop; arrows move among them and pass over those in use.
function focusFrom(start, step) {
  for (let tried = 0; tried < buttons.length; tried++) {
    const button = buttons.at((start + tried * step) % buttons.length);
    if (button.disabled) continue;
    for (const each of buttons) each.tabIndex = each === button ? 0 : -1;
    return button.focus();
  }
}

// The rest of this field comes first, then the fields after it. One that grows is never entered
// or left unasked: it has no last slot.
function nextEmptySlot() {
  const field = fieldOf(slot);
  const grows = (each) => "grows" in fieldOf(each).dataset;
  const after = formSlots().slice(formSlots().indexOf(slot) + 1);
  const inField = [...after, ...slotsOf(field)].filter((each) => fieldOf(each) === field);
  const elsewhere = grows(slot) ? [] : after.filter((each) => !grows(each));
  return [...inField, ...elsewhere].find((each) => each.matches(":empty") && each.offsetParent);
}

function pick(code) {
  fillSlot(slot, code);
  const next = nextEmptySlot();
  if (next) moveTo(next);
  else dialog.close();
}

function removeCard() {
  fillSlot(slot, null);
  dialog.close();
}

function markRank(rank) {
  typedRank = rank;
  for (const button of buttons) button.classList.toggle("typed", button.dataset.pick[0] === rank);
}

function type(key) {
  if (!typedRank || !SUIT_KEYS.includes(key)) return markRank(RANK_KEYS.get(key) ?? null);
  const code = typedRank + key;
  if (!dialog.querySelector(`[data-pick="${code}"]`).disabled) return pick(code);
  markRank(null);
  status.textContent = fill(dialog.dataset.inUse, { card: cardName(code) }).replace(/./, (first) =>
    first.toUpperCase(),
  );
}

document.addEventListener("click", ({ target }) => {
  const clicked = target.closest(".slot");
  if (clicked) open(clicked);
});

dialog.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.pick) pick(button.dataset.pick);
  else if (button?.matches("[data-remove]")) removeCard();
  else if (button?.matches("[data-close]") || isOnBackdrop(event)) dialog.close();
});

function isOnBackdrop({ target, clientX: x, clientY: y }) {
  const box = dialog.getBoundingClientRect();
  return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
}

dialog.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = ARROW_STEPS[event.key];
  if (step) focusFrom(buttons.indexOf(document.activeElement) + step, step);
  else if (["Backspace", "Delete"].includes(event.key)) removeCard();
  else if (/^\w$/.test(event.key)) type(event.key.toLowerCase());
  else return;
  event.preventDefault();
});

dialog.addEventListener("close", () => {
  // The event comes a moment late: by then another slot may have opened the picker again.
  if (dialog.open) return;
  slot.removeAttribute("aria-expanded");
  // Safari does not focus a button that is clicked, so it has nowhere to return to by itself.
  if (document.activeElement === document.body) opener.focus();
});
