/** Safe as the text of an element or as a quoted attribute, in HTML and in XML. */
export function escapedForMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
