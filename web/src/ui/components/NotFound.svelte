<script lang="ts">
  import { hrefFor } from '#ui/router.svelte.ts';
  import PageHeader from './PageHeader.svelte';
</script>

<PageHeader title="There is no page here">
  The link may have been cut short or mistyped. The menu above lists every page.
</PageHeader>
<p><a class="button primary" href={hrefFor('bench')}>Go to the benchmark</a></p>
