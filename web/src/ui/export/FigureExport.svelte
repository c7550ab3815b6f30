<!-- Saves a figure as it is on the screen, or at a journal's column width. One choice holds for every figure. -->
<script lang="ts" module>
  const forPrint = new Stored(
    'cipherbench-figures',
    v.object({ widthMm: v.optional(v.number()), grey: v.boolean() }),
    { grey: false },
  );
</script>

<script lang="ts">
  import * as v from 'valibot';
  import type { Drawing } from '#core/document/layout.ts';
  import { FIGURE_WIDTHS_MM } from '#core/document/model.ts';
  import { Stored } from '#ui/state/stored.svelte.ts';
  import ExportMenu from './ExportMenu.svelte';

  const { drawing }: { drawing: Drawing } = $props();
  const { least, most } = FIGURE_WIDTHS_MM;

  let open = $state(false);
  const { widthMm, grey } = $derived(forPrint.value);
  const chosen = $derived([widthMm && `${widthMm} mm`, grey && 'grey'].filter(Boolean).join(', '));

  function chooseWidth({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) forPrint.update({ widthMm: field.valueAsNumber || undefined });
  }
</script>

<button class="quiet" aria-expanded={open} onclick={() => (open = !open)}>
  For print{chosen && `: ${chosen}`}
</button>
<ExportMenu
  title={drawing.figure.title}
  formats={['SVG', 'PNG']}
  onsave={async (format) => (await import('./save.ts')).saveFigure(drawing, format, forPrint.value)}
/>
{#if open}
  <div class="row small choices">
    <label class="row tight">
      Column width in mm
      <input
        type="number"
        min={least}
        max={most}
        step="any"
        value={widthMm}
        placeholder="none"
        onchange={chooseWidth}
      />
    </label>
    <label class="row tight">
      <input type="checkbox" checked={grey} onchange={() => forPrint.update({ grey: !grey })} />
      Without colour
    </label>
  </div>
{/if}

<style>
  .choices {
    flex-basis: 100%;
    justify-content: end;
  }

  [type='number'] {
    width: 6rem;
  }
</style>
