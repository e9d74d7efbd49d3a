/** One for each field of CharacterFacts, in its order. */
const traits = [
  /[\p{M}\p{Cf}\p{Emoji_Modifier}]/u,
  /\p{Nd}/u,
  /\p{Cc}/u,
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u,
  /[^\p{sc=Common}\p{sc=Inherited}\p{Cn}\p{Co}]/u,
];

/**
 * A bit for each trait that the character has.
 * @param {number} codePoint
 */
export function traitsOf(codePoint) {
  const character = String.fromCodePoint(codePoint);
  return traits.reduce((bits, trait, bit) => bits | (Number(trait.test(character)) << bit), 0);
}
