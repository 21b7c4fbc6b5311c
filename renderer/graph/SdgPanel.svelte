<script lang="ts">
  import GraphPane from './GraphPane.svelte';
</script>

<GraphPane kind="sdg" />
