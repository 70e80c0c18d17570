// The part of the pages' script that `samplerun review` needs: it sends decisions, and presses what a key names.
import { keepTyped, setUpDrafts, type Typed } from './drafts-browser.js';
import { recall, remember, studentsAfter } from './tab-memory.js';

const MOVES_UNFOLDED = 4;

/** The server's answer to a decision. */
interface Outcome {
  said: string;
  moves: string[];
  overruled: string[];
  id?: string;
}

/** A decision that was made in this tab, with the page that it was made on. */
interface Undoable {
  id: string;
  page: string;
  typed?: Typed;
}

const student = document.querySelector<HTMLElement>('[data-student]')?.dataset.student ?? '';
const pageOf = (id: string) => `${encodeURIComponent(id)}.html`;

// Until the next page is there, a second key would decide about what is no longer shown.
let isBusy = false;

export function setUpDesk(desk: HTMLElement): void {
  showOutcome(recall<Outcome>('outcome'));
  remember('outcome', undefined);
  // A page that Back brings from the browser's memory shows the decisions of then.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  setUpDrafts();
  setUpDeciding(desk.dataset.root ?? '');
  setUpUndo(desk.dataset.root ?? '');
  setUpKeys();
  setUpLineChoice();
  const [next, link] = [studentsAfter(student)?.[0], desk.querySelector('[aria-keyshortcuts="j"]')];
  if (next) link?.setAttribute('href', pageOf(next));
}

function element(tag: string, style: string, ...content: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className: style });
  made.append(...content);
  return made;
}

const say = (...parts: HTMLElement[]) => document.querySelector('#said')?.replaceChildren(...parts);

function showOutcome(outcome: Outcome | undefined): void {
  if (!outcome) return;
  const { said, moves, overruled } = outcome;
  const lines = (moves.length > 0 ? moves : ['No score moved.']).map((move) => element('p', '', move));
  const fold = () => element('details', '', element('summary', '', `${moves.length} scores moved`), ...lines);
  say(
    element('p', 'passed', said),
    ...(moves.length > MOVES_UNFOLDED ? [fold()] : lines),
    ...overruled.map((line) => element('p', 'note', line)),
  );
}

/** Returns nothing if it was refused, and then the page says why. */
async function send(path: string, body: object): Promise<Outcome | undefined> {
  isBusy = true;
  say(element('p', 'soft', 'Saving, and scoring again…'));
  const gone =
    'The server does not answer, so this may not be saved. Run "samplerun review" again, and open its new address.';
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => undefined);
  if (response?.ok) {
    const outcome = (await response.json()) as Outcome;
    remember('outcome', outcome);
    return outcome;
  }
  // A server that was started again has another key.
  say(element('p', 'failed', response && response.status !== 403 ? await response.text() : gone));
  isBusy = false;
  return undefined;
}

function open(page: string | undefined): void {
  const isHere = !page || new URL(page, location.href).href === location.href.split('#')[0];
  if (isHere) location.reload();
  else location.assign(page);
}

function setUpDeciding(root: string): void {
  document.addEventListener('submit', async (event) => {
    event.preventDefault();
    const { submitter, target: form } = event;
    if (isBusy || !(submitter instanceof HTMLButtonElement && form instanceof HTMLFormElement)) return;
    const { requests = '[]', seen, next, among } = submitter.dataset;
    const fields = [...new FormData(form)].filter(
      ([name, value]) => value !== '' && (name === 'reason' || !submitter.formNoValidate),
    );
    const all = (JSON.parse(requests) as object[]).map((request) => ({ ...request, ...Object.fromEntries(fields) }));
    const outcome = await send(`${root}decide`, { requests: all, seen });
    if (!outcome) return;

    const typed = fields.length > 0 ? keepTyped(form) : undefined;
    if (typed) remember(typed.place, undefined);
    const page = document.querySelector<HTMLAnchorElement>('#here')?.href ?? location.href.split('#')[0];
    remember('undoable', [...(recall<Undoable[]>('undoable') ?? []), { id: outcome.id, page, typed }]);
    const waiting = JSON.parse(among ?? '[]') as string[];
    const following = studentsAfter(student)?.find((id) => waiting.includes(id)) ?? waiting[0];
    open(following === undefined ? next : pageOf(following));
  });
}

function setUpUndo(root: string): void {
  const [button, all] = [document.querySelector<HTMLButtonElement>('#undo'), recall<Undoable[]>('undoable') ?? []];
  if (!button) return;
  button.disabled = all.length === 0;
  button.addEventListener('click', async () => {
    const last = isBusy ? undefined : all.at(-1);
    if (!last) return;
    const outcome = await send(`${root}undo`, { id: last.id });
    // One that cannot be undone must not stand in the way of those before it.
    all.pop();
    remember('undoable', all);
    button.disabled = all.length === 0;
    if (!outcome) return;
    if (last.typed) remember(last.typed.place, { ...last.typed.values, ...recall<Typed['values']>(last.typed.place) });
    open(last.page);
  });
}

function setUpKeys(): void {
  document.addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      if (key === 'Escape') target.blur();
      if (key === 'Enter' && !isComposing && target instanceof HTMLInputElement) onEnter(event, target);
      return;
    }
    if (ctrlKey || metaKey || altKey || repeat || isBusy || !/^\w$/.test(key)) return;
    const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toLowerCase()}"]`);
    if (!control) return;
    event.preventDefault();
    control.closest('details')?.setAttribute('open', '');
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
}

/** A browser takes Enter for a form's first button. Where there is a choice, that would make it for the TA. */
function onEnter(event: KeyboardEvent, field: HTMLInputElement): void {
  const { form } = field;
  if (!form || form.querySelectorAll('button').length < 2) return;
  event.preventDefault();
  const meant = form.querySelector<HTMLElement>('.on-enter');
  if (field.name === 'line') form.querySelector<HTMLElement>('[name="comment"]')?.focus();
  else if (meant) meant.click();
  else say(element('p', 'unsure', 'Nothing is decided yet. Choose one of the answers.'));
}

function setUpLineChoice(): void {
  document.querySelector('.marking')?.addEventListener('click', ({ target }) => {
    const number = target instanceof HTMLElement && target.closest<HTMLElement>('.source i');
    const line = document.querySelector<HTMLInputElement>('[aria-keyshortcuts="l"]');
    const [file, comment] = ['file', 'comment'].map((name) => line?.form?.elements.namedItem(name));
    if (!number || !line?.form || !(file instanceof HTMLSelectElement && comment instanceof HTMLInputElement)) return;
    document.querySelector('.source .chosen')?.classList.remove('chosen');
    number.classList.add('chosen');
    line.value = number.textContent?.trim() ?? '';
    file.value = number.closest<HTMLElement>('.source')?.dataset.file ?? '';
    keepTyped(line.form);
    comment.focus();
  });
}
