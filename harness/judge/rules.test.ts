import { describe, expect, test, vi } from 'vitest';
import { judgeExample } from '../../test-helpers/examples.js';
import { filesOf } from '../../test-helpers/helpers.js';
import { ALL_RULES, RULE_LISTS } from './all-rules.js';

const rules = ALL_RULES.map((rule) => [rule.name, rule]);

test('every list of rules is in all-rules.ts, so that its examples are run', () => {
  const sources = Object.entries(filesOf(import.meta.dirname)).filter(([path]) => /(?<!\.test)\.ts$/.test(path));
  const written = sources.flatMap(([, text]) => text.match(/^ +rules: \[$/gm) ?? []);
  expect(RULE_LISTS).toHaveLength(written.length);
});

test('each rule has a name of its own, and a sentence of reason', () => {
  const names = rules.map(([, { name }]) => name);
  expect(names.filter((name, at) => names.indexOf(name) < at || !/^[a-z\d]+(-[a-z\d]+)*$/.test(name))).toEqual([]);
  expect(rules.filter(([, { reason }]) => !/^\S.*\s.*[.?]["’]?$/.test(reason)).map(([name]) => name)).toEqual([]);
});

describe('each rule decides something in its example', () => {
  test.for(rules)('%s', ([, rule]) => {
    const decide = vi.spyOn(rule, 'decide');
    const { stages } = judgeExample(rule.example);
    const hasDecided = decide.mock.results.some(({ value }) => value !== undefined);
    decide.mockRestore();
    const checks = stages.flatMap((stage) => stage.checks);
    const worst = ['failed', 'unsure', 'not-reached', 'passed'].find((one) =>
      checks.some(({ verdict }) => verdict === one),
    );
    const why = checks.flatMap(({ evidence }) => evidence?.reason ?? []).join(' ');
    expect({ hasDecided, verdict: worst }, why).toEqual({ hasDecided: true, verdict: rule.example.verdict });
  });
});
