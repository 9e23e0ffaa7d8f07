// The comparison's form: its players, and a result that always belongs to the cards on screen.
import { addressOf, keepAcrossLanguages } from "./address.js";
import { cardsOf, labelField, setCards, showCards, showError } from "./card_field.js";
import { copyFrom } from "./copy.js";
import "./picker.js";
import { fill } from "./text.js";

const form = document.getElementById("hands");
const result = document.getElementById("comparison");
const game = document.getElementById("game");
const addButton = document.getElementById("add-hand");
const hands = form.querySelector(".compared-hands");

const fieldsIn = (element) => [...element.querySelectorAll("[data-card-field]")];
const slotsPerHand = () => game.querySelector(":checked").value;
let askedFor = null;

function parameters() {
  const entered = [...new FormData(form)].filter(([name, text]) => text || name === "hand");
  if (entered.every(([, text]) => !text)) entered.length = 0;
  return slotsPerHand() === "5" ? [...entered, ["game", "five"]] : entered;
}

const address = () => addressOf(location.pathname, parameters());

function numberHands() {
  fieldsIn(hands).forEach((field, place) => {
    const number = place + 1;
    labelField(field, `hand-${number}`, fill(form.dataset.player, { number }));
    field.nextElementSibling.setAttribute("aria-label", fill(form.dataset.remove, { number }));
  });
  addButton.disabled = hands.children.length >= Number(form.dataset.maxHands);
}

function layOutSlots() {
  form.classList.toggle("without-board", slotsPerHand() === "5");
  for (const field of fieldsIn(hands)) {
    field.dataset.slots = slotsPerHand();
    showCards(field, cardsOf(field));
  }
}

function showFaults() {
  for (const { dataset } of result.querySelectorAll("[data-field]")) {
    const input = document.getElementById(dataset.field);
    if (input) showError(input.parentNode, dataset.message);
  }
}

function forgetResult() {
  askedFor = null;
  result.replaceChildren(document.getElementById("no-comparison").content.cloneNode(true));
}

function compareIfComplete() {
  const isComplete = [...form.querySelectorAll(".slot:empty")].every((slot) => !slot.offsetParent);
  if (isComplete && askedFor !== address()) form.requestSubmit();
}

function tableChanged() {
  forgetResult();
  compareIfComplete();
}

function addHand() {
  const hand = hands.appendChild(hands.lastElementChild.cloneNode(true));
  numberHands();
  setCards(fieldsIn(hand)[0], []);
  hand.querySelector(form.matches(".typing") ? "input" : ".slot").focus();
}

form.addEventListener("click", (event) => {
  const control = event.target.closest("#add-hand, #clear-hands, [data-remove-hand]");
  if (!control) return;
  event.preventDefault();
  if (control === addButton) return addHand();
  if (control.id === "clear-hands") {
    for (const field of fieldsIn(form)) setCards(field, []);
    return history.replaceState(null, "", address());
  }
  control.parentNode.remove();
  numberHands();
  addButton.focus();
  tableChanged();
});

form.addEventListener("input", ({ target }) => {
  if (target.id === "typing") form.classList.toggle("typing", target.checked);
  else forgetResult();
});
form.addEventListener("cards-picked", tableChanged);
form.addEventListener("cards-read", () => {
  showFaults(); // reading a field alone clears its error, which may have come from the whole table
  compareIfComplete();
});
game.addEventListener("change", layOutSlots);

form.addEventListener("htmx:beforeRequest", ({ detail }) => (askedFor = detail.xhr.askedFor = address()));
result.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.askedFor !== askedFor) detail.shouldSwap = false;
});
result.addEventListener("htmx:afterSwap", () => {
  for (const field of fieldsIn(form)) showError(field, "");
  showFaults();
  history.replaceState(null, "", address());
  const isTyping = document.activeElement.matches("input[type=text]");
  if (!isTyping) result.querySelector(".verdict").scrollIntoView({ block: "nearest" });
});
result.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy-link]")) copyFrom(target, address());
});

numberHands();
layOutSlots();
keepAcrossLanguages(parameters);
