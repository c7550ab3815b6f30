<script lang="ts">
  import { MATRIX_GUIDE, matrixTable, pairsTable } from '#core/report/verdicts.ts';
  import type { WorkloadResult } from '#core/inference/results.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import TableView from '#ui/components/TableView.svelte';

  const { workload }: { workload: WorkloadResult } = $props();
</script>

{#if workload.ranked.length > 1}
  {const table = $derived(matrixTable(workload))}
  <div class="matrix">
    <TableView table={{ ...table, notes: [MATRIX_GUIDE, ...(table.notes ?? [])] }} />
  </div>
  <Disclosure summary="Every pair, with its p-value">
    <TableView table={pairsTable(workload)} />
  </Disclosure>
{/if}

<style>
  /* Long names would otherwise push most of the matrix out of view. */
  .matrix :global(table :is(th, td:first-child)) {
    min-width: 8rem;
    white-space: normal;
  }

  .matrix :global(td:first-child) {
    font-weight: 600;
  }
</style>
