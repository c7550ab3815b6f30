/** Turns a student's code into a worker's script, keeping its line numbers. */
import { parse, type Program } from 'acorn';
import { formatValue } from '#core/format/text.ts';
import { failureLines, StageFailure } from '../failure.ts';
import { LIMITS, STUDENT_GLOBAL } from './protocol.ts';
import runtime from './runtime.ts?script';

export interface Script {
  text: string;
  codeLines: number;
}

/** A browser does not say on which line a script failed to parse, so this is done first. */
function parsed(code: string): Program {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new StageFailure({
      message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`,
      line: loc?.line,
    });
  }
}

export function scriptOf(code: string): Script {
  if (code.length > LIMITS.codeCharacters) {
    throw new StageFailure({
      message: `The limit on code is ${formatValue(LIMITS.codeCharacters, 'count')} characters.`,
    });
  }
  const names: string[] = [];
  let body = code;
  for (const statement of parsed(code).body) {
    const declared =
      statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (!declared || /^(Import|Export)/.test(declared.type)) {
      const message =
        'A lab is one file, with nothing to import or export. Its helpers are there already.';
      throw new StageFailure({ message, line: statement.loc!.start.line });
    }
    // An `export` before a function does no harm, so it is blanked out.
    if (declared !== statement)
      body = `${body.slice(0, statement.start)}      ${body.slice(statement.start + 6)}`;
    if (declared.type === 'FunctionDeclaration') names.push(declared.id.name);
    if (declared.type !== 'VariableDeclaration') continue;
    names.push(
      ...declared.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : [])),
    );
  }
  return {
    text: `globalThis.${STUDENT_GLOBAL} = async () => { 'use strict'; ${body}\n;return { ${names.join()} } };\n${runtime}\n//# sourceURL=lab.js`,
    codeLines: code.split(/\r\n?|[\n\u2028\u2029]/).length,
  };
}

/** Null where the code can at least be started. */
export function whyNoScript(code: string): string | null {
  try {
    scriptOf(code);
    return null;
  } catch (error) {
    if (error instanceof StageFailure) return failureLines(error.failure)[0]!;
    throw error;
  }
}
