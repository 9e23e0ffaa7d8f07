// Shows why a request failed at the top of the place where its answer should have gone.
// `kind` is "offline" or an HTTP status.
export function showFailure(place, kind) {
  const messages = document.getElementById("request-failures").content;
  const message =
    messages.querySelector(`[data-failure="${kind}"]`) ??
    messages.querySelector('[data-failure="other"]');
  place.querySelector("[data-failure]")?.remove();
  place.prepend(message.cloneNode(true));
}
