// Builds dist/. Everything is bundled, which halves the time to start and lets a bundle carry the harness as it is.
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';

const NODE = { platform: 'node', target: 'node20.19', logLevel: 'warning' } as const;

rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  ...NODE,
  entryPoints: {
    index: 'harness/index.ts',
    cli: 'harness/cli/start.ts',
    worker: 'harness/course/grading/worker.ts',
    platform: 'harness/platforms/main.ts',
  },
  outdir: 'dist',
  format: 'esm',
  bundle: true,
  splitting: true,
  metafile: true,
  alias: { 'string-width': './harness/cli/help-width.ts' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
chmodSync('dist/cli.js', 0o755);

cpSync('harness/platforms', 'dist/platforms', { recursive: true, filter: (path) => !path.endsWith('.ts') });
cpSync('harness/build/shims', 'dist/shims', { recursive: true, filter: (path) => !path.endsWith('.cts') });
await build({
  ...NODE,
  entryPoints: ['harness/build/shims/node-console.cts'],
  outfile: 'dist/shims/node-console.cjs',
  format: 'cjs',
  bundle: true,
});

await build({
  entryPoints: ['browser.ts', 'page.css', 'desk.css', 'similar.css'].map((name) => `harness/report/html/${name}`),
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'warning',
});

const parsers = ['web-tree-sitter', 'tree-sitter-c', 'tree-sitter-cpp', 'tree-sitter-java', 'tree-sitter-python'];
for (const name of parsers) cpSync(`node_modules/${name}/${name}.wasm`, `dist/grammars/${name}.wasm`);

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const licences = [...new Set([...bundled, ...parsers.map((name) => `node_modules/${name}`)])].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder.replace(/.*node_modules\//, '')}\n\n${readFileSync(join(folder, file), 'utf8')}`),
);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licences.join('\n\n'));

const fingerprint = createHash('sha256');
for (const file of readdirSync('dist', { recursive: true, encoding: 'utf8' }).sort()) {
  if (/\.\w+$/.test(file)) fingerprint.update(readFileSync(join('dist', file)));
}
writeFileSync('dist/fingerprint', fingerprint.digest('hex'));

if (process.argv.includes('--types')) {
  const flags = [
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--noCheck',
    '--rootDir',
    '.',
    '--outDir',
    'dist/types',
  ];
  await execa('tsc', flags, { preferLocal: true, stdio: 'inherit' });
}
