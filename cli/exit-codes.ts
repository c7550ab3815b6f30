export const EXIT = {
  /** A check failed, or a browser was missing, hung or crashed. */
  failed: 1,
  badInput: 2,
  /** From `leak`, whose 1 means a leak: it found none, but some test could not say. */
  noVerdict: 3,
  /** What a shell reports for a program ended by Ctrl-C. */
  interrupted: 130,
} as const;

/** The command could not do its job, through no fault in its input. The message is shown as it is. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

/** The user pressed Ctrl-C, or the process was asked to end. */
export class Interruption extends Failure {}
