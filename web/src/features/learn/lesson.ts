/** A lesson's words, from `content/lessons`. Its questions and paragraphs are in Markdown, for `Prose.svelte`. */

export interface Question {
  text: string;
  /** Each with what to tell a student who picks it. */
  choices: { text: string; reply: string }[];
  answer: number;
}

export interface Step {
  id: string;
  title: string;
}

/** A thing to do, and the paragraphs around it. */
export interface Activity extends Step {
  before: string[];
  after: string[];
}

export interface Source {
  title: string;
  url: string;
}

/** One part of a class, for the lecturer's timetable. */
export interface Teaching {
  lecturer: string;
  students: string;
  /** What they should be able to say afterwards. */
  point: string;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  /** In class, where the lecturer sets the pace. */
  minutes: number;
  /** The ids of the lessons that it builds on directly. */
  needs: string[];
  prediction: { text: string; choices: string[]; answer: number };
  /** The things to do, between the prediction and the explanation. */
  activities: Activity[];
  /** Paragraphs. */
  explanation: string[];
  /** Paragraphs on what is timed, and why. */
  costLead: string[];
  checks: Question[];
  /** For the worksheet: something to work out on paper. */
  exercise: { text: string; answer: string };
  /** For the worksheet: the figure to copy from the last step, and how to mark it. */
  measurement: { text: string; guidance: string };
  happened: { text: string; source: Source };
  reading: Source[];
  /** The ids of the labs that practise it. */
  labs: string[];
  teaching: Teaching;
}

export function stepsOf({ activities }: Lesson): Step[] {
  return [
    { id: 'predict', title: 'Predict' },
    ...activities,
    { id: 'why', title: 'Why' },
    { id: 'measure', title: 'Measure the cost' },
    { id: 'check', title: 'Check' },
    { id: 'further', title: 'Go further' },
  ];
}

export const LETTERS = 'ABCDEF';

export function letterOf(choice: number): string {
  return LETTERS[choice]!;
}
