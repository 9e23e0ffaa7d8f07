// What every page does: announce results, and copy text.
import { announce } from "./announce.js";
import { copyFrom } from "./copy.js";

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const summary = target.querySelector("[data-announce]");
  if (summary) announce(summary.textContent);
});

// <button data-copy="id"> copies the text of the element with that id.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copyFrom(button, document.getElementById(button.dataset.copy).textContent);
});
