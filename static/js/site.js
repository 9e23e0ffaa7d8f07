// What every page does: say when a request fails, announce results, and copy text.
import { announce } from "./announce.js";
import { copyFrom } from "./copy.js";
import { showFailure } from "./failures.js";

// htmx logs an error even for a request that we cancel, unless told that there is none. Real
// failures are shown on the page.
document.addEventListener("htmx:beforeSend", ({ detail }) => (detail.error = null));
document.addEventListener("htmx:sendError", ({ detail }) => showFailure(detail.target, "offline"));
document.addEventListener("htmx:responseError", ({ detail }) =>
  showFailure(detail.target, detail.xhr.status),
);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const summary = target.querySelector("[data-announce]");
  if (summary) announce(summary.textContent);
});

// <button data-copy="id"> copies the text of the element with that id.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copyFrom(button, document.getElementById(button.dataset.copy).textContent);
});
