/** Only a value can pass. A wrong value or a plain absence can fail. What is unreadable is a question for a TA. */
export type Fact<T> =
  { is: 'value'; value: T } | { is: 'absent'; value?: undefined } | { is: 'unreadable'; value?: undefined };

export const ABSENT = { is: 'absent' } as const;
export const UNREADABLE = { is: 'unreadable' } as const;
export const known = <T>(value: T): Fact<T> => ({ is: 'value', value });
