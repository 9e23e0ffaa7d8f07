// The projector view and its keys. A page opts in with components/projector_controls.html.
import { addressOf, viewParameters } from "./address.js";

const root = document.documentElement;

export const isProjecting = () => root.classList.contains("projector");

function show(className, on) {
  root.classList.toggle(className, on);
  const others = [...new URLSearchParams(location.search)].filter(
    ([name]) => name !== "view" && name !== "deck",
  );
  history.replaceState(null, "", addressOf(location.pathname, [...others, ...viewParameters()]));
  document.dispatchEvent(new Event("view-changed"));
}

function project(on) {
  show("projector", on);
  scrollTo(0, 0);
  // On the main action, so that Enter does not undo the switch.
  document.querySelector(on ? "main .primary" : '[data-projector="on"]').focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-projector]");
  if (!link) return;
  event.preventDefault();
  project(link.dataset.projector === "on");
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-four-colours]")) show("four-colours", target.checked);
});

// In the projector view a key presses the first usable control whose data-keys names it:
// <button data-keys="n PageDown">.
document.addEventListener("keydown", (event) => {
  if (!isProjecting() || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const typing = key.length === 1 && event.target.matches("input[type=text], textarea");
  if (typing || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const controls = [...document.querySelectorAll("[data-keys]")].filter((control) =>
    control.dataset.keys.split(" ").includes(key),
  );
  if (controls.length === 0) return;
  event.preventDefault();
  if (!event.repeat) controls.find((control) => !control.disabled && control.offsetParent)?.click();
});
