<script lang="ts">
  import { countOf } from '#core/format/text.ts';
  import { methodsParagraph, spanSentence } from '#core/report/methods.ts';
  import { checksTable, environmentTable } from '#core/report/tables.ts';
  import { roundCount, workerCount, type Run } from '#core/run/run.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import Section from '#ui/components/Section.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import Term from '#ui/components/Term.svelte';

  const { run }: { run: Run } = $props();

  const checks = $derived(run.contenders.flatMap(({ check }) => check ?? []));
  const passed = $derived(checks.filter((check) => check.passed).length);
</script>

<Section title="Method and environment">
  <div class="columns" style:--gap="var(--space-6)">
    <div class="prose">
      <p>
        Each implementation had to give the right output before it was timed. The run had {countOf(
          roundCount(run),
          'round',
        )}, spread over
        <Term
          help="A worker is a background thread. Each compiles the code afresh, so one lucky compilation cannot decide the result."
        >
          {countOf(workerCount(run), 'fresh worker')}
        </Term>. A round times each contender once on each kind of work, in a new random order.
      </p>
      <p>
        {spanSentence(run.cells.filter(({ problem }) => !problem))}
      </p>
      <p>
        Contenders take turns, so a slow moment costs them alike. Each worker gives one ratio of
        their times. Intervals come from the variation between workers, and verdicts are
        <Term
          help="Holm’s method raises the bar as comparisons multiply, keeping the chance of any false alarm among them at 5%."
        >
          Holm-adjusted
        </Term>.
      </p>
      <Disclosure summary="A methods paragraph, for a paper">
        {const methods = $derived(methodsParagraph(run))}
        <p class="small">{methods}</p>
        <CopyButton text={methods}>Copy the paragraph</CopyButton>
      </Disclosure>
      <Disclosure summary="Checks before timing: {passed} of {checks.length} passed">
        <TableView table={checksTable(run)} titled={false} />
      </Disclosure>
    </div>
    <TableView table={environmentTable(run)} titled={false} />
  </div>
</Section>
