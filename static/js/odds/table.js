// The parts of the form that every module of the odds page needs.
export const form = document.getElementById("table");
export const results = document.getElementById("results");
export const boardField = form.querySelector(".board [data-card-field]");
export const deadField = form.querySelector(".dead [data-card-field]");

export const allSeats = () => [...form.querySelectorAll(".seat")];
export const seatField = (seat) => seat.querySelector("[data-card-field]");
export const shownResult = () => results.querySelector(".result");

// Says that the question is no longer the one answered. It is `settled` unless text is half typed.
export function tableChanged(settled = true) {
  form.dispatchEvent(new CustomEvent("table-changed", { detail: { settled } }));
}

export function calculate() {
  form.requestSubmit();
}
