<!-- Loads the visitor's own module as an implementation. Only their choice of a file can do that. -->
<script lang="ts">
  import { InputError, messageOf } from '#core/input-error.ts';
  import { isListed } from '#libraries/catalog.ts';
  import { addUserEngine, removeUserEngine } from '#worker/device.ts';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { device } from '#ui/state/device.svelte.ts';
  import FileButton from './FileButton.svelte';
  import Notice from './Notice.svelte';

  const { onchange }: { onchange?: (id: string, isLoaded: boolean) => void } = $props();

  const MAX_BYTES = 50e6;

  let problem = $state<string | null>(null);
  let loading = $state(false);

  const engines = $derived(device.catalog.implementations.filter(({ id }) => !isListed(id)));

  async function load(file: File): Promise<string> {
    if (!/\.m?js$/i.test(file.name)) {
      throw new InputError(
        'The page takes one .js or .mjs file. The command line’s --engine also takes TypeScript.',
      );
    }
    if (file.size > MAX_BYTES)
      throw new InputError(`The limit on an engine is ${MAX_BYTES / 1e6} MB.`);
    // A copy, so that saving the file again cannot change the code in the middle of a run.
    const code = await file.arrayBuffer();
    const { default: crc32 } = await import('crc-32');
    const digest = (crc32.buf(new Uint8Array(code)) >>> 0).toString(16);
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    return addUserEngine({ url, digest });
  }

  async function add([file]: File[]): Promise<void> {
    [problem, loading] = [null, true];
    try {
      const id = await load(file!);
      await device.probe();
      onchange?.(id, true);
    } catch (error) {
      problem = messageOf(error);
    }
    loading = false;
  }

  async function remove(id: string): Promise<void> {
    removeUserEngine(id);
    await device.probe();
    onchange?.(id, false);
  }
</script>

<div class="stack tight">
  <div class="row">
    <FileButton accept=".js,.mjs" onfiles={add}>Run my own module</FileButton>
    {#if loading}<span class="small muted" role="status">Loading it…</span>{/if}
    {#each engines as { id, name } (id)}
      <button onclick={() => remove(id)}>Remove {name}</button>
    {/each}
  </div>
  <p class="small muted">
    Time your own cipher code: <a href={hrefFor('manual/engines')}>one JavaScript file</a>, with its
    packages bundled in. It can read whatever this site has stored, so choose only code that you
    trust. It stays on this device, and is forgotten when you reload.
  </p>
  {#if problem}<Notice tone="error" title="That module could not be loaded">{problem}</Notice>{/if}
</div>
