<script lang="ts">
  import type { DataTable } from '#core/document/model.ts';
  import ExportMenu from './ExportMenu.svelte';

  const { table, opener = 'Export table' }: { table: DataTable; opener?: string } = $props();
</script>

<ExportMenu
  {opener}
  title={table.title}
  formats={['CSV', 'Markdown', 'LaTeX']}
  onsave={async (format) => (await import('./save.ts')).saveTable(table, format)}
/>
