/** `[..]` stands for any text within the line. */
export function matchesWithWildcards(pattern: string, line: string): boolean {
  if (!pattern.includes('[..]')) return pattern === line;
  const [first = '', ...rest] = pattern.split('[..]');
  const last = rest.pop() ?? '';
  if (!line.startsWith(first)) return false;
  let from = first.length;
  for (const part of rest) {
    const at = line.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return line.slice(from).endsWith(last);
}
