#!/usr/bin/env node
// The command. Node caches only the code that is loaded after its cache is switched on, so the rest is imported last.
import nodeModule from 'node:module';
import { join } from 'node:path';
import { cacheFolder, cachePath } from '../support/cache.js';

// Node has this from 22.8 on, and checks each entry itself. Its default folder is in /tmp, where others can write.
const { enableCompileCache } = nodeModule as { enableCompileCache?: (folder: string) => void };
const folder = enableCompileCache && cacheFolder();
if (folder) enableCompileCache(join(folder, cachePath('compiled')));

await import('./main.js');
