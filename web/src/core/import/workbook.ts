/** An Excel workbook's sheets as CSV. This module is loaded only when one is opened. */
import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { formatBytes } from '#core/format/text.ts';
import { InputError, messageOf } from '#core/input-error.ts';
import type { Sheet } from './sheets.ts';

/** About 400,000 rows of five columns. Parsing takes several times this much memory. */
const MAX_UNPACKED_BYTES = 100e6;

/**
 * The workbook's XML, in an archive that is not compressed. That puts a limit on its size, and
 * keeps the library from starting workers of its own, which the site's security policy forbids.
 */
function unpacked(bytes: Uint8Array): Uint8Array {
  let totalBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((totalBytes += originalSize) <= MAX_UNPACKED_BYTES) return true;
      const limit = formatBytes(MAX_UNPACKED_BYTES);
      throw new InputError(
        `Unpacked, this workbook is past the limit of ${limit}. Save the sheet as CSV.`,
      );
    },
  });
  if (!('xl/workbook.xml' in parts)) {
    const kind = 'content.xml' in parts ? 'an OpenDocument file' : 'a ZIP archive';
    throw new InputError(
      `This is ${kind}, and not an Excel workbook. Save the table as .xlsx or CSV.`,
    );
  }
  return zipSync(parts, { level: 0 });
}

/** The sheets that hold anything. A formula gives the value that was saved with it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = (await readXlsxFile(unpacked(bytes).buffer as ArrayBuffer))
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({
        name: sheet,
        text: Papa.unparse(data, { quotes: (cell) => typeof cell === 'string', newline: '\n' }),
      }));
    if (sheets.length > 0) return sheets;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `This workbook is damaged (${messageOf(error)}). Save it again, or as CSV.`,
    );
  }
  throw new InputError('There is no data: every sheet is empty.');
}
