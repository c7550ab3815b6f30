<script lang="ts">
  import type { ColumnPreview } from './examine.ts';
  import { countOf, listOf, formatValue } from '#core/format/text.ts';
  import { MEASURED_ROLES, ROLES, type Role } from '#core/import/roles.ts';

  interface Props {
    columns: ColumnPreview[];
    onchange: (roles: Role[]) => void;
  }

  const { columns, onchange }: Props = $props();

  const LABELS: Record<Role, string> = {
    response: 'Response',
    factor: 'Factor',
    block: 'Block',
    group: 'One group',
    repeat: 'One repeat',
    ignored: 'Not used',
  };

  /** A Run has a dozen of these, and none can explain anything. */
  const constant = $derived(
    columns.filter(
      ({ role, distinctCount, missingCount }) =>
        role === 'ignored' && distinctCount === 1 && missingCount === 0,
    ),
  );

  /** The columns that hold the measurements all have one role, and there is only one response. */
  function choose(changed: ColumnPreview, chosen: Role): void {
    const displaced = chosen === 'response' ? 'ignored' : chosen;
    onchange(
      columns.map((column) => {
        if (column === changed) return chosen;
        const clashes = [chosen, column.role].every((role) => MEASURED_ROLES.includes(role));
        return clashes ? displaced : column.role;
      }),
    );
  }

  function summary({ numeric, distinctCount, missingCount }: ColumnPreview): string {
    const missing = missingCount > 0 ? `, ${formatValue(missingCount, 'count')} missing` : '';
    return countOf(distinctCount, numeric ? 'distinct number' : 'label') + missing;
  }
</script>

<ul class="columns tight unmarked" style:--column="9.5rem">
  {#each columns.filter((column) => !constant.includes(column)) as column (column.name)}
    {const more = $derived(column.distinctCount > column.examples.length ? ' · …' : '')}
    <li class={['card', column.role]}>
      <label class="field compact">
        <span class="name" title={column.name}>{column.name}</span>
        <select
          value={column.role}
          onchange={({ currentTarget }) => choose(column, currentTarget.value as Role)}
        >
          {#each ROLES as role (role)}<option value={role}>{LABELS[role]}</option>{/each}
        </select>
      </label>
      <p>{summary(column)}</p>
      <p class="muted examples">{column.examples.join(' · ')}{more}</p>
    </li>
  {/each}
</ul>
{#if constant.length > 0}
  <p class="small muted">
    The same in every row: {listOf(
      constant.map(({ name, examples }) => `${name} (${examples[0]})`),
      20,
    )}.
  </p>
{/if}

<style>
  li {
    padding: var(--space-2);
    overflow-wrap: anywhere;
  }

  .response,
  .group,
  .repeat {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .ignored {
    border-style: dashed;
    background: none;
  }

  li p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }

  .examples {
    max-height: 3.1em;
    overflow: hidden;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
