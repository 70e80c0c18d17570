/**
 * A report for a cell that the LMS reads as HTML. One line of ASCII survives any encoding, and no piece of it starts
 * a formula.
 */
export function htmlCell(text: string): string {
  const escaped = (symbols: string) => [...symbols].map((symbol) => `&#${symbol.codePointAt(0)};`).join('');
  const safe = text.replace(/[^\n -~]|[&<>"]/gu, escaped).replace(/(?<=[;,])[-=+@ ]*[-=+@]/g, escaped);
  return `<pre>${safe.trimEnd().replaceAll('\n', '<br>')}</pre>`;
}
