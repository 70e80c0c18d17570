import { type Result, type StageResult, sum } from '../model/result.js';
import { quoted, xmlAttribute, xmlText } from './escape.js';
import { explainStage, findingLine, overview, stageRemark, stageVerdict } from './explain.js';
import { firstThing } from './first.js';

interface Case {
  name: string;
  outcome?: { tag: 'failure' | 'skipped'; message: string; detail: string[] };
}

/** A case for each stage and for each finding. JUnit has no field for points, so they are in the messages. */
export function junitReport(result: Result): string {
  const cases: Case[] = [
    ...result.stages.map((stage) => stageCase(stage, result)),
    ...result.findings.map((finding): Case => {
      const message = findingLine(finding);
      return {
        name: finding.variation ? `Variation: ${finding.variation.id}` : `Rule: ${finding.rule}`,
        outcome: { tag: finding.deduction > 0 ? 'failure' : 'skipped', message, detail: [message] },
      };
    }),
  ];
  const count = (tag: string) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const seconds = sum(Object.values(result.timings)) / 1000;
  const suite = `name="${xmlAttribute(result.assignment)}" tests="${cases.length}" failures="${count('failure')}" errors="0" skipped="${count('skipped')}" time="${seconds}"`;
  const testCase = ({ name, outcome }: Case) => {
    const opening = `    <testcase classname="${xmlAttribute(result.assignment)}" name="${xmlAttribute(name)}" time="0"`;
    if (!outcome) return `${opening}/>`;
    const { tag, message, detail } = outcome;
    return `${opening}>\n      <${tag} message="${xmlAttribute(message)}">${xmlText(detail.join('\n'))}</${tag}>\n    </testcase>`;
  };
  const property = (name: 'score' | 'max' | 'undecided') => `<property name="${name}" value="${result[name]}"/>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${suite}>`,
    `  <testsuite ${suite}>`,
    `    <properties>${property('score')}${property('max')}${property('undecided')}</properties>`,
    ...cases.map(testCase),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function stageCase(stage: StageResult, result: Result): Case {
  const name = `${stage.id}: ${stage.title}`;
  if (stageVerdict(stage) === 'passed') return { name };
  const message = [`${stage.points} / ${stage.max}`, stageRemark(stage)].filter(Boolean).join(', ');
  const first = firstThing(result);
  const detail = [
    message,
    ...overview(result),
    ...(first?.stage === stage.id ? [`${first.label} ${first.sentence}`, ...first.body] : []),
    ...(result.problem?.detail ? result.problem.detail.split('\n').map(quoted) : []),
    ...explainStage(stage, result).flatMap(({ heading, body }) => ['', heading, ...body]),
  ];
  return {
    name,
    outcome: { tag: stage.points + stage.undecided < stage.max ? 'failure' : 'skipped', message, detail },
  };
}
