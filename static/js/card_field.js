// A card field is a row of slots over a text input. The input is what the form submits.
// A change made through the slots fires "cards-picked" on the field; typed text, once the
// server has read it, fires "cards-read" with the reply as its detail.
import { cardName, cardNode } from "./cards.js";
import { fill } from "./text.js";

const TYPING_PAUSE_MS = 300;
const words = document.getElementById("picker").dataset;
const pauses = new WeakMap();

export const fieldOf = (element) => element.closest("[data-card-field]");
export const inputOf = (field) => field.querySelector(":scope > input");
export const slotsOf = (field) => [...field.querySelectorAll(".slot")];
export const cardsOf = (field) => slotsOf(field).flatMap((slot) => slot.dataset.holds ?? []);

export function slotName(slot) {
  const field = fieldOf(slot);
  const number = slotsOf(field).indexOf(slot) + 1;
  return fill(words.slotName, { field: field.querySelector("label").textContent.trim(), number });
}

// Gives a field that was added or moved its own id and name.
export function labelField(field, id, name) {
  Object.assign(field.querySelector("label"), { htmlFor: id, textContent: name });
  inputOf(field).id = id;
  inputOf(field).setAttribute("aria-describedby", `${id}-error`);
  field.querySelector(".field-error").id = `${id}-error`;
  nameSlots(field);
}

function nameSlots(field) {
  for (const slot of slotsOf(field)) {
    const card = slot.dataset.holds ? cardName(slot.dataset.holds) : words.empty;
    slot.setAttribute("aria-label", fill(words.filledName, { slot: slotName(slot), card }));
  }
}

// Shows cards in the slots and leaves the text alone. A null is an empty slot.
export function showCards(field, codes) {
  const grows = "grows" in field.dataset;
  if (grows) codes = codes.filter(Boolean);
  const needed = Math.max(Number(field.dataset.slots), codes.findLastIndex(Boolean) + 1 + grows);
  const slots = slotsOf(field);
  for (const spare of slots.splice(needed)) spare.remove();
  while (slots.length < needed) {
    const slot = slots[0].cloneNode();
    slot.removeAttribute("aria-expanded");
    slots.push(slots[0].parentNode.appendChild(slot));
  }
  slots.forEach((slot, place) => {
    slot.replaceChildren(...(codes[place] ? [cardNode(codes[place])] : []));
    if (codes[place]) slot.dataset.holds = codes[place];
    else delete slot.dataset.holds;
  });
  nameSlots(field);
}

export function setCards(field, codes) {
  showCards(field, codes);
  inputOf(field).value = codes.filter(Boolean).join(" ");
  showError(field, "");
  field.dispatchEvent(new Event("cards-picked", { bubbles: true }));
}

export function fillSlot(slot, code) {
  const field = fieldOf(slot);
  setCards(field, slotsOf(field).map((each) => (each === slot ? code : each.dataset.holds)));
}

export function showError(field, message) {
  const input = inputOf(field);
  // The text must not vanish under the caret when the last keystroke mends it.
  if (document.activeElement === input) field.classList.add("shows-text");
  field.classList.toggle("has-error", Boolean(message));
  if (!message) field.classList.remove("unreadable");
  field.querySelector(".field-error").textContent = message;
  input.setAttribute("aria-invalid", Boolean(message));
}

// Asks the server what the text means. Returns null if the text has changed since, or offline.
export async function readText(field, extra = {}) {
  const text = inputOf(field).value;
  const body = new URLSearchParams({ text, ...extra });
  const reading = await fetch(field.dataset.readUrl, { method: "POST", body })
    .then((reply) => reply.json())
    .catch(() => null);
  return inputOf(field).value === text ? reading : null;
}

async function showTypedCards(field) {
  const reading = await readText(field);
  if (!reading) return;
  showCards(field, reading.cards ?? []);
  showError(field, reading.error ?? "");
  field.classList.toggle("unreadable", Boolean(reading.error));
  field.dispatchEvent(new CustomEvent("cards-read", { bubbles: true, detail: reading }));
}

document.addEventListener("input", ({ target }) => {
  const field = fieldOf(target);
  if (!field || target !== inputOf(field)) return;
  clearTimeout(pauses.get(field));
  pauses.set(field, setTimeout(() => showTypedCards(field), TYPING_PAUSE_MS));
});

// A text input drops the line breaks of what is pasted, which would run its terms together.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!event.target.matches?.("[data-card-field] > input") || !/[\r\n]/.test(text)) return;
  event.preventDefault();
  document.execCommand("insertText", false, text.trim().replace(/[\r\n]+/g, " "));
});

// The label belongs to the text input, so a click on it asks for that.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-card-field] > label")) fieldOf(target).classList.add("shows-text");
});

const nameAllSlots = () => document.querySelectorAll("[data-card-field]").forEach(nameSlots);
document.addEventListener("htmx:afterSwap", nameAllSlots);
nameAllSlots();
