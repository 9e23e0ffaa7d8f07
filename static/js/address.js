// Addresses are made here in the browser, which alone knows the name that the site is reached by.

// The parameters that say how a page is shown, as opposed to what it shows.
export function viewParameters() {
  const { classList } = document.documentElement;
  return [
    ...(classList.contains("projector") ? [["view", "projector"]] : []),
    ...(classList.contains("four-colours") ? [["deck", "four"]] : []),
  ];
}

// Commas and colons are legal in a query, and ranges are full of them.
export function addressOf(path, parameters) {
  const url = new URL(path, location.href);
  url.search = new URLSearchParams(parameters).toString().replace(/%2C/g, ",").replace(/%3A/g, ":");
  return url.href;
}

// Makes the language switch reopen what is on screen. `parameters` returns [name, value] pairs.
export function keepAcrossLanguages(parameters) {
  for (const link of document.querySelectorAll("[data-language-switch]")) {
    const update = () => (link.href = addressOf(link.pathname, [...parameters(), ...viewParameters()]));
    for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, update);
  }
}
