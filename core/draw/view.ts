import type { Entry } from '../formats/format.ts';
import type { Scene } from './scene.ts';

/** Something that `clauseworks draw --view NAME` can draw. */
export interface View {
  readonly name: string;
  /** Undefined if the record lacks what the view shows. */
  draw(entry: Entry): Scene | undefined | Promise<Scene | undefined>;
}
