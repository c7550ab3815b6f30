import type { Component } from 'svelte';
import { loadCiphers, type Ciphers } from '../../../../lessons/ciphers.ts';
import type { Cost } from '../../../../lessons/cost.ts';
import Frame from './Frame.svelte';

/** A lesson's View draws its activities. */
export interface ViewProps {
  step: string;
  ciphers: Ciphers;
}

export interface LessonParts {
  View: Component<ViewProps>;
  cost: Cost;
  ciphers: Ciphers;
}

const views = import.meta.glob<LessonParts['View']>('../*/View.svelte', { import: 'default' });
const costs = import.meta.glob<Cost>('../../../../lessons/*/cost.ts', { import: 'cost' });

export async function loadLesson(id: string): Promise<LessonParts & { Frame: typeof Frame }> {
  const [View, cost, ciphers] = await Promise.all([
    views[`../${id}/View.svelte`]!(),
    costs[`../../../../lessons/${id}/cost.ts`]!(),
    loadCiphers(),
  ]);
  return { Frame, View, cost, ciphers };
}
