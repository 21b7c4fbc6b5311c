import type { Handlers } from '../../../core/api/call.ts';
import type { learnCalls } from '../../../core/api/learn.ts';
import { Learner } from '../training/learner.ts';
import { changeLearning, learningSettings } from '../training/learning-settings.ts';
import type { Workspace } from '../workspace.ts';

export function learnHandlers(workspace: Workspace): Handlers<typeof learnCalls> {
  const learner = new Learner(workspace);
  return {
    learningState: () => learner.state(),

    async learnAutomatically({ automatic }) {
      await changeLearning(workspace.project, { automatic });
      learner.lookSoon();
    },

    async chooseLearningSource({ key, chosen }) {
      const { project } = workspace;
      await changeLearning(project, { sources: { ...learningSettings(project).sources, [key]: chosen } });
      learner.lookSoon();
    },

    learn: () => learner.learn(),
    awaitLearning: () => learner.last,

    spareSuggestion({ item }) {
      learner.spared = item;
    },
  };
}
