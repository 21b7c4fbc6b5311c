import type { Status } from '../formats/status.ts';

export { type Status, statuses } from '../formats/status.ts';

export function isDone(status: Status | undefined): boolean {
  return status === 'accepted' || status === 'edited' || status === 'adjudicated';
}
