import { expect, it } from 'vitest';
import { drawPicture, pictureOfEntry } from '../../../../core/draw/graph/views.ts';
import { withClauses } from '../../../../core/formats/graph/with-clauses.ts';
import { withCorpora } from '../../../support/corpora.ts';
import { corpus, readPath } from '../../../support/data.ts';
import { collisionsOf } from '../../../support/geometry.ts';

/** Laying out every AMR takes minutes, so a plain run takes one in twenty and the five largest of each file. */
const everyGraph = !!process.env.CLAUSEWORKS_EVERY_GRAPH;

withCorpora('drawings of the public graphs', () => {
  it.each([
    ['amr/amr-bank-struct-v3.0.txt', 'amr', 'hca/ood_tlp_hca_feature.txt'],
    ['amr/amr-bank-struct-v1.6.txt', 'amr', 'hca/ood_tlp_hca_feature.txt'],
    ['amr/amr-release-test-bio.txt', 'amr', 'hca/ood_bio_hca_feature.txt'],
    ['amr/amr-release-dev-bio.txt', 'amr', undefined],
    ['sdp-mrp/score/lpps.mrp', 'sdg', 'hca/ood_tlp_hca_feature.txt'],
    ['sdp-mrp/sample/psd/wsj.sdp', 'sdg', undefined],
    ['semeval2016-task9/news.valid.conll', 'sdg', undefined],
  ] as const)('no labels overlap in %s', { timeout: 1_200_000 }, async (path, kind, trees) => {
    const entries = withClauses(readPath(corpus(path)).entries, trees ? readPath(corpus(trees)).entries : []);
    const pictures = [...entries].map((entry) => ({ id: entry.item.id, ...pictureOfEntry(entry, kind)! }));
    const chosen = pictures
      .sort((a, b) => b.edges.length - a.edges.length)
      .filter((_, rank) => everyGraph || kind === 'sdg' || rank < 5 || rank % 20 === 0);
    const faults = [];
    for (const picture of chosen) {
      for (const fault of collisionsOf(await drawPicture(picture))) faults.push(`${picture.id}: ${fault}`);
    }
    expect(chosen.length).toBeGreaterThan(25);
    expect(faults).toEqual([]);
  });
});
