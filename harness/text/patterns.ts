/** One pattern that finds what any of these does. Their flags are dropped. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));
