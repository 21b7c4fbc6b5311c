import { describeRun } from '../../core/api/own-parser.ts';
import { syntaxJob } from '../../core/api/suggest.ts';
import { isParse } from '../../core/draw/syntax/parse.ts';
import type { Diagnostic } from '../../core/formats/format.ts';
import { parseFor } from '../../core/silver/index.ts';
import { languageOf } from '../../core/text/item.ts';
import { panelChoice } from '../annotate/layout.ts';
import { session } from '../annotate/session.svelte.ts';
import { app } from '../app/app.svelte.ts';
import { advise, notify } from '../app/notices.svelte.ts';
import { call } from '../host/workspace.ts';
import { team } from '../team/team.svelte.ts';

const sentenceOf = ({ message }: Diagnostic): string => `${message[0].toUpperCase()}${message.slice(1)}.`;

/** Parsing raw sentences with the shipped model. */
class SyntaxParsing {
  readonly running: boolean = $derived(app.jobs.some(({ title }) => title === syntaxJob));

  /** Whether the open item is a sentence that may be given suggestions. */
  readonly allowed: boolean = $derived(session.view?.item.kind === 'sentence' && team.unaided !== session.view.item.id);

  /** Whether the model can parse it too. */
  readonly serves: boolean = $derived(this.allowed && languageOf(session.view!.item.text) === 'en');

  readonly wanted: boolean = $derived(this.serves && !parseFor('dependency', session.view!.analyses));

  async parse(item?: string): Promise<void> {
    const report = await call('parseSyntax', { item });
    const open = session.view?.item.id;
    if (open !== undefined) await session.refresh([open]);
    if (item !== undefined && report.parsed > 0) return;
    notify([describeRun(report), ...report.diagnostics.shown.slice(0, 3).map(sentenceOf)].join(' '));
  }

  /** A sentence that has a parse already is only shown it. */
  async parseOpenSentence(): Promise<void> {
    if (!this.serves && !session.view!.analyses.some(isParse))
      return advise('The model parses English only. Add a parser of your own under Models, Your parsers.');
    panelChoice.value = { ...panelChoice.value, id: 'syntax', shown: true };
    if (this.wanted) await this.parse(session.view!.item.id);
  }
}

export const syntaxParsing = new SyntaxParsing();
