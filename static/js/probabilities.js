// Marks a refused table, and carries the page's two inputs across the language switch.
import { keepAcrossLanguages } from "./address.js";

const table = document.getElementById("table");
const report = document.getElementById("report");
const { players } = document.getElementById("table-size").elements;

report.addEventListener("htmx:afterSwap", () => {
  table.setAttribute("aria-invalid", report.querySelector("#table-error") !== null);
  report.firstElementChild.scrollIntoView({ block: "nearest" });
});

keepAcrossLanguages(() => [
  ...(players.value === players[0].value ? [] : [["players", players.value]]),
  ...(table.value ? [["table", table.value]] : []),
]);
