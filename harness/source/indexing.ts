// An array can be made in endless ways, by any macro or library call, but it is used in few: by position.
import type { Node } from 'web-tree-sitter';

const COLLECTION =
  /\b(\w*List|\w*Map|Hashtable|Vector|StringBuilder|StringBuffer|BitSet|vector|deque|string|bitset|(unordered_)?map)\b/;
/** Methods that write by position, with the number of arguments that shows it. */
const WRITERS: Record<string, number> = {
  set: 2,
  add: 2,
  put: 2,
  setCharAt: 2,
  setElementAt: 2,
  insert: 2,
  replace: 3,
};

/** In Java, only an array takes brackets. */
export function javaArrayAccesses(root: Node): Node[] {
  const namesInMain = root
    .descendantsOfType('method_declaration')
    .filter((method) => method.childForFieldName('name')?.text === 'main')
    .flatMap((main) => main.childForFieldName('parameters')?.descendantsOfType('identifier') ?? [])
    .map(({ text }) => text);
  return root
    .descendantsOfType('array_access')
    .filter((access) => !namesInMain.includes(access.childForFieldName('array')?.text ?? ''));
}

/**
 * Writes such as `b[i] = c` and `*(b + i) = c`. Reading is left out, since a program may read a string that it did not
 * make. In C++, classes take brackets too, so only what is declared as a pointer counts.
 */
export function writesPastPointers(root: Node, language: 'c' | 'cpp'): Node[] {
  const pointers = root.descendantsOfType('pointer_declarator').map((one) => one.childForFieldName('declarator')?.text);
  return writtenIn(root).filter((target) => {
    const base = baseOf(target);
    const name = (base?.childForFieldName('field') ?? base)?.text;
    return name && !/^argv\b/.test(name) && (language === 'c' || pointers.includes(name));
  });
}

export function writesToCollections(root: Node): Node[] {
  const declarations = root.descendantsOfType([
    'local_variable_declaration',
    'field_declaration',
    'formal_parameter',
    'declaration',
  ]);
  const names = declarations
    .filter((declaration) => COLLECTION.test(declaration.text.replace(/[("][\s\S]*/, '')))
    .flatMap((declaration) => declaration.descendantsOfType('identifier').map(({ text }) => text));
  const isCollection = (node: Node | null) => names.includes(/^(?:this\.)?(\w+)/.exec(node?.text ?? '')?.[1] ?? '');
  const calls = root.descendantsOfType('method_invocation').filter((call) => {
    const count = call.childForFieldName('arguments')?.namedChildCount;
    return (
      WRITERS[call.childForFieldName('name')?.text ?? ''] === count && isCollection(call.childForFieldName('object'))
    );
  });
  return [...calls, ...writtenIn(root).filter((target) => /[\])]$/.test(target.text) && isCollection(target))];
}

/** What is assigned to, or stepped with ++ or --. */
const writtenIn = (root: Node): Node[] =>
  root
    .descendantsOfType(['assignment_expression', 'update_expression'])
    .flatMap((write) => write.firstNamedChild ?? []);

/** The `b` of `b[i]` or `*(b + i)`. There is none for `b[0]`, which is one way to write `*b`. */
function baseOf(target: Node): Node | null {
  const operand = target.childForFieldName('argument');
  if (target.type === 'subscript_expression') return /\[\s*0\s*\]$/.test(target.text) ? null : operand;
  const sum = target.type === 'pointer_expression' ? operand?.firstNamedChild : null;
  return sum?.type === 'binary_expression' ? sum.childForFieldName('left') : null;
}
