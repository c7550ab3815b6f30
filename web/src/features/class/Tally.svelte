<script lang="ts">
  import { countOf, formatValue } from '#core/format/text.ts';
  import { codesIn, onePerDevice, type SortedInbox } from './inbox.ts';
  import { resultLink } from './links.ts';
  import Question from '#ui/components/Question.svelte';
  import { download } from '#ui/export/download.ts';
  import { collection } from './collection.svelte.ts';

  const { sorted, onpick }: { sorted: SortedInbox; onpick: (id: string) => void } = $props();

  const REASONS: Record<keyof SortedInbox['setAside'], string> = {
    duplicate: 'duplicate: the same result again. Many chat exports hold each link twice.',
    superseded: 'replaced by a later result from the same student.',
    damaged: 'damaged: cut short or changed on the way. Ask for it again, or for the file.',
    newer: 'from a newer version of Cipherbench. Update this site to read it.',
  };

  let asking = $state(false);
  const devices = $derived(onePerDevice(sorted.results).length);
  const reasons = $derived(Object.entries(sorted.setAside).filter(([, count]) => count > 0));

  function save(): void {
    const links = codesIn(collection.inbox).map((code) => `${resultLink(location.href, code)}\n`);
    download('class-results.txt', links.join(''), 'text/plain');
  }
</script>

<div class="row apart">
  <p role="status">
    <strong>{countOf(devices, 'device')} in the class</strong>{#if devices < sorted.results.length},
      used by {countOf(sorted.results.length, 'student')}{/if}
  </p>
  <div class="row">
    <button onclick={save}>Save all results</button>
    <button aria-expanded={asking} onclick={() => (asking = !asking)}>Clear the class</button>
  </div>
</div>
{#if asking}
  <Question
    title="Delete the results of every plan, and the roster, from this browser?"
    yes="Delete them"
    no="Keep them"
    onyes={() => collection.clear()}
    onclose={() => (asking = false)}
  />
{/if}
{#if reasons.length + sorted.otherPlans.length > 0}
  <div>
    <p class="eyebrow" id="set-aside">Set aside</p>
    <ul aria-labelledby="set-aside">
      {#each reasons as [reason, count] (reason)}
        <li>
          <strong>{formatValue(count, 'count')}</strong>
          {REASONS[reason as keyof typeof REASONS]}
        </li>
      {/each}
      {#each sorted.otherPlans as { plan, count } (plan.id)}
        <li>
          <strong>{formatValue(count, 'count')}</strong> for another plan.
          <button class="quiet" onclick={() => onpick(plan.id)}>Show “{plan.title}”</button>
        </li>
      {/each}
    </ul>
  </div>
{/if}
