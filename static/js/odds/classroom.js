// The teacher's switches: hide the answer, show fractions, recalculate after every pick.
import { announce } from "../announce.js";
import { inputOf } from "../card_field.js";
import { allSeats, calculate, form, results, seatField, shownResult } from "./table.js";

const calculator = document.getElementById("calculator");
const switches = ["hide", "fractions", "live"].map((id) => document.getElementById(id));
const [hide, fractions, live] = switches;

export const isConcealed = () => calculator.classList.contains("concealed");

export const switchParameters = () =>
  switches.filter((each) => each.checked).map((each) => [each.id, "1"]);

function conceal(concealed) {
  calculator.classList.toggle("concealed", concealed);
  const spoken = shownResult()?.querySelector("[data-spoken]");
  if (spoken) announce(concealed ? spoken.dataset.concealed : spoken.textContent);
  form.dispatchEvent(new Event("answer-visibility"));
}

hide.addEventListener("change", () => conceal(hide.checked));
form.addEventListener("result-shown", () => conceal(hide.checked));
results.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-reveal]")) return;
  if (results.contains(document.activeElement)) results.querySelector("[data-copy-link]").focus();
  conceal(false);
});

fractions.addEventListener("change", () =>
  calculator.classList.toggle("with-fractions", fractions.checked),
);

// A seat that is still empty is no mistake while the cards are being picked.
function recalculate() {
  const everyoneIsSeated = allSeats().every((seat) => inputOf(seatField(seat)).value.trim());
  if (live.checked && everyoneIsSeated) calculate();
}

live.addEventListener("change", () => shownResult() || recalculate());
form.addEventListener("table-changed", ({ detail }) => detail.settled && recalculate());
form.addEventListener("cards-read", ({ detail }) => detail.error || shownResult() || recalculate());
