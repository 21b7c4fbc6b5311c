<!-- A status as a shape and a colour, and in words if `named`. -->
<script lang="ts">
  const colours = {
    blank: 'muted',
    suggested: 'muted',
    'in-progress': 'accent',
    accepted: 'good',
    edited: 'good',
    flagged: 'caution',
    adjudicated: 'good',
    conflict: 'danger',
    'to-check': 'caution',
  };

  const { status = 'blank', named = false }: { status?: keyof typeof colours; named?: boolean } = $props();
  const name = $derived(status.replace('-', ' '));
</script>

<span style:color="var(--{colours[status]})" title={name} role="img" aria-label={name}>
  <svg width="14" height="14" aria-hidden="true"><use href="#status-{status}" /></svg>{named ? name : ''}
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
