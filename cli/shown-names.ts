/** Results say "AES-256-GCM" and "Web Crypto", and people type those back, so flags take them as well as ids. */
import { nameWithKeySize, type Catalog } from '#core/catalog/catalog.ts';
import { distinct } from '#core/collections.ts';
import { InputError } from '#core/input-error.ts';
import { levelsIn, type PlanOptions } from '#core/plan/options.ts';

/** A name may hold commas and spaces, as a list does, so the longest name that fits is taken. */
export function implementationIds(text: string, known: { id: string; name: string }[]): string[] {
  const wordsOf = (name: string): string[] => name.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const names = known
    .map(({ id, name }) => ({ id, words: wordsOf(name) }))
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  const isId = (word: string): boolean => known.some(({ id }) => id === word);
  const [typed, ids] = [wordsOf(text), [] as string[]];
  while (typed.length > 0) {
    // Ids come first, because an engine may call itself "noble" or "Tuned noble".
    const named = names.find(
      ({ words }) => !words.every(isId) && words.every((word, at) => word === typed[at]),
    );
    const [word] = typed.splice(0, named?.words.length ?? 1);
    ids.push(named?.id ?? word!);
  }
  return ids;
}

/** `bits` is the key size that the name states, where the cipher has several. */
function cipherCalled(word: string, { ciphers }: Catalog): { id: string; bits?: number } {
  for (const cipher of ciphers) {
    if (word === cipher.id || word === cipher.name.toLowerCase()) return { id: cipher.id };
    const key = cipher.keys.find(
      ({ bits }) => word === nameWithKeySize(cipher, bits).toLowerCase(),
    );
    if (key) return { id: cipher.id, bits: key.bits };
  }
  return { id: word };
}

/** The same options with ids for names. Unknown words are left for the plan to refuse. */
export function withIds(options: PlanOptions, catalog: Catalog): PlanOptions {
  const { cipher, impl, key } = options;
  const ciphers = levelsIn(cipher).map((word) => cipherCalled(word, catalog));
  const stated = distinct(ciphers.flatMap(({ bits }) => bits ?? [])).map(String);
  const keys = key === undefined ? stated : distinct(key.match(/\d+/g) ?? []);
  const ids = distinct(ciphers.map(({ id }) => id));
  // Every cipher is timed at every key size, which must not drop or add to what the names ask for.
  const isAsked = (id: string, bits: string): boolean =>
    ciphers.some((one) => one.id === id && (one.bits === undefined || String(one.bits) === bits));
  const isExact =
    stated.every((bits) => keys.includes(bits)) &&
    ids.every((id) => keys.every((bits) => isAsked(id, bits)));
  if (!isExact) {
    const flags = `--cipher ${ids.join()} --key ${distinct([...keys, ...stated]).join()}`;
    throw new InputError(
      `Every cipher is timed at every key size, and these names ask for something else. Write: ${flags}`,
    );
  }
  return {
    ...options,
    ...(cipher !== undefined && { cipher: ids.join() }),
    ...(stated.length > 0 && { key: key ?? stated.join() }),
    ...(impl !== undefined && { impl: implementationIds(impl, catalog.implementations).join() }),
  };
}
