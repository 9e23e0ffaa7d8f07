// The dialog with the 13×13 grid. The server turns each change into text, and text into the grid.
import { inputOf, readText, showError } from "../card_field.js";
import { paintable, showGrid } from "./range_grid.js";
import { countText, noteNodes, readingOf, showRange, typeInto } from "./range_summary.js";
import { form, seatField, tableChanged } from "./table.js";

const ALL_COMBOS = 1326;
const dialog = document.getElementById("range-editor");
const grid = dialog.querySelector(".range-grid");
const textArea = document.getElementById("range-text");
const error = document.getElementById("range-error");
const slider = document.getElementById("range-top");
const weight = document.getElementById("range-weight");
const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

let seat = null;
let changes = Promise.resolve();
let waiting = 0;

export function openRangeEditor(target) {
  seat = target;
  dialog.querySelector("h2").textContent = seat.querySelector("label").textContent;
  textArea.value = inputOf(seatField(seat)).value;
  show();
  dialog.showModal();
  grid.querySelector("[tabindex='0']").focus();
}

function show() {
  const reading = readingOf(seat);
  showGrid(grid, reading.grid ?? {});
  if (document.activeElement !== textArea) textArea.value = inputOf(seatField(seat)).value;
  if (document.activeElement !== slider) {
    slider.value = (100 * (reading.combos?.length ?? 0)) / ALL_COMBOS;
  }
  showSliderValue();
  error.textContent = reading.error ?? "";
  dialog.querySelector("[data-combo-count]").textContent = countText(seat);
  dialog.querySelector(".seat-notes").replaceChildren(...noteNodes(seat));
}

function showSliderValue() {
  dialog.querySelector("[data-top-value]").textContent = percent.format(slider.value / 100);
}

// Changes go one at a time, since each starts from the text that the one before it left.
function change(parameters) {
  const target = seat;
  const field = seatField(target);
  textArea.blur(); // a touch would leave it focused, and so out of step
  tableChanged(false);
  waiting++;
  changes = changes.then(async () => {
    const isOutdated = "top" in parameters && parameters.top !== slider.value;
    const reading = isOutdated ? readingOf(target) : await readText(field, parameters);
    waiting--;
    if (reading?.text !== undefined && !isOutdated) inputOf(field).value = reading.text;
    showError(field, reading?.error ?? "");
    showRange(target, reading ?? readingOf(target));
    if (!reading) error.textContent = dialog.dataset.offline;
    tableChanged(waiting === 0);
  });
}

paintable(grid, {
  brush: () => weight.value / 100,
  painted: (hands, share) => change({ paint: hands.join(" "), weight: Math.round(share * 100) }),
});

slider.addEventListener("input", () => {
  showSliderValue();
  change({ top: slider.value });
});
textArea.addEventListener("input", () => typeInto(seat, textArea.value.replace(/[\r\n]+/g, " ")));
dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  // A range of one hand is no range, and the button that opened the grid has gone with it.
  if (seat.dataset.kind !== "range") seat.querySelector("select").focus();
});
dialog.querySelector("[data-empty-range]").addEventListener("click", () => {
  slider.value = 0;
  change({ top: slider.value });
});

form.addEventListener("range-shown", ({ target }) => {
  if (dialog.open && target === seat && waiting === 0) show();
});
