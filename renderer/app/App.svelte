<script lang="ts">
  import { listenToClicks } from '../commands/clicks.ts';
  import HeldKeys from '../commands/HeldKeys.svelte';
  import HelpSheet from '../commands/HelpSheet.svelte';
  import Palette from '../commands/Palette.svelte';
  import DropTarget from '../files/DropTarget.svelte';
  import ExportDialog from '../files/ExportDialog.svelte';
  import ImportDialog from '../files/ImportDialog.svelte';
  import PathDialog from '../files/PathDialog.svelte';
  import { choosing } from '../files/choose.svelte.ts';
  import NameDialog from '../start/NameDialog.svelte';
  import StartScreen from '../start/StartScreen.svelte';
  import QuestionDialog from '../ui/QuestionDialog.svelte';
  import { app } from './app.svelte.ts';
  import { features } from './feature.ts';
  import NoticeLine from './NoticeLine.svelte';
  import Rail from './Rail.svelte';
  import StatusBar from './StatusBar.svelte';
  import { applyTheme } from './theme.svelte.ts';

  const screens = features.flatMap((feature) => feature.screens ?? []);
  const overlays = features.flatMap((feature) => feature.overlay ?? []);
  const screen = $derived(app.project && screens.find(({ id }) => id === app.screen));
  const projectPath = $derived(app.project?.path);

  $effect.pre(applyTheme);
  listenToClicks();
</script>

<svelte:head><title>{app.project ? `${app.project.name} – ` : ''}Clauseworks</title></svelte:head>

<div class="window">
  {#if app.state}
    {#if app.project}<Rail {screens} />{/if}
    <main>
      {#key projectPath}
        {#if screen}<screen.component />{:else}<StartScreen />{/if}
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

{#if app.dialog === 'name' || (app.project && app.annotator === undefined)}
  <NameDialog />
{:else if app.dialog === 'palette'}
  <Palette />
{:else if app.dialog === 'help'}
  <HelpSheet />
{:else if app.dialog === 'export' && app.project}
  <ExportDialog project={app.project} />
{/if}
{#if app.importing}<ImportDialog paths={app.importing} />{/if}
{#each overlays as Overlay, at (at)}<Overlay />{/each}
{#if choosing.current}<PathDialog {...choosing.current} />{/if}
<QuestionDialog />
<DropTarget />
<HeldKeys />
<NoticeLine />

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
  }
</style>
