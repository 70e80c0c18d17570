// Makes a program tell when it first comes to some of its lines.
import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../intake/language.js';
import { type Grammar, hasGrammar, withTree } from './syntax.js';

export interface Probe {
  line: number;
  /** Printable ASCII without quotes, backslashes or %. It is printed inside a control sequence that no terminal shows. */
  name: string;
}

export const markOf = (name: string): string => `\x1b_${name}\x1b\\`;

const BLOCKS = ['compound_statement', 'block', 'constructor_body', 'module'];
const CASES = ['case_statement', 'switch_block_statement_group'];

function statementFor(name: string, language: Grammar): string {
  const mark = `"\\033_${name}\\033\\\\"`;
  if (language === 'python')
    return `globals().setdefault("${name}", 0) or globals().update({"${name}": 1}) or print(end=${mark})`;
  if (language === 'java') return `if (System.setProperty("${name}", "") == null) System.out.print(${mark});`;
  return `{ static int samplerun_was_here; if (!samplerun_was_here) __builtin_printf(${mark}); samplerun_was_here = 1; }`;
}

interface Insertion {
  at: number;
  text: string;
}

/** The source's text with the probes in it. A line that lies in no statement gets none. */
export async function withProbes({ text, language }: SourceFile, probes: Probe[]): Promise<string> {
  if (!hasGrammar(language) || probes.length === 0) return text;
  const insertions = await withTree(text, language, (root) =>
    probes.flatMap(({ line, name }) => {
      const insert = language === 'python' ? onALineAbove : inBraces;
      return insert(nodesOn(root, line - 1), line - 1, statementFor(name, language), text);
    }),
  );
  return (insertions ?? [])
    .sort((a, b) => b.at - a.at)
    .reduce((whole, { at, text: added }) => whole.slice(0, at) + added + whole.slice(at), text);
}

/** All that lie on this row, wholly or in part, each before its own parts. */
const nodesOn = (node: Node, row: number): Node[] =>
  node.namedChildren.flatMap((child) =>
    child && child.startPosition.row <= row && row <= child.endPosition.row ? [child, ...nodesOn(child, row)] : [],
  );

const isInBlock = ({ parent }: Node): boolean => [...BLOCKS, ...CASES].includes(parent?.type ?? '');

function inBraces(nodes: Node[], row: number, probe: string): Insertion[] {
  const isStatement = (node: Node) =>
    ![...BLOCKS, ...CASES].includes(node.type) &&
    (node.type.endsWith('_statement') || (isInBlock(node) && /declaration$|^switch_expression$/.test(node.type)));
  const statements = nodes.filter(isStatement);
  const starting = statements.find(({ startPosition }) => startPosition.row === row);
  const innermost = starting ?? statements.at(-1);
  if (!innermost) {
    // A function that ends without its value is warned of at its closing brace.
    const body = nodes.find(({ type, endPosition }) => BLOCKS.includes(type) && endPosition.row === row);
    return body ? [{ at: body.endIndex - 1, text: probe }] : [];
  }
  if (isInBlock(innermost)) return [{ at: innermost.startIndex, text: probe }];
  return [
    { at: innermost.startIndex, text: `{${probe}` },
    { at: innermost.endIndex, text: '}' },
  ];
}

function onALineAbove(nodes: Node[], _row: number, probe: string, text: string): Insertion[] {
  const indentOf = ({ startIndex }: Node) => text.slice(text.lastIndexOf('\n', startIndex) + 1, startIndex);
  const statement = nodes.findLast(
    (node) => isInBlock(node) && node.type !== 'comment' && indentOf(node).trim() === '',
  );
  return statement ? [{ at: statement.startIndex, text: `${probe}\n${indentOf(statement)}` }] : [];
}
