<script lang="ts">
  import { distinct } from '#core/collections.ts';
  import { choiceOf, documentOf, sectionOf } from '#core/document/blocks.ts';
  import { buildReport } from '#core/report/report.ts';
  import { distributionFigure, timeOrderFigure } from '#core/report/sample-figures.ts';
  import type { Run } from '#core/run/run.ts';
  import DocumentView from '#ui/components/DocumentView.svelte';

  const { run, among }: { run: Run; among?: string[] } = $props();

  const { headline, workloads } = $derived(buildReport(run));
  const options = $derived(
    distinct([headline!, ...workloads]).flatMap(({ label, ranked }) =>
      ranked.map((cell) =>
        sectionOf(`${cell.label} · ${label}`, () => [
          distributionFigure(cell),
          timeOrderFigure(cell),
        ]),
      ),
    ),
  );
</script>

<p class="muted">
  Every timing of one contender on one kind of work. Outliers are flagged, never removed.
</p>
<DocumentView document={documentOf(choiceOf('Show', options))} {among} />
