import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../intake/language.js';
import type { Place } from '../model/result.js';
import { javaArrayAccesses, writesPastPointers, writesToCollections } from './indexing.js';
import { withTree } from './syntax.js';

const ARRAY_NODES = {
  c: ['array_declarator', 'abstract_array_declarator'],
  cpp: ['array_declarator', 'abstract_array_declarator', 'new_declarator'],
  java: ['dimensions', 'array_creation_expression', 'spread_parameter'],
};
const ALLOCATOR = /^(std::)?_?(malloc|calloc|realloc|alloca|strn?dup|wcsdup)$/;
const STANDARD_ARRAY = /^(array|valarray|to_array)$/;

export type Parsed = keyof typeof ARRAY_NODES;

export const canParse = (language: string): language is Parsed => language in ARRAY_NODES;

/** Where the source makes or uses an array. A part that does not parse is passed over, and is never a finding. */
export async function findArrays(source: SourceFile, language: Parsed, collections: boolean): Promise<Place[]> {
  const found = await withTree(source.text, language, (root) => ({
    // C++ in a .c file is the one thing that the C grammar stumbles over.
    isCpp: language === 'c' && root.hasError && /\b(namespace|std::|new\s+\w+\s*\[)/.test(source.text),
    made: arraysMade(root, language).map(lineOf),
    used: (language === 'java' ? javaArrayAccesses(root) : writesPastPointers(root, language)).map(lineOf),
    written: collections ? writesToCollections(root).map(lineOf) : [],
    macros: language === 'java' ? [] : usedMacros(root),
  }));
  if (!found) return [];
  if (found.isCpp) return findArrays(source, 'cpp', collections);
  const { made, used, written, macros } = found;
  for (const { line, body } of macros) {
    if (await makesArray(body, language)) made.push(line);
  }
  // The line that makes an array says more than the many that use it.
  const lines = new Set([...(made.length > 0 ? made : used), ...written]);
  return [...lines].sort((a, b) => a - b).map((line) => ({ file: source.path, line }));
}

const lineOf = (node: Node): number => node.startPosition.row + 1;

const arraysMade = (root: Node, language: Parsed): Node[] => [
  ...root.descendantsOfType(ARRAY_NODES[language]).filter((node) => !isParameterOfMain(node)),
  ...(language === 'java' ? [] : allocations(root)),
  ...(language === 'cpp' ? standardArrays(root) : []),
];

/** A macro is used if its name stands anywhere but in its definition. */
function usedMacros(root: Node): { line: number; body: string }[] {
  const words = root.text.split(/\W+/);
  return root.descendantsOfType(['preproc_def', 'preproc_function_def']).flatMap((macro) => {
    const name = macro.childForFieldName('name')?.text ?? '';
    const body = macro.childForFieldName('value')?.text ?? '';
    return words.indexOf(name) < words.lastIndexOf(name) ? { line: lineOf(macro), body } : [];
  });
}

/** The grammar leaves a macro's body as text, so it is parsed as the body of a function. */
const makesArray = (body: string, language: Parsed) =>
  withTree(`void macro() { ${body}\n; }`, language, (root) => !root.hasError && arraysMade(root, language).length > 0);

function isParameterOfMain(node: Node): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (above.type === 'parameter_list' || above.type === 'formal_parameters') {
      return /^(_t)?main$/.test(above.previousNamedSibling?.text ?? '');
    }
  }
  // With no return type, "main(int argc, char *argv[])" does not parse as a function.
  return /^argv\b/.test(node.text);
}

/** Room for one value, as in `malloc(sizeof(struct Board))`, is no array. */
const allocations = (root: Node): Node[] =>
  root.descendantsOfType('call_expression').filter((call) => {
    const name = call.childForFieldName('function')?.text ?? '';
    const sizes = call.childForFieldName('arguments')?.namedChildren ?? [];
    const isOne = (size: Node) =>
      size.text === '1' || (size.type === 'sizeof_expression' && !/\)\s*\*/.test(size.text));
    return ALLOCATOR.test(name) && !sizes.every(isOne);
  });

/** A program may have a type or a variable of its own that is called `array`. */
function standardArrays(root: Node): Node[] {
  const isDefinedHere = root
    .descendantsOfType(['struct_specifier', 'class_specifier', 'type_definition', 'alias_declaration'])
    .some((type) => (type.childForFieldName('name') ?? type.childForFieldName('declarator'))?.text === 'array');
  return root.descendantsOfType(['type_identifier', 'identifier']).filter((name) => {
    if (!STANDARD_ARRAY.test(name.text)) return false;
    const isInStd = /^std\s*::/.test(name.parent?.text ?? '');
    const isTemplate = name.parent?.type === 'template_type' || name.parent?.type === 'template_function';
    return isInStd || isTemplate || (name.type === 'type_identifier' && !isDefinedHere);
  });
}
