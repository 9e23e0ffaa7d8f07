// Cards for scripts, copied from {% deck_template %} so that there is one card component.
const deck = document.getElementById("deck").content;

export const DECK = [...deck.querySelectorAll("[data-card]")].map((card) => card.dataset.card);

export const cardNode = (code) => deck.querySelector(`[data-card="${code}"]`).cloneNode(true);

export const backNode = () => deck.querySelector(".back").cloneNode(true);

// "K♠", and "king of spades", in the page's language.
export const cardLabel = (code) => cardNode(code).dataset.label;
export const cardName = (code) => cardNode(code).getAttribute("aria-label");
