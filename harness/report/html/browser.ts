// The pages' one script. Without it they can still be read.
import { shellCommand } from '../../text/shell.js';
import { setUpDesk } from './desk-browser.js';
import { classAddress, recall, remember } from './tab-memory.js';

const all = <T extends HTMLElement>(selector: string, within: ParentNode = document): T[] => [
  ...within.querySelectorAll<T>(selector),
];

/** The class's folder as this machine knows it, so that a copied command works from anywhere. */
function classFolder(): string {
  if (location.protocol !== 'file:') return '.';
  return decodeURIComponent(classAddress().pathname).replace(/^\/(?=\w:)|\/$/g, '');
}

function setUpCommand(command: HTMLElement): void {
  const [code, button] = [command.querySelector('code'), command.querySelector('button')];
  if (!code || !button) return;
  const update = () => {
    const typed = all<HTMLInputElement>('input', command).flatMap(({ name, value }) =>
      value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value],
    );
    const words = [
      'samplerun',
      'override',
      classFolder(),
      ...(JSON.parse(command.dataset.words ?? '[]') as string[]),
      ...typed,
    ];
    code.textContent = shellCommand(words, navigator.userAgent.includes('Windows') ? 'win32' : 'linux');
    button.textContent = 'Copy';
  };
  update();
  command.addEventListener('input', update);
  button.addEventListener('click', async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent ?? '');
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Selected';
    }
  });
}

const PLAIN_LETTERS = [...'abcdefghijklmnopqrstuvwxyz', 'ae', 'oe'];
const isLike = new Intl.Collator('en', { sensitivity: 'base' }).compare;

/** An accent is no reason to miss a name. Nor is a stroke, as in Ø or Ł, which Unicode does not count as one. */
const plain = (text: string): string =>
  text
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(
      /(?![a-z])\p{Script=Latin}/gu,
      (letter) => PLAIN_LETTERS.find((one) => isLike(one, letter) === 0) ?? letter,
    );

function setUpTable(table: HTMLTableElement, search: HTMLInputElement, count: HTMLElement): void {
  const rows = all<HTMLTableRowElement>('tbody tr', table);
  const texts = rows.map((row) => plain(row.dataset.who ?? ''));
  const compare = new Intl.Collator(undefined, { numeric: true }).compare;
  const headers = all<HTMLTableCellElement>('thead th', table);
  // The tab keeps the sort. The search is kept with this page's place in the history, so that only Back brings it back.
  const view: { column?: number; sign?: number; words?: string } = {
    ...recall<object>('sort'),
    words: history.state?.words,
  };
  function sort(): void {
    const { column = -1, sign = 1 } = view;
    const header = headers[column];
    if (!header) return;
    for (const other of headers) other.removeAttribute('aria-sort');
    header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const keyed = rows.map((row) => ({ row, text: row.cells[column]?.textContent ?? '' }));
    const value = (text: string) => (text === '' ? -1 : Number.parseFloat(text));
    const isNumeric = header.classList.contains('number');
    keyed.sort((a, b) => sign * (isNumeric ? value(a.text) - value(b.text) : compare(a.text, b.text)));
    // Taking the rows out all at once is far quicker than moving them one by one.
    table.tBodies[0]?.replaceChildren();
    table.tBodies[0]?.append(...keyed.map(({ row }) => row));
    remember('sort', { column, sign });
    remember(
      'order',
      keyed.flatMap(({ row }) => row.dataset.id ?? []),
    );
  }
  function filter(): void {
    const words = plain(view.words ?? '').split(/[\s,]+/);
    rows.forEach((row, at) => {
      row.hidden = !words.every((word) => texts[at]?.includes(word));
    });
    count.textContent = view.words ? `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length} shown` : '';
  }
  const change = (more: typeof view, show: () => void) => {
    history.replaceState(Object.assign(view, more), '');
    show();
  };
  for (const [column, header] of headers.entries()) {
    header.addEventListener('click', () =>
      change({ column, sign: view.column === column && view.sign === 1 ? -1 : 1 }, sort),
    );
  }
  search.addEventListener('input', () => change({ words: search.value }, filter));
  search.value = view.words ?? '';
  sort();
  filter();
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    search.focus();
  });
}

function openLinkedDetails(): void {
  const details = document.getElementById(decodeURIComponent(location.hash.slice(1)))?.closest('details');
  if (details) details.open = true;
}

all('div.command').forEach(setUpCommand);
all('#desk').forEach(setUpDesk);
const [[table], [search], [count]] = [
  all<HTMLTableElement>('#students table'),
  all<HTMLInputElement>('#search'),
  all('#shown'),
];
if (table && search && count) setUpTable(table, search, count);
addEventListener('hashchange', openLinkedDetails);
openLinkedDetails();
