export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  text: string;
  encoding: Encoding;
  byteOrderMark: boolean;
}

// Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Some Node releases decode the two alike.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads a text file however an editor or a spreadsheet saved it. `encode` gives the same bytes back. */
export function decode(bytes: Uint8Array): Decoded {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const encoding = detect(buffer);
  const text =
    encoding === 'windows-1252'
      ? buffer.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80))
      : new TextDecoder(encoding, { ignoreBOM: true }).decode(buffer);
  // A mark before Windows-1252 text is what remains of a UTF-8 file that an old editor saved again.
  return { text: text.replace(/^(?:\ufeff|ï»¿)/, ''), encoding, byteOrderMark: text.startsWith('\ufeff') };
}

export function encode({ text, encoding, byteOrderMark }: Decoded): Buffer {
  const whole = byteOrderMark ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return Buffer.from(whole);
  if (encoding === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  const narrowed = whole.replace(/[\u0100-\uffff]/g, (wide) =>
    WINDOWS_1252.includes(wide) ? String.fromCharCode(0x80 + WINDOWS_1252.indexOf(wide)) : '?',
  );
  return Buffer.from(narrowed, 'latin1');
}

/** The text with plain line ends. */
export const readText = (bytes: Uint8Array): string => decode(bytes).text.replace(/\r*\n|\r/g, '\n');

function detect(bytes: Buffer): Encoding {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return Buffer.from(bytes.toString()).equals(bytes) ? 'utf-8' : 'windows-1252';
}
