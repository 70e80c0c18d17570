import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../intake/language.js';
import { hasGrammar, withTree } from './syntax.js';

/** A function, a method or a constructor in C, C++ or Java. */
export interface Signature {
  name: string;
  /** All before its body, on one line. */
  head: string;
  hasBody: boolean;
}

const WHOLES = ['function_definition', 'declaration', 'field_declaration', 'parameter_declaration'];

export async function signaturesIn({ text, language, path }: SourceFile): Promise<Signature[]> {
  // A .h file may hold either language, and the grammar of C++ reads both.
  const grammar = /\.h$/i.test(path) ? 'cpp' : language;
  if (!hasGrammar(grammar)) return [];
  return (await withTree(text, grammar, language === 'java' ? inJava : inC)) ?? [];
}

const inJava = (root: Node): Signature[] =>
  root
    .descendantsOfType(['method_declaration', 'constructor_declaration'])
    .flatMap((whole) => signatureOf(whole, whole.childForFieldName('name')));

const inC = (root: Node): Signature[] =>
  root.descendantsOfType('function_declarator').flatMap((declarator) => {
    let whole = declarator.parent;
    while (whole && !WHOLES.includes(whole.type)) whole = whole.parent;
    return whole ? signatureOf(whole, declarator.childForFieldName('declarator')) : [];
  });

function signatureOf(whole: Node, named: Node | null): Signature[] {
  // What ends in a bracket is a pointer to a function.
  const [name] = /[\p{L}\p{N}_$]+$/u.exec(named?.text ?? '') ?? [];
  const body = whole.childForFieldName('body');
  const head = whole.text
    .slice(0, body ? body.startIndex - whole.startIndex : undefined)
    .replace(/\/\/.*|\/\*[\s\S]*?\*\/|;$/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return name ? [{ name, head, hasBody: body !== null }] : [];
}
