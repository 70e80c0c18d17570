/** A command that can be pasted into a shell, whatever its words hold. */
export function shellCommand(words: string[], platform = process.platform): string {
  const isPlain = (word: string) => (platform === 'win32' ? /^[\w./\\:=+-]+$/ : /^[\w./:=@%+,-]+$/).test(word);
  const quote = (word: string) => `'${word.replaceAll("'", platform === 'win32' ? "''" : "'\\''")}'`;
  return words.map((word) => (isPlain(word) ? word : quote(word))).join(' ');
}
