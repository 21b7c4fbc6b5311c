import { annotateFeature } from './annotate/feature.ts';
import { appCommands } from './app/commands.ts';
import type { Feature } from './app/feature.ts';
import { clauseFeature } from './clauses/feature.ts';
import { compareFeature } from './compare/feature.ts';
import { corpusFeature } from './corpus/feature.ts';
import { correctFeature } from './correct/feature.ts';
import { discourseFeature } from './discourse/feature.ts';
import { filesFeature } from './files/feature.ts';
import { graphFeature } from './graph/feature.ts';
import { metadataFeature } from './metadata/feature.ts';
import { searchFeature } from './search/feature.ts';
import { silverFeature } from './silver/feature.ts';
import { startFeature } from './start/feature.ts';
import { statisticsFeature } from './statistics/feature.ts';
import { suggestFeature } from './suggest/feature.ts';
import { teamFeature } from './team/feature.ts';

/** Everything that plugs into the window, in the order of the menus and the rail. */
export const allFeatures: readonly Feature[] = [
  filesFeature,
  startFeature,
  { commands: appCommands },
  annotateFeature,
  clauseFeature,
  discourseFeature,
  correctFeature,
  graphFeature,
  silverFeature,
  compareFeature,
  corpusFeature,
  statisticsFeature,
  suggestFeature,
  teamFeature,
  searchFeature,
  metadataFeature,
];
