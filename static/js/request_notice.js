// Says that a request is under way, is waiting or has failed. The words are in components/requests.html.
import { fill } from "./text.js";

export const MOST_RETRIES = 4;
const LONGEST_PAUSE_S = 30;

// In milliseconds. A class that was refused together must not come back together.
export const pauseBeforeRetry = (retryAfter) =>
  Math.min(Number(retryAfter) || 1, LONGEST_PAUSE_S) * 1000 * (1 + Math.random() / 2);

const { content, dataset: words } = document.getElementById("request-notice");

// The server's own refusal, or else the usual cause of such a failure.
function causeOf({ status, responseText }) {
  const reply = new DOMParser().parseFromString(responseText, "text/html");
  const usual = { 0: words.offline, 413: words.tooLarge, 503: words.busy }[status] ?? words.other;
  return reply.querySelector(".notice.error")?.textContent.trim() || usual;
}

export function requestNotice(place, { cancel, retry }) {
  let shown = null;

  function clear() {
    const hadFocus = shown?.contains(document.activeElement);
    shown?.remove();
    shown = null;
    if (hadFocus) [...document.querySelectorAll("main .primary")].find((each) => each.offsetParent)?.focus();
  }

  function show(kind, text) {
    clear();
    shown = content.querySelector(`[data-request="${kind}"]`).cloneNode(true);
    if (text) shown.querySelector("[data-words]").textContent = text;
    shown.querySelector("[data-cancel]")?.addEventListener("click", cancel);
    shown.querySelector("[data-retry]")?.addEventListener("click", retry);
    shown.querySelector("[data-dismiss]")?.addEventListener("click", clear);
    place.prepend(shown);
  }

  return {
    clear,
    busy: () => show("busy"),
    waiting: (xhr, attempt, most) => show("waiting", `${causeOf(xhr)} ${fill(words.waiting, { attempt, most })}`),
    failed: (xhr) => show("failed", causeOf(xhr)),
  };
}
