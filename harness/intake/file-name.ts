const NETID = '{netid}';
const CANVAS_SUFFIX = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.)/i;

export const needsNetid = (pattern: string): boolean => pattern.includes(NETID);

export const withoutCanvasSuffix = (name: string): string => name.replace(CANVAS_SUFFIX, '');

/** What stands in the netid's place in a file's name, given less its ending. */
export function netidIn(pattern: string, stem: string): string | undefined {
  const [before = '', after] = pattern
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .split(NETID);
  if (after === undefined || !stem.toLowerCase().startsWith(before) || !stem.toLowerCase().endsWith(after))
    return undefined;
  return stem.slice(before.length, stem.length - after.length) || undefined;
}

export const expectedName = (pattern: string, netid?: string): string =>
  pattern.replace(NETID, () => netid ?? '<netid>');

/** Where the netid is not known, any is accepted. So is the `-1` that Canvas adds to a name that it has seen before. */
export function matchesName(pattern: string, name: string, netid?: string, exactCase = false): boolean {
  const literal = (text: string) =>
    text.replace(/[^\p{L}\p{N}_-]/gu, (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`);
  const anyNetid = '[\\p{L}\\p{N}_-]+(?:\\.[\\p{L}\\p{N}_-]{2,})*';
  const source = pattern
    .split(NETID)
    .map(literal)
    .join(netid ? literal(netid) : anyNetid);
  const wanted = new RegExp(`^${source}$`, exactCase ? 'u' : 'iu');
  return wanted.test(name) || wanted.test(withoutCanvasSuffix(name));
}
