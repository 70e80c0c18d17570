/**
 * The build gives this to yargs in place of `string-width`, which loads Unicode's tables of emoji at the start of every
 * command. yargs measures only our own help text, in which each character takes one column.
 */
export default (text: string): number => text.length;
