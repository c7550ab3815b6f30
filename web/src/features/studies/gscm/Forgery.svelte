<script lang="ts">
  import { attempt } from '#core/input-error.ts';
  import { loadRelay } from '#libraries/gscm/module.ts';
  import { forge, type Attempt } from './forgery.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import LoadFailure from '#ui/components/LoadFailure.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import Section from '#ui/components/Section.svelte';
  import ByteGrid from '#features/learn/parts/ByteGrid.svelte';

  const SCHEMES = { gscm: 'GSCM: one hash key for both', 'gcm-pre': 'GCM: a hash key each' };

  let family = $state<keyof typeof SCHEMES>('gscm');
  let sent = $state('Pay Bob 100 euros');
  let wanted = $state('Pay Mal 999 euros');
</script>

{#snippet packet(title: string, own: Attempt, original: Attempt)}
  <div class="card stack" role="group" aria-label={title}>
    <h3>{title}</h3>
    {#each ['ciphertext', 'tag'] as const as part (part)}
      <ByteGrid
        label={part === 'tag' ? 'Tag' : 'Ciphertext'}
        kind="cipher"
        bytes={own[part]}
        marked={(at) => own[part][at] !== original[part][at]}
        harm
      />
    {/each}
    <p style:overflow-wrap="anywhere">
      {#if own.accepted === null}
        <span class="badge good">Refused</span> The tag does not match.
      {:else}
        <span class="badge {own === original ? 'good' : 'error'}">Accepted</span>
        The server reads “{own.accepted}”.
      {/if}
    </p>
  </div>
{/snippet}

<Section title="An insider’s forgery, live">
  <Notice tone="warning" title="GSCM is a research design. Never deploy it.">
    Every member of a cluster knows the hash key H that guards everyone else’s messages.
  </Notice>
  <p class="prose">
    Alice and Mallory are two simulated clients of the server that this study times. Mallory
    intercepts Alice’s packet and guesses its text. She cannot decrypt it, as she lacks Alice’s two
    round keys, but she can flip bits of the ciphertext C to make C′. Then she repairs the tag t as
    t ⊕ GHASH(C) ⊕ GHASH(C′), using nothing but her own H.
  </p>
  <div class="columns">
    <label class="field">Alice sends <input type="text" bind:value={sent} /></label>
    <label class="field">Mallory makes it say <input type="text" bind:value={wanted} /></label>
  </div>
  <ChipGroup
    legend="The server uses"
    values={['gscm', 'gcm-pre'] as const}
    labelOf={(option) => SCHEMES[option]}
    bind:value={family}
  />
  {#await loadRelay() then module}
    {const { value: result, problem } = $derived(
      attempt(() => forge(module, family, sent, wanted)),
    )}
    {#if !result}
      <Notice tone="error">{problem}</Notice>
    {:else}
      <div class="columns" style:--column="18rem">
        {@render packet('1. As Alice sent it', result.honest, result.honest)}
        {@render packet('2. Altered', result.altered, result.honest)}
        {@render packet('3. Altered, with the tag repaired', result.repaired, result.honest)}
      </div>
    {/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
</Section>
