import Users from '@lucide/svelte/icons/users';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import type { Command } from '../commands/command.ts';
import { queue } from './adjudication/queue.svelte.ts';
import GuidelinesPanel from './annotate/GuidelinesPanel.svelte';
import PrecedentsPanel from './annotate/PrecedentsPanel.svelte';
import TeamBanner from './annotate/TeamBanner.svelte';
import TeamStatus from './annotate/TeamStatus.svelte';
import { team } from './team.svelte.ts';
import TeamOverlay from './TeamOverlay.svelte';
import TeamScreen from './TeamScreen.svelte';

const adjudicating = (): boolean => app.screen === 'team' && team.tab === 'Adjudication' && !!team.role?.leading;
const when = (): boolean => adjudicating() && !!queue.dispute;

const rulings: Command[] = [
  {
    id: 'take-left',
    title: 'Take the left side',
    keys: ['ArrowLeft', 'Digit1'],
    when,
    run: () => queue.rule({ side: 0 }),
  },
  {
    id: 'take-right',
    title: 'Take the right side',
    keys: ['ArrowRight', 'Digit2'],
    when,
    run: () => queue.rule({ side: 1 }),
  },
  {
    id: 'take-left-tree',
    title: 'Take the left side in all that remains',
    keys: ['Shift+ArrowLeft'],
    when,
    run: () => queue.rule({ side: 0, whole: true }),
  },
  {
    id: 'take-right-tree',
    title: 'Take the right side in all that remains',
    keys: ['Shift+ArrowRight'],
    when,
    run: () => queue.rule({ side: 1, whole: true }),
  },
  { id: 'edit-gold', title: 'Edit the tree', keys: ['e'], when, run: () => queue.edit() },
  { id: 'skip-dispute', title: 'Skip the item', keys: ['.', 'PageDown'], when, run: () => queue.step(1) },
  { id: 'previous-dispute', title: 'Back to a skipped item', keys: [',', 'PageUp'], when, run: () => queue.step(-1) },
  {
    id: 'undo-ruling',
    title: 'Undo the last choice',
    keys: ['z', '$mod+z'],
    when: () => adjudicating() && queue.canUndo,
    run: () => queue.undo(),
  },
].map((command) => ({ group: 'Adjudication', keyOnly: true, ...command }));

const commands: Command[] = [
  { id: 'open-package', title: 'Open or merge work packages…', run: () => team.choosePackages('files') },
  { id: 'send-back', title: 'Send back my work…', when: () => !!team.role?.package, run: () => team.sendBack() },
  {
    id: 'my-items',
    title: 'List my items',
    when: () => team.role?.member !== undefined,
    run: () => team.openAssigned('My items', team.role!.member!),
  },
  { id: 'restore-release', title: 'Restore a stand-off release…', run: () => (team.restoring = true) },
].map((command) => ({ group: 'Team', ...command }));

export const teamFeature: Feature = {
  commands: [...commands, ...rulings],
  screens: [{ id: 'team', title: 'Team', icon: Users, component: TeamScreen }],
  panels: [
    {
      id: 'precedents',
      title: 'Precedents',
      applies: () =>
        !!team.role?.hasPrecedents || !!app.project?.layers.some(({ kind, done }) => kind === 'gold' && done > 0),
      component: PrecedentsPanel,
    },
    {
      id: 'guidelines',
      title: 'Guidelines',
      applies: () => !!team.role?.guidelines.trim(),
      component: GuidelinesPanel,
    },
  ],
  banner: TeamBanner,
  graphBanner: TeamBanner,
  status: TeamStatus,
  overlay: TeamOverlay,
  open: (paths) => team.open(paths),
};
