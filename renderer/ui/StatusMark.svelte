<!-- A status as a shape and a colour, and in words if `named`. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Check from '@lucide/svelte/icons/check';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import Flag from '@lucide/svelte/icons/flag';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Status } from '../../core/project/status.ts';

  const marks = {
    blank: [CircleDashed, 'muted'],
    suggested: [Circle, 'muted'],
    'in-progress': [Pencil, 'accent'],
    accepted: [Check, 'good'],
    edited: [CheckCheck, 'good'],
    flagged: [Flag, 'caution'],
    adjudicated: [BadgeCheck, 'good'],
    conflict: [GitFork, 'danger'],
  } as const;

  const { status = 'blank', named = false }: { status?: Status | 'blank' | 'conflict'; named?: boolean } = $props();
  const [Icon, colour] = $derived(marks[status]);
  const name = $derived(status.replace('-', ' '));
</script>

<span style:color="var(--{colour})" title={name} role="img" aria-label={name}>
  <Icon size={14} />{named ? name : ''}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }
</style>
