// The page that stands in for one that the server was too busy to give. It asks again by reloading.
import { MOST_RETRIES, pauseBeforeRetry, requestNotice } from "./request_notice.js";

const place = document.getElementById("refusal");
const reply = { status: 503, responseText: place.innerHTML };
const notice = requestNotice(place, { cancel, retry: () => location.reload() });
let pause;

// The count crosses a reload in the history entry, which leaves the address as it was.
const retries = history.state?.retries ?? 0;
history.replaceState(null, "");

function stop() {
  clearTimeout(pause);
  notice.failed(reply);
  place.querySelector("[data-dismiss]").remove(); // there is nothing behind it
}

function cancel() {
  stop();
  place.querySelector("[data-retry]").focus();
}

function retry() {
  history.replaceState({ retries: retries + 1 }, "");
  location.reload();
}

place.replaceChildren();
if (retries < MOST_RETRIES) {
  pause = setTimeout(retry, pauseBeforeRetry(place.dataset.retryAfter));
  notice.waiting(reply, retries + 1, MOST_RETRIES);
} else {
  stop();
}
