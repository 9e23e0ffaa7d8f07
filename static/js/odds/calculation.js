// Asking the server, and making sure that the panel never answers a question no longer on the table.
import { cardsOf, inputOf, setCards, showCards, showError } from "../card_field.js";
import { clearSeat } from "./seats.js";
import { allSeats, boardField, deadField, form, results, seatField, shownResult, tableChanged } from "./table.js";

const calculateButton = document.getElementById("calculate");
const [dealButton, backButton] = form.querySelectorAll("[name=street]");

// Closing the connection is also what stops the work on the server.
function dropResult() {
  htmx.trigger(form, "htmx:abort");
  emptyPanel();
}

function emptyPanel() {
  results.replaceChildren(document.getElementById("no-result").content.cloneNode(true));
  form.dispatchEvent(new Event("result-dropped"));
}

function offerStreets() {
  const { length } = cardsOf(boardField);
  const focused = document.activeElement;
  dealButton.disabled = length >= 5;
  backButton.disabled = length === 0;
  if (focused.disabled) calculateButton.focus();
}

form.addEventListener("table-changed", () => {
  dropResult();
  offerStreets();
  withdrawFaults();
});
form.addEventListener("cards-picked", () => tableChanged());
form.addEventListener("cards-read", () => {
  offerStreets();
  // Enter may have sent the text before it was read, and the reading knows only its own field.
  if (results.querySelector("[data-fault]")) showFaults();
});
form.addEventListener("input", ({ target }) => {
  if (target.name) tableChanged(target.type !== "text");
});

document.getElementById("typing").addEventListener("change", ({ target }) => {
  form.classList.toggle("typing", target.checked);
});

form.querySelector("[data-clear]").addEventListener("click", () => {
  allSeats().forEach(clearSeat);
  form.elements.streets.value = form.elements.seed.value = "";
  for (const field of [boardField, deadField]) setCards(field, []);
});

document.querySelector("[data-cancel]").addEventListener("click", () => {
  dropResult();
  calculateButton.focus();
});

// Cards that the visitor chose return after being taken back. Dealt ones are dealt afresh.
let preparedBoard = inputOf(boardField).value;
form.addEventListener("table-changed", () => (preparedBoard = inputOf(boardField).value));

form.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  if (parameters.street) parameters.prepared = preparedBoard;
  // The figures of the earlier streets stay the same only if the seed does.
  if (parameters.street || parameters.streets) parameters.seed ||= shownResult()?.dataset.seed ?? "";
});
form.addEventListener("htmx:beforeRequest", () => results.querySelector("[data-failure]")?.remove());
for (const failure of ["htmx:sendError", "htmx:responseError"]) form.addEventListener(failure, emptyPanel);

results.addEventListener("htmx:afterSwap", () => {
  const result = shownResult();
  if (result && "dealt" in result.dataset) showDealtBoard(result.dataset.board);
  showFaults();
  form.dispatchEvent(new Event(result ? "result-shown" : "result-dropped"));
  if (!document.querySelector("dialog[open]") && !form.matches(":has(input[type=text]:focus)")) {
    bringIntoView(form.querySelector(".has-error") ?? results.firstElementChild);
  }
});

function bringIntoView(element) {
  element.scrollIntoView({ block: element.offsetHeight > innerHeight * 0.9 ? "start" : "nearest" });
}

function showDealtBoard(text) {
  inputOf(boardField).value = text;
  showCards(boardField, text.split(" ").filter(Boolean));
  form.elements.streets.value = "1";
  offerStreets();
  form.dispatchEvent(new Event("board-dealt"));
}

// A fault on readable cards lies between fields, like a card used twice: any change may mend it.
function withdrawFaults() {
  for (const place of form.querySelectorAll("[data-error-for]")) place.textContent = "";
  for (const field of form.querySelectorAll(".has-error:not(.unreadable):has([data-holds])")) showError(field, "");
}

function showFaults() {
  const faults = [...results.querySelectorAll("[data-fault]")].map((fault) => fault.dataset);
  const messageFor = (name, seat = "") =>
    faults.find((fault) => fault.fault === name && fault.seat === String(seat))?.message ?? "";
  allSeats().forEach((seat, position) => showError(seatField(seat), messageFor("hand", position)));
  showError(boardField, messageFor("board"));
  showError(deadField, messageFor("dead"));
  for (const place of form.querySelectorAll("[data-error-for]")) {
    place.textContent = messageFor(place.dataset.errorFor);
  }
  const options = document.getElementById("options");
  if (options.querySelector(".field-error:not(:empty)")) options.open = true;
}

offerStreets();
// On a phone, a link's answer would be below the fold.
if (shownResult()?.getBoundingClientRect().top > innerHeight * 0.6) bringIntoView(shownResult());
