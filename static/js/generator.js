// The card generator. Cards are drawn here and never sent anywhere.
import { keepAcrossLanguages } from "./address.js";
import { announce } from "./announce.js";
import { DECK, cardLabel, cardName, cardNode } from "./cards.js";
import { draw } from "./shuffle.js";

const byId = (id) => document.getElementById(id);
const form = byId("draw");
const { count, replacement } = form.elements;

const settings = () => [["count", count.value], ["replacement", replacement.value]];
let arithmeticFor = String(settings());
let shown = null;

function checkedCount() {
  const text = count.value.normalize("NFKC").trim();
  const number = /^\+?\d+(\.0*)?$/.test(text) ? Number(text) : 0;
  const isValid = number >= 1 && number <= DECK.length;
  count.setAttribute("aria-invalid", !isValid);
  byId("count-error").textContent = isValid ? "" : byId("count-error").dataset.message;
  return isValid ? number : null;
}

function drawnCard(code, place, codes) {
  const item = document.createElement("li");
  item.append(cardNode(code));
  if (codes.indexOf(code) < place) {
    const textContent = byId("drawn").dataset.repeat;
    item.append(Object.assign(document.createElement("span"), { className: "badge caution", textContent }));
  }
  return item;
}

function show(codes, mode) {
  shown = { codes, mode };
  byId("undrawn")?.remove();
  byId("drawn").replaceChildren(...codes.map(drawnCard));
  byId("drawn-text").textContent = codes.map(cardLabel).join(" ");
  byId("left").textContent = DECK.length - (mode === "with" ? 0 : codes.length);
  byId("drawn-by").textContent = byId("drawn-by").dataset.browser;
  byId("draw-facts").classList.remove("waiting");
  announce(`${codes.map(cardName).join(", ")}. ${byId("draw-note").textContent}`);
}

function updateArithmetic() {
  if (!byId("arithmetic").open || arithmeticFor === String(settings())) return;
  arithmeticFor = String(settings());
  byId("steps").dispatchEvent(new Event("settings-changed"));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const number = checkedCount();
  if (number) show(draw(DECK, number, replacement.value === "with"), replacement.value);
  else count.focus();
});

form.addEventListener("input", () => {
  if (count.value) checkedCount(); // an empty field is one that is being retyped
  updateArithmetic();
});
byId("arithmetic").addEventListener("toggle", updateArithmetic);
byId("steps").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) arithmeticFor = null;
});

// A draw crosses to the other language after the #, the part of an address that is not sent.
keepAcrossLanguages(settings);
for (const link of document.querySelectorAll("[data-language-switch]")) {
  link.addEventListener("click", () => {
    const draw = shown ? { cards: shown.codes.join("-"), mode: shown.mode } : {};
    link.hash = new URLSearchParams({ ...draw, ...(byId("arithmetic").open && { arithmetic: "" }) });
  });
}

const carried = new URLSearchParams(location.hash.slice(1));
const carriedCards = carried.get("cards")?.split("-").slice(0, DECK.length);
if (carriedCards?.every((code) => DECK.includes(code))) show(carriedCards, carried.get("mode"));
if (carried.has("arithmetic")) byId("arithmetic").open = true;
if (carriedCards) history.replaceState(null, "", location.pathname + location.search);
