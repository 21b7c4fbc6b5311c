import { isParse } from '../../core/draw/syntax/parse.ts';
import { panelChoice } from '../annotate/layout.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import DifferenceBanner from './DifferenceBanner.svelte';
import { syntaxParsing } from './parsing.svelte.ts';
import SyntaxPanel from './SyntaxPanel.svelte';

export const silverFeature: Feature = {
  commands: [
    {
      id: 'parse-syntax',
      title: 'Parse the syntax of this sentence',
      group: 'Suggestions',
      keys: ['Shift+y'],
      when: () => syntaxParsing.allowed && !syntaxParsing.running,
      run: () => syntaxParsing.parseOpenSentence(),
    },
    {
      id: 'parse-all-syntax',
      title: 'Parse the syntax of every sentence',
      group: 'Suggestions',
      when: () => !!app.project?.itemCount && !syntaxParsing.running,
      run: () => syntaxParsing.parse(),
    },
  ],
  panels: [
    {
      id: 'syntax',
      title: 'Syntax',
      applies: ({ item, analyses }) =>
        item.kind === 'sentence' &&
        (analyses.some(isParse) || (panelChoice.value.id === 'syntax' && syntaxParsing.serves)),
      component: SyntaxPanel,
    },
  ],
  banner: DifferenceBanner,
};
