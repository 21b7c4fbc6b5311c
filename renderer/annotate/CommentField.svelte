<!-- Where a flag's comment is typed. -->
<script lang="ts">
  import { fieldKeys } from '../commands/field.ts';
  import StatusMark from '../ui/StatusMark.svelte';

  interface Props {
    /** What is flagged. */
    subject: string;
    value?: string;
    onflag(comment: string): void;
    oncancel(): void;
  }
  const { subject, value = '', onflag, oncancel }: Props = $props();
</script>

<label class="bar">
  <StatusMark status="flagged" />
  <input
    class="spacer"
    aria-label="Comment"
    placeholder="What is doubtful? Enter flags the {subject}, Esc cancels."
    maxlength="10000"
    {value}
    onkeydown={fieldKeys({ Enter: (input) => onflag(input.value), Escape: oncancel })}
    {@attach (input) => input.focus()}
  />
</label>

<style>
  .bar {
    min-height: 36px;
    background: var(--tint-1);
  }
</style>
