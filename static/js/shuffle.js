// Drawing without bias. `randomWord` gives a whole number from 0 to 2³² - 1.
const WORDS = 2 ** 32;

const cryptoWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

// Words past the last whole multiple of the limit would favour low indices, so they are redrawn.
export function indexBelow(limit, randomWord = cryptoWord) {
  const usable = WORDS - (WORDS % limit);
  let word = randomWord();
  while (word >= usable) word = randomWord();
  return word % limit;
}

// Fisher-Yates: each place takes a card from the part that is not yet shuffled.
export function shuffled(cards, randomWord = cryptoWord) {
  const deck = [...cards];
  for (let place = 0; place < deck.length - 1; place++) {
    const chosen = place + indexBelow(deck.length - place, randomWord);
    [deck[place], deck[chosen]] = [deck[chosen], deck[place]];
  }
  return deck;
}

export function draw(cards, count, replacement, randomWord = cryptoWord) {
  if (!replacement) return shuffled(cards, randomWord).slice(0, count);
  return Array.from({ length: count }, () => cards[indexBelow(cards.length, randomWord)]);
}
