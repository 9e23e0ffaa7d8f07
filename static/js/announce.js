// Tells screen readers. A new node each time, so that the same words are spoken again.
export function announce(text) {
  const words = document.createElement("span");
  words.textContent = text.trim().replace(/[ \n]+/g, " ");
  document.getElementById("announcer").replaceChildren(words);
}
