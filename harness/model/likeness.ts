import type { SourceText, Student } from './class.js';

/** Where a pair stands against the class. `unranked` is for a class that is too small to tell. */
export type Standing = 'far-above' | 'above' | 'usual' | 'unranked';

export interface SimilarPair {
  students: [Student, Student];
  /** The share of their own code that the two have in common, from 0 to 1. */
  similarity: number;
  standing: Standing;
  /** Their sources are the same to the letter, apart from white space. */
  identical: boolean;
}

/** All that `samplerun similar` found in a class. No score and no student's page is made from it. */
export interface Likeness {
  title: string;
  compared: number;
  /** The median, over the students, of the similarity to the closest classmate. */
  usual: number;
  /** Most alike first. */
  pairs: SimilarPair[];
  notes: string[];
}

/** A stretch of one source, by places in its text. */
export interface Span {
  source: SourceText;
  from: number;
  to: number;
}

/** The same code in the first student's sources and in the second's. */
export type Passage = [Span, Span];

export const standsOut = ({ standing }: SimilarPair): boolean => standing === 'far-above' || standing === 'above';
