import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { Header } from 'tar';

export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

export function tar(files, fields = {}) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const header = new Header({ path, size: Buffer.byteLength(content), type: 'File', mode: 0o644, ...fields });
    header.encode();
    return [header.block, Buffer.from(content), Buffer.alloc(-Buffer.byteLength(content) & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
