// How often each family of proposals is right, which is the table of core/graph/repair/prior.ts, and how well it orders others.
import { chanceOf } from '../../core/graph/repair/chance.ts';
import { hasCorpora } from '../support/data.ts';
import { bio, littlePrince, littlePrinceSdg } from '../support/graph/corpora.ts';
import { asTheyAre, judgedProposals, seeded, withLostEdges } from '../support/graph/faults.ts';
import { figure, skipped } from './harness.ts';

if (hasCorpora) {
  const prince = littlePrince();
  const dependencies = [...littlePrinceSdg('dm'), ...littlePrinceSdg('psd')];
  const measured = judgedProposals([
    ...asTheyAre([...prince, ...dependencies]),
    ...seeded(prince),
    ...withLostEdges(dependencies),
  ]).filter(({ finding }) => !finding.proposal!.safe);
  for (const family of [...new Set(measured.map((own) => own.family))].sort()) {
    const own = measured.filter((other) => other.family === family);
    figure(family, `${own.filter(({ right }) => right).length} of ${own.length} right`);
  }

  const others = judgedProposals([...asTheyAre(bio()), ...seeded(bio())])
    .filter(({ finding }) => !finding.proposal!.safe)
    .sort((a, b) => chanceOf(b.finding) - chanceOf(a.finding));
  const third = Math.floor(others.length / 3);
  const [first, last] = [others.slice(0, third), others.slice(-third)].map(
    (part) => part.filter(({ right }) => right).length,
  );
  figure(`${others.length} proposals for Bio, in order`, `${first} right of the first ${third}, ${last} of the last`, {
    text: 'more at first',
    met: first > last,
  });
} else skipped('repair', 'the corpora are absent');
