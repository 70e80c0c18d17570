/** Things to tell a TA about students. Those under one heading share a line. */
export class Notes {
  readonly #byHeading = new Map<string, string[]>();

  add(heading: string, who: string): void {
    const known = this.#byHeading.get(heading);
    if (known) known.push(who);
    else this.#byHeading.set(heading, [who]);
  }

  lines(): string[] {
    return [...this.#byHeading].map(([heading, all]) => `${heading} (${all.length}): ${all.join('; ')}`);
  }
}
