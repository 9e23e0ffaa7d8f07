// Keeps the address in step with the dealer's table, and remembers the tables shown for Back.
// The server says what a table shows as a query, in data-state.
import { addressOf, keepAcrossLanguages, viewParameters } from "./address.js";
import "./projector.js";

const dealer = document.getElementById("dealer");
const table = document.getElementById("table");
const back = document.getElementById("go-back");
const { players, practice } = document.getElementById("deal").elements;

const shownState = () => table.querySelector("[data-state]").dataset.state;
const earlier = [];
let current = shownState();
let hadFocus = false;

function parameters(state = current) {
  const settings = state ? [] : [["players", players.value]];
  if (practice.checked) settings.push(["practice", "on"]);
  return [...new URLSearchParams(state), ...settings];
}

// Shows a table again. That is no new step, so it is not remembered.
function reopen(state) {
  current = state;
  htmx.ajax("GET", addressOf(location.pathname, parameters()), { source: dealer, target: table });
}

practice.addEventListener("change", () => {
  const state = new URLSearchParams(current);
  state.delete("guess");
  state.delete("reveal");
  reopen(state.toString());
});

back.addEventListener("click", () => {
  reopen(earlier.pop());
  if (earlier.length === 0 && document.activeElement === back) document.getElementById("deal-button").focus();
  back.disabled = earlier.length === 0;
});

table.addEventListener("htmx:beforeSwap", () => (hadFocus = table.contains(document.activeElement)));

table.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig.elt !== dealer) {
    if (current) earlier.push(current);
    current = shownState();
  }
  back.disabled = earlier.length === 0;
  history.replaceState(null, "", addressOf(location.pathname, [...parameters(), ...viewParameters()]));
  // The button that was pressed is gone, so the keyboard goes on from the next step.
  if (!hadFocus) return;
  document.getElementById("next").focus({ preventScroll: true });
  table.querySelector(".table-summary").scrollIntoView({ block: "nearest" });
});

keepAcrossLanguages(parameters);
