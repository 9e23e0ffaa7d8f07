// What a seat shows of its range: a thumbnail of the grid, a count and any notes.
import { inputOf, readText } from "../card_field.js";
import { fill } from "../text.js";
import { allSeats, form, seatField } from "./table.js";

const editor = document.getElementById("range-editor");
const hands = [...editor.querySelectorAll("[data-hand]")].map((cell) => cell.dataset.hand);
const readings = new WeakMap();
const language = document.documentElement.lang;

export const readingOf = (seat) => readings.get(seat) ?? {};

export async function readRange(seat) {
  const reading = await readText(seatField(seat));
  if (reading) showRange(seat, reading);
}

export function showRange(seat, reading) {
  readings.set(seat, reading);
  const square = (hand, place) =>
    reading.grid?.[hand] ? `M${place % 13} ${Math.floor(place / 13)}h1v1h-1z` : "";
  seat.querySelector(".range-button path").setAttribute("d", hands.map(square).join(""));
  seat.querySelector(".seat-notes").replaceChildren(...noteNodes(seat));
  showCount(seat);
  seat.dispatchEvent(new Event("range-shown", { bubbles: true }));
}

// Counted here from the server's list, because picking a card makes no request.
export function countText(seat) {
  const slots = [...form.querySelectorAll("[data-holds]")].filter((slot) => !seat.contains(slot));
  const used = new Set(slots.map((slot) => slot.dataset.holds));
  const { length } = (readingOf(seat).combos ?? []).filter(
    (combo) => !used.has(combo.slice(0, 2)) && !used.has(combo.slice(2)),
  );
  const isOne = new Intl.PluralRules(language).select(length) === "one";
  return fill(editor.dataset[isOne ? "oneCombo" : "combos"], { count: length.toLocaleString(language) });
}

function showCount(seat) {
  seat.querySelector("[data-combo-count]").textContent = countText(seat);
}

export function noteNodes(seat) {
  return (readingOf(seat).notes ?? []).map(({ message, offer, text }) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: offer });
    button.addEventListener("click", () => typeInto(seat, text));
    const note = Object.assign(document.createElement("p"), { className: "notice caution" });
    note.append(message, " ", button);
    return note;
  });
}

export function typeInto(seat, text) {
  const input = inputOf(seatField(seat));
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const event of ["table-changed", "board-dealt"]) {
  form.addEventListener(event, () => allSeats().forEach(showCount));
}
