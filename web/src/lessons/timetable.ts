/** One 50-minute class: see it break, fix it, measure the cost. */
import type { Lesson } from './lesson.ts';
import { modes } from './modes/lesson.ts';
import { nonceReuse } from './nonce-reuse/lesson.ts';
import { speed } from './speed/lesson.ts';
import { tampering } from './tampering/lesson.ts';

interface Segment {
  minutes: number;
  title: string;
  lesson?: Lesson;
  link?: { page: string; label: string };
  lecturer: string;
  students: string;
  /** What they should be able to say afterwards. */
  point: string;
}

export const TIMETABLE: Segment[] = [
  {
    minutes: 4,
    title: 'Open',
    lecturer:
      'Hand out the worksheet and show lesson 2’s QR code. Ask: “AES is unbroken. Is a message encrypted with AES safe?” Count hands.',
    students: 'Scan the code and vote.',
    point: 'AES encrypts 16 bytes. Everything else is up to the mode.',
  },
  {
    minutes: 9,
    title: 'Patterns show through',
    lesson: modes,
    lecturer: 'Take predictions. Show ECB and CBC with a repeated block of text, then the picture.',
    students: 'Encrypt their own text and picture, work out the padding, and measure.',
    point: 'Equal blocks must not encrypt alike.',
  },
  {
    minutes: 9,
    title: 'Secret is not the same as safe',
    lesson: tampering,
    lecturer: 'Let the class name a new amount. Change it under CTR, then CBC, then GCM.',
    students: 'Work out the changed byte by hand, then measure what the tag costs.',
    point: 'Without a tag, anyone can edit a ciphertext.',
  },
  {
    minutes: 10,
    title: 'The fix has a rule',
    lesson: nonceReuse,
    lecturer:
      'Take the second message from a student. Recover it, forge a tag, then switch to GCM-SIV.',
    students: 'Forge a message of their own, and measure the second pass.',
    point: 'GCM is safe only while no nonce repeats.',
  },
  {
    minutes: 6,
    title: 'What does it cost?',
    lesson: speed,
    lecturer: 'Take predictions, skip to “Two costs”, and move the crossover with the sliders.',
    students: 'Work out a crossover by hand, then look for their own device’s.',
    point: 'A speed means nothing without a message size.',
  },
  {
    minutes: 8,
    title: 'Pool the class',
    link: { page: 'class', label: 'Open the Class page' },
    lecturer:
      'On the Class page, show a plan’s QR code. Paste in the results and ask why the winners differ.',
    students: 'Run the plan with the tab in front, and hand back the link.',
    point: 'One device is one sample.',
  },
  {
    minutes: 4,
    title: 'Close',
    lecturer: 'Repeat the opening vote. Set the other five lessons as homework.',
    students: 'Answer the check questions on the worksheet.',
    point: 'Use an authenticated cipher, never repeat a nonce, and measure before you choose.',
  },
];

export const TIMETABLED_LESSONS: Lesson[] = TIMETABLE.flatMap(({ lesson }) => lesson ?? []);
