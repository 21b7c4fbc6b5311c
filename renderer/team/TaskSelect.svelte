<!-- Chooses a kind of graph; undefined stands for the first option. -->
<script lang="ts">
  import { type Task, titleOfTask } from '../../core/project/tasks.ts';

  interface Props {
    tasks: readonly Task[];
    task: Task | undefined;
    usual?: string;
  }
  let { tasks, task = $bindable(), usual = 'Trees' }: Props = $props();
</script>

<select aria-label="Task" bind:value={task}>
  <option value={undefined}>{usual}</option>
  {#each tasks as own (own)}<option value={own}>{titleOfTask(own)}</option>{/each}
</select>
