/** A fault in what the user supplied. Its message is written for them and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The text to show for anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
