<script lang="ts">
  import { counted } from '../../core/text/count.ts';
  import { app } from '../app/app.svelte.ts';
  import Page from '../team/Page.svelte';
</script>

<Page><p>{counted(app.project?.itemCount ?? 0, 'item')}</p></Page>
