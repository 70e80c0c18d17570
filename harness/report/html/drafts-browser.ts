// What a TA has typed and not yet sent stays in its field, whatever else they press and wherever they go.
import { recall, remember } from './tab-memory.js';

/** A form's place in the tab's memory, and its fields' values by name. */
export interface Typed {
  place: string;
  values: Record<string, string>;
}

const placeOf = (form: HTMLFormElement) => `typed ${location.pathname} ${form.dataset.form}`;

const fieldsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select'),
];

export function keepTyped(form: HTMLFormElement): Typed {
  const changed = fieldsOf(form).filter((field) => !('defaultValue' in field) || field.value !== field.defaultValue);
  const typed = { place: placeOf(form), values: Object.fromEntries(changed.map(({ name, value }) => [name, value])) };
  remember(typed.place, typed.values);
  return typed;
}

export function setUpDrafts(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-form]')) {
    // The browser would put back what has since been sent.
    form.autocomplete = 'off';
    const values = recall<Typed['values']>(placeOf(form)) ?? {};
    for (const field of fieldsOf(form)) {
      const value = values[field.name];
      if (value === undefined) continue;
      field.value = value;
      form.closest('details')?.setAttribute('open', '');
    }
    form.addEventListener('input', () => keepTyped(form));
  }
}
