<!-- Holds strips that come and go, so that what lies below them does not move under the pointer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Room that a strip has left is kept until the next key, or until `subject` changes. */
  const { subject, children }: { subject: string; children: Snippet } = $props();
  const doubleClickTime = 500;
  let element: HTMLElement;
  let kept = $state.raw<{ subject: string; height: number; clicking: boolean }>();
  const room = $derived(kept?.subject === subject ? kept : undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep({ clientY }: PointerEvent): void {
    const { height, bottom } = element.getBoundingClientRect();
    clearTimeout(timer);
    kept = clientY > bottom ? { subject, height, clicking: true } : undefined;
  }

  function letGrow(): void {
    timer = setTimeout(() => (kept &&= { ...kept, clicking: false }), doubleClickTime);
  }
</script>

<svelte:window onpointerdowncapture={keep} onpointerup={letGrow} onkeydown={() => (kept = undefined)} />

<div
  bind:this={element}
  style:min-height={room && `${room.height}px`}
  style:max-height={room?.clicking ? `${room.height}px` : undefined}
>
  {@render children()}
</div>

<style>
  div {
    flex: none;
    overflow: hidden;
  }
</style>
