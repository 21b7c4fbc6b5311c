import type { CorpusContents } from '../../core/api/corpus.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { team } from '../team/team.svelte.ts';
import { Answer } from '../ui/answer.svelte.ts';

/** The project's contents, kept current while the component that asks is mounted. */
export function followContents(): Answer<CorpusContents> {
  const answer = new Answer<CorpusContents>();
  $effect(() => {
    void [app.changes, team.version];
    void answer.take(call('corpusContents'));
  });
  return answer;
}
