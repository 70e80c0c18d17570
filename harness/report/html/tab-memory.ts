// What one tab remembers from page to page, for one class.

/** The address of the class's folder. */
export const classAddress = (): URL => new URL(document.querySelector('[data-student]') ? '..' : '.', location.href);

const placeOf = (name: string) => `samplerun ${classAddress().pathname} ${name}`;

export function recall<T>(name: string): T | undefined {
  return JSON.parse(sessionStorage.getItem(placeOf(name)) ?? 'null') ?? undefined;
}

export function remember(name: string, value: unknown): void {
  sessionStorage.setItem(placeOf(name), JSON.stringify(value ?? null));
}

/** The students after this one as the class's table was last sorted, and then those before. */
export function studentsAfter(student: string): string[] | undefined {
  const order = recall<string[]>('order');
  const at = order?.indexOf(student) ?? -1;
  return order && at >= 0 ? [...order.slice(at + 1), ...order.slice(0, at)] : undefined;
}
