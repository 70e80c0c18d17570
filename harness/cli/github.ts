import { appendFileSync, existsSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Result } from '../model/result.js';
import { markdownText } from '../report/escape.js';
import { annotation, githubAnnotations } from '../report/github.js';

/** `missed` says what minimum the score is below, if it is. */
export function reportToGithub(result: Result, summary: string, path?: string, missed?: string): void {
  const { GITHUB_STEP_SUMMARY, GITHUB_OUTPUT, GITHUB_WORKSPACE = '.' } = process.env;
  const locate = (file: string) => {
    const onDisk = path && join(statSync(path).isDirectory() ? path : dirname(path), file);
    return onDisk && existsSync(onDisk) ? relative(GITHUB_WORKSPACE, onDisk).replaceAll(sep, '/') : undefined;
  };
  process.stdout.write(
    githubAnnotations(result, locate) + (missed ? annotation('error', 'Below the minimum', missed) : ''),
  );
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, (missed ? `**${missed}**\n\n` : '') + summary);
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `score=${result.score}\nmax=${result.max}\n`);
}

export function tellGithubOfError(message: string): void {
  const { GITHUB_STEP_SUMMARY } = process.env;
  process.stdout.write(annotation('error', 'Not graded', message));
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `## Not graded\n\n${markdownText(message)}\n`);
}
