/** The one way in which a user's bytes become text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** What stands for each byte that could not be read. */
export const UNREADABLE = '\ufffd';
export const ENCODING_ADVICE =
  'The file is not in UTF-8. It may be in Windows-1252 or another older encoding, as Excel’s plain CSV is. ' +
  'Save it as “CSV UTF-8” or as .xlsx.';

/** Follows a byte-order mark: PowerShell's `>` writes UTF-16. */
export function textOf(content: Uint8Array | string): string {
  return typeof content === 'string' ? content : legacyHookDecode(content, 'utf-8');
}

export function isZip(bytes: Uint8Array): boolean {
  return textOf(bytes.subarray(0, 4)) === 'PK\x03\x04';
}
