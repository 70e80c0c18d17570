import { readFileSync, statSync } from 'node:fs';
import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { SamplerunError } from '../errors.js';
import { harnessFingerprint } from '../package.js';
import { cachedWorkSync, cachePath } from '../support/cache.js';
import { readText } from '../text/encoding.js';
import { suggest } from '../text/words.js';

const MAX_BYTES = 1024 * 1024;
const MAX_ALIASES = 2000;
const MAX_ERRORS_SHOWN = 5;

export type KeyPath = PropertyKey[];

export interface YamlFile<T> {
  value: T;
  document(): Document;
  /** An error that names the file, and the line on which `path` stands. */
  errorAt(path: KeyPath, message: string): SamplerunError;
}

export const readYaml = <T>(
  file: string,
  schema: z.ZodType<T>,
  options?: { isCached?: boolean; maxBytes?: number },
): YamlFile<T> => checked(readUnchecked(file, options), schema);

/** Every scalar is read as the text that was written, so that a typed `007`, `no` or `1.50` stays what it is. */
export function readUnchecked(file: string, { isCached = false, maxBytes = MAX_BYTES } = {}): YamlFile<unknown> {
  if (statSync(file).size > maxBytes)
    throw new SamplerunError(`${file}: a YAML file may hold at most ${maxBytes / MAX_BYTES} MB.`);
  const text = readText(readFileSync(file)).replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  let parsedText: ReturnType<typeof parse> | undefined;
  const syntaxTree = () => (parsedText ??= parse(file, text));
  const errorAt = (path: KeyPath, message: string) => {
    const { document, at } = syntaxTree();
    return new SamplerunError(`${at(offsetOf(document, path))}: ${message}`);
  };
  const read = () => toData(syntaxTree().document, errorAt);
  // Parsing an assignment's YAML anew would be a seventh of a whole check.
  const data = isCached ? cachedWorkSync(cachePath('yaml', harnessFingerprint(), text), read) : read();
  return { value: data, document: () => syntaxTree().document, errorAt };
}

export function checked<T>({ value, document, errorAt }: YamlFile<unknown>, schema: z.ZodType<T>): YamlFile<T> {
  const parsed = schema.safeParse(value, { reportInput: true, jitless: true });
  if (parsed.success) return { value: parsed.data, document, errorAt };
  const issues = parsed.error.issues.flatMap((issue) => innermost(issue, []));
  // A misspelt key also leaves a key missing. The misspelling is the cause.
  const misspelt = issues.filter((issue) => issue.code === 'unrecognized_keys');
  const lines = (misspelt.length > 0 ? misspelt : issues).slice(0, MAX_ERRORS_SHOWN).map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path;
    return errorAt(path, explain(issue)).message;
  });
  throw new SamplerunError(lines.join('\n'));
}

/** A document that `readUnchecked` reads back as this very value. */
export function documentOf(value: unknown): Document {
  const document = new Document(value, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document;
}

function parse(file: string, text: string) {
  const lineCounter = new LineCounter();
  // The library's own check of the keys takes the square of their number, and so does resolving aliases.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, schema: 'failsafe', uniqueKeys: false });
  const at = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}`;
  const [syntax] = document.errors;
  if (syntax) {
    const advice = 'Check the indentation, and put text that holds ": " or starts with a symbol in quotes.';
    throw new SamplerunError(`${at(syntax.pos[0])}: this is not valid YAML: ${syntax.message}. ${advice}`);
  }
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases <= MAX_ALIASES) return;
      throw new SamplerunError(
        `${at(range?.[0])}: a YAML file may use at most ${MAX_ALIASES} aliases. Write some out.`,
      );
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((item) => item.key).filter(isScalar)) {
        if (seen.has(key.value))
          throw new SamplerunError(`${at(key.range?.[0])}: "${key.value}" is here twice. Remove one.`);
        seen.add(key.value);
      }
    },
  });
  return { document, at };
}

function toData(document: Document, errorAt: YamlFile<unknown>['errorAt']): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw errorAt([], `${(error as Error).message}. Write the values out in place of the aliases.`);
  }
}

function offsetOf(document: Document, path: KeyPath): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** Of a union's branches, the one meant is the one whose type fits. */
function innermost(issue: z.core.$ZodIssue, above: KeyPath): z.core.$ZodIssue[] {
  const path = [...above, ...issue.path];
  const fits = (branch: z.core.$ZodIssue[]) => !branch.some((one) => one.code === 'invalid_type' && !one.path.length);
  const meant = issue.code === 'invalid_union' ? (issue.errors.find(fits) ?? issue.errors[0]) : undefined;
  return meant ? meant.flatMap((inner) => innermost(inner, path)) : [{ ...issue, path }];
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

function explain(issue: z.core.$ZodIssue): string {
  const key = issue.path.findLast((part) => typeof part === 'string');
  const subject = key ? `"${key}"` : 'the file';
  if (issue.code === 'unrecognized_keys') return issue.message;
  if (issue.code === 'invalid_union' && 'options' in issue && key) {
    const given = (issue.input as Record<string, unknown>)[key];
    const wrong = given === undefined ? `${subject} is missing.` : `${subject} cannot be "${given}".`;
    return `${wrong} ${suggest(String(given ?? ''), (issue.options ?? []).map(String))}`;
  }
  if (issue.code === 'invalid_value') {
    const wrong = issue.input === undefined ? 'is missing' : `cannot be ${JSON.stringify(issue.input)}`;
    return `${subject} ${wrong}. ${suggest(String(issue.input ?? ''), issue.values.map(String))}`;
  }
  if (issue.code !== 'invalid_type') return `${subject}: ${issue.message}`;
  const expected = TYPE_NAMES[issue.expected] ?? issue.expected;
  if (issue.input === undefined) return `${subject} is missing. Expected ${expected}.`;
  return `${subject}: expected ${expected}, found ${JSON.stringify(issue.input).slice(0, 60)}.`;
}
