<!-- The shapes that every StatusMark refers to. An edit changes marks, and referring to an icon is quicker than making one. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Check from '@lucide/svelte/icons/check';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import Flag from '@lucide/svelte/icons/flag';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Pencil from '@lucide/svelte/icons/pencil';
  import ScanEye from '@lucide/svelte/icons/scan-eye';

  const icons = {
    blank: CircleDashed,
    suggested: Circle,
    'in-progress': Pencil,
    accepted: Check,
    edited: CheckCheck,
    flagged: Flag,
    adjudicated: BadgeCheck,
    conflict: GitFork,
    'to-check': ScanEye,
  };
</script>

<div hidden>
  {#each Object.entries(icons) as [status, Icon] (status)}<Icon id="status-{status}" size={14} />{/each}
</div>
