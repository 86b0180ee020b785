/**
 * Applies styles that came inside a part's script, after the page's own. As a file of their own they could fail
 * while the script arrived, and Vite would not ask for that file again.
 */
export function adoptStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
