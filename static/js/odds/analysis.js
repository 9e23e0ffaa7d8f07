// The analysis loads once the main figures are there, and only while it is open.
import { cardsOf, setCards } from "../card_field.js";
import { isConcealed } from "./classroom.js";
import { boardField, calculate, form, shownResult } from "./table.js";

const details = document.getElementById("analysis-details");
const analysis = document.getElementById("analysis");
let analysed = null;

function discard() {
  if (!analysed) return;
  for (const loader of [analysis, ...analysis.querySelectorAll(".analysis-pending")]) {
    htmx.trigger(loader, "htmx:abort");
  }
  analysis.replaceChildren();
  analysed = null;
}

function update() {
  const result = shownResult();
  // It would give away a hidden answer.
  analysis.hidden = !result || isConcealed();
  document.getElementById("analysis-waits").hidden = !analysis.hidden;
  if (analysed !== result) discard();
  if (analysis.hidden || !details.open || analysed) return;
  analysed = result;
  analysis.textContent = analysis.dataset.loading;
  htmx.trigger(analysis, "load-analysis");
}

details.addEventListener("toggle", () => {
  // Opening it again is how to retry after a failure.
  if (analysis.querySelector("[data-failure]")) discard();
  update();
});
for (const event of ["answer-visibility", "result-dropped"]) form.addEventListener(event, update);

analysis.addEventListener("click", ({ target }) => {
  const card = target.closest("[data-deal]")?.dataset.deal;
  if (!card) return;
  document.getElementById("calculate").focus();
  setCards(boardField, [...cardsOf(boardField), card]);
  calculate();
});

update();
