// In the projector view a key presses the first usable control whose data-keys names it:
// <button data-keys="n PageDown">.

const TEXT_FIELDS = "input[type=text], input[type=number], textarea";

// The names of a key press. On an AZERTY keyboard the top row gives its digits only with Shift.
export function keyNames({ key, code }) {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return [key.length === 1 ? key.toLowerCase() : key, ...(digit ? [digit] : [])];
}

export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

document.addEventListener("keydown", (event) => {
  if (!document.documentElement.classList.contains("projector") || hasModifier(event)) return;
  // A list keeps the focus after a choice with the mouse, and must not then take the letters.
  const fields = /\d/.test(event.key) ? `${TEXT_FIELDS}, select` : TEXT_FIELDS;
  const typing = event.key.length === 1 && event.target.matches(fields);
  if (typing || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const names = keyNames(event);
  const controls = [...document.querySelectorAll("[data-keys]")].filter((control) =>
    control.dataset.keys.split(" ").some((name) => names.includes(name)),
  );
  if (controls.length === 0) return;
  event.preventDefault();
  if (!event.repeat) controls.find((control) => !control.disabled && control.offsetParent)?.click();
});
