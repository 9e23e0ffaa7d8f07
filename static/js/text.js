// Fills the {placeholders} of a sentence that the server translated.
export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
