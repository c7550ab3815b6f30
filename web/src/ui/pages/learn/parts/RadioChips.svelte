<script lang="ts" generics="T extends string | number">
  import ChipGroup from '../../../components/ChipGroup.svelte';

  interface Props {
    legend: string;
    values: readonly T[];
    value: T;
    labelOf?: (value: T) => string;
  }

  let { legend, values, value = $bindable(), labelOf = String }: Props = $props();
</script>

<ChipGroup
  {legend}
  single
  options={values.map((option) => ({ value: option, label: labelOf(option) }))}
  selected={[value]}
  onchange={([picked]) => (value = picked!)}
/>
