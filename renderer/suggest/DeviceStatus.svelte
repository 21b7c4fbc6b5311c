<script lang="ts">
  import { app } from '../app/app.svelte.ts';
  import { models } from './models.svelte.ts';
</script>

{#if models.state?.ranOn}
  <button
    class="quiet"
    title={models.state.caution ?? 'Choose the models and their device'}
    onclick={() => (app.screen = 'models')}
  >
    Models on {models.state.ranOn}
  </button>
{/if}
