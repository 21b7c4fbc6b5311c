<script lang="ts">
  import HeldKeys from '../commands/HeldKeys.svelte';
  import HelpSheet from '../commands/HelpSheet.svelte';
  import Palette from '../commands/Palette.svelte';
  import QuestionDialog from '../ui/QuestionDialog.svelte';
  import StatusIcons from '../ui/StatusIcons.svelte';
  import { app } from './app.svelte.ts';
  import { features } from './feature.ts';
  import NoticeLine from './NoticeLine.svelte';
  import Rail from './Rail.svelte';
  import StatusBar from './StatusBar.svelte';
  import { applyTheme } from './theme.svelte.ts';

  const screens = features.flatMap((feature) => feature.screens ?? []);
  const overlays = features.flatMap((feature) => feature.overlay ?? []);
  const Home = features.find((feature) => feature.home)?.home;
  const screen = $derived(app.project && screens.find(({ id }) => id === app.screen));
  const projectPath = $derived(app.project?.path);

  $effect.pre(applyTheme);
</script>

<svelte:head><title>{app.project ? `${app.project.name} – ` : ''}Clauseworks</title></svelte:head>

<div class="window">
  {#if app.state}
    {#if app.project}<Rail {screens} />{/if}
    <main>
      {#key projectPath}
        {#if screen}<screen.component />{:else}<Home />{/if}
      {/key}
    </main>
    <StatusBar />
  {:else if app.offline}
    <main>
      <div class="empty">
        <h1>Clauseworks cannot be reached</h1>
        <p>Start it with <code>clauseworks serve</code>, and open the whole address that it prints, secret included.</p>
      </div>
    </main>
  {/if}
</div>

{#if app.dialog === 'palette'}
  <Palette />
{:else if app.dialog === 'help'}
  <HelpSheet />
{/if}
{#each overlays as Overlay, at (at)}<Overlay />{/each}
<QuestionDialog />
<HeldKeys />
<NoticeLine />
<StatusIcons />

<style>
  .window {
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    height: 100vh;
  }

  main {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 2;
    min-width: 0;
    contain: size;
  }
</style>
