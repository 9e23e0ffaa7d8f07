// Links to the scenario: copied, as a QR code, and through the language switch.
import { addressOf, keepAcrossLanguages, viewParameters } from "../address.js";
import { copyFrom } from "../copy.js";
import { switchParameters } from "./classroom.js";
import { allSeats, form, results, shownResult } from "./table.js";

const qrDialog = document.getElementById("qr-dialog");
const qrCode = document.getElementById("qr-code");

// With a result, the server's shortest notation and its seed. Without, what has been entered.
function scenarioParameters() {
  const result = shownResult();
  if (result) {
    const streets = "streets" in result.dataset ? [["streets", "1"]] : [];
    return [...new URLSearchParams(result.dataset.query), ...streets, ...switchParameters()];
  }
  const entered = [...new FormData(form)].filter(([name, value]) => value || name === "hand");
  const hasCards = entered.some(([name, value]) => value && ["hand", "board", "dead"].includes(name));
  const isPlain = !hasCards && allSeats().length === 2;
  return [...(isPlain ? [] : [...entered, ["draft", "1"]]), ...switchParameters()];
}

const linkWith = (view) => addressOf(location.pathname, [...scenarioParameters(), ...view]);

function copyLink(button) {
  const link = linkWith(viewParameters());
  const isTooLong = link.length > Number(button.dataset.limit);
  results.querySelector("[data-link-too-long]").hidden = !isTooLong;
  if (!isTooLong) copyFrom(button, link);
}

// The code is for phones, which want the ordinary view.
function showQrCode() {
  const link = linkWith(viewParameters().filter(([name]) => name !== "view"));
  qrCode.replaceChildren();
  qrDialog.showModal();
  htmx.ajax("post", qrCode.dataset.url, { source: qrCode, target: qrCode, values: { link } }).catch(() => {});
}

results.addEventListener("click", ({ target }) => {
  if (target.closest("[data-copy-link]")) copyLink(target.closest("button"));
  if (target.closest("[data-show-qr]")) showQrCode();
});
qrDialog.querySelector("[data-close]").addEventListener("click", () => qrDialog.close());

keepAcrossLanguages(scenarioParameters);

// An example keeps the teacher's switches, so that a hidden answer stays hidden.
for (const link of document.querySelectorAll("[data-example]")) {
  const example = [...new URLSearchParams(link.search)];
  link.addEventListener("click", () => {
    link.href = addressOf(link.pathname, [...example, ...switchParameters(), ...viewParameters()]);
  });
}
