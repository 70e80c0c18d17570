export const LAUNCHER = 'samplerun.SamplerunLauncher';
const CHANCE = 'samplerun.SamplerunChance';
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const NEW_RANDOM = /(?<=\bnew\s{1,20})Random(?=\s*\()/;
const OTHER_DRAWS = /Math(?=\.random\s*\()|Collections(?=\.shuffle\s*\()|ThreadLocalRandom(?=\.current\(\)\s*\.)/;

/** Replaces a pattern wherever it starts outside comments and strings. */
export const replaceInCode = (
  text: string,
  pattern: string,
  by: (whole: string, ...groups: string[]) => string,
): string =>
  text.replace(
    new RegExp(`(${NOT_CODE.source})|${pattern}`, 'g'),
    (whole, notCode?: string, ...groups: string[]) => notCode ?? by(whole, ...groups),
  );

/**
 * Java's own classes cannot be replaced at a fair price, so the source is made to name shims/SamplerunChance.java
 * wherever it would draw. Its lines stay where they are.
 */
export function withChanceSteered(text: string, allCode: string): string {
  const hasOwnRandom = /\bclass\s+Random\b/.test(allCode);
  const draws = `(?<![\\w.$])(?:java\\.[a-z.]+)?(?:${OTHER_DRAWS.source})|(?<=\\bnew\\s{1,20})java\\.util\\.Random\\b`;
  return replaceInCode(text, hasOwnRandom ? draws : `${draws}|${NEW_RANDOM.source}`, () => CHANCE);
}

/** In a host, the end of one run must not end the JVM. */
export const withExitCaught = (text: string): string =>
  replaceInCode(text, String.raw`(?<![\w.$])System(?=\.exit\s*\()`, () => LAUNCHER);
