import type { ComponentProps } from 'svelte';
import { loadCiphers } from '../ciphers.ts';
import type { Cost } from '../cost.ts';
import Frame from './Frame.svelte';

type LessonParts = Omit<ComponentProps<typeof Frame>, 'lesson' | 'query'>;

const views = import.meta.glob<LessonParts['View']>('../lessons/*/View.svelte', {
  import: 'default',
});
const costs = import.meta.glob<Cost>('../lessons/*/cost.ts', { import: 'cost' });

export async function loadLesson(id: string): Promise<LessonParts & { Frame: typeof Frame }> {
  const [View, cost, ciphers] = await Promise.all([
    views[`../lessons/${id}/View.svelte`]!(),
    costs[`../lessons/${id}/cost.ts`]!(),
    loadCiphers(),
  ]);
  return { Frame, View, cost, ciphers };
}
