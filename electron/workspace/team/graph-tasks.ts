/** Which graphs a campaign is about, where a request does not say. */
import { isGraphTask, type Task, taskOrder } from '../../../core/project/tasks.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf } from './campaign.ts';
import { isFinal, standingsOf } from './planning.ts';

function plannedTasks(project: Project): Task[] {
  return [...new Set(campaignOf(project).assignments.map(({ task }) => task))];
}

/** Those that are planned, or that two of the layers have. Enhanced UD comes with every parse, so it must be planned. */
export function graphTasksAmong(project: Project, layers: readonly Layer[]): Task[] {
  const held = layers.flatMap(({ tasks }) => tasks);
  const shared = held.filter((task, at) => task !== 'sdg:ud' && held.indexOf(task) < at);
  return [...new Set([...plannedTasks(project), ...shared])].filter(isGraphTask).sort(taskOrder);
}

/** The kind of graph, if the plan is of nothing else. */
export function soleGraphTask(project: Project): Task | undefined {
  const planned = plannedTasks(project);
  return planned.length === 1 && isGraphTask(planned[0]) ? planned[0] : undefined;
}

/** How far somebody has come with all that they were given, if some of it is graphs. */
export function progressWithGraphs(project: Project, annotator = ''): { done: number; all: number } | undefined {
  if (
    !campaignOf(project)
      .ofAnnotator(annotator)
      .some(({ task }) => isGraphTask(task))
  )
    return undefined;
  const standings = standingsOf(project, annotator);
  return { done: standings.filter(({ stage }) => isFinal(stage)).length, all: standings.length };
}
