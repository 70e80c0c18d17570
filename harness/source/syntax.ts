import { Language, type Node, Parser } from 'web-tree-sitter';
import { builtFile } from '../package.js';

const GRAMMARS = ['c', 'cpp', 'java', 'python'] as const;
export type Grammar = (typeof GRAMMARS)[number];

export const hasGrammar = (language: string): language is Grammar => GRAMMARS.some((one) => one === language);

let ready: Promise<void> | undefined;
const grammars = new Map<Grammar, Promise<Language>>();

async function loadGrammar(language: Grammar): Promise<Language> {
  ready ??= Parser.init({ locateFile: (name: string) => builtFile('grammars', name) });
  await ready;
  return Language.load(builtFile('grammars', `tree-sitter-${language}.wasm`));
}

/** Lends out the syntax tree of a text. A part that does not parse is in it as an error. */
export async function withTree<T>(text: string, language: Grammar, use: (root: Node) => T): Promise<T | undefined> {
  const grammar = grammars.get(language) ?? loadGrammar(language);
  grammars.set(language, grammar);
  const loaded = await grammar;
  const parser = new Parser().setLanguage(loaded);
  const tree = parser.parse(text);
  try {
    return tree ? use(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
    parser.delete();
  }
}
