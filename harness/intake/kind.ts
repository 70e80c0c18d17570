const ARCHIVES = { zip: ['PK\x03\x04', 'PK\x05\x06'], gzip: ['\x1f\x8b'], compress: ['\x1f\x9d'] };

const OTHERS = {
  'a Word document': ['\xd0\xcf\x11\xe0'],
  'a rich text (RTF) document': ['{\\rtf'],
  'a PDF document': ['%PDF'],
  'a picture': ['\x89PNG', '\xff\xd8\xff'],
  'a compiled program': ['\x7fELF', 'MZ\x90', '\xca\xfe\xba\xbe', '\xcf\xfa\xed\xfe'],
  'a 7-Zip archive (use zip)': ['7z\xbc\xaf'],
  'a RAR archive (use zip)': ['Rar!'],
  'a bzip2 archive (use zip)': ['BZh9'],
  'an xz archive (use zip)': ['\xfd7zXZ'],
};

export type ArchiveKind = keyof typeof ARCHIVES | 'tar';
export type Kind = ArchiveKind | keyof typeof OTHERS | 'text';

/** What a file is, by its content. Students' file names say little. */
export function kindOf(bytes: Uint8Array): Kind {
  const head = Buffer.from(bytes.subarray(0, 4096)).toString('latin1');
  // A .docx is a zip too.
  if (head.startsWith('PK') && /^.{30}(\[Content_Types\]\.xml|_rels\/|word\/|docProps\/)/s.test(head))
    return 'a Word document';
  if (isTar(bytes)) return 'tar';
  const signatures = Object.entries({ ...ARCHIVES, ...OTHERS }) as [Kind, string[]][];
  return signatures.find(([, starts]) => starts.some((start) => head.startsWith(start)))?.[0] ?? 'text';
}

export const isArchive = (kind: Kind): kind is ArchiveKind => kind === 'tar' || kind in ARCHIVES;

/** An old tar has no signature, but every tar's first header has a checksum, counted with spaces in its own place. */
function isTar(bytes: Uint8Array): boolean {
  if (bytes.length < 512) return false;
  const stated = Number.parseInt(Buffer.from(bytes.subarray(148, 156)).toString('latin1'), 8);
  return stated === bytes.subarray(0, 512).reduce((total, byte, at) => total + (at >= 148 && at < 156 ? 32 : byte), 0);
}
