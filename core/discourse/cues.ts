/**
 * The cues of a sentence's units, each read beside its neighbours.
 *
 *     1  But the keeper ,           main, “but”
 *     2  who was new ,              back to 1
 *     3  had left                   back to 1: the rest of that unit
 *     4  because he thought         next: an attribution, whose marker passes to 5
 *     5  that the lamp was lit .    back to 3, “because”
 */
import { clauseOpening, type Cue, cueOf, isAside, reportsSpeech, unmarked } from './markers.ts';

export interface PlacedCue extends Cue {
  /** How many units back lies the one that it looks back at. */
  readonly distance: number;
}

const pause = /[,，；;：:]\s*$/;

export function cuesOf(texts: readonly string[]): PlacedCue[] {
  const cues = texts.map((text) => ({ ...cueOf(text), distance: 1 }));
  const isBare = (at: number): boolean => cues[at].sense === unmarked.sense && !cues[at].connective;
  const lookPast = (at: number, passed: (before: number) => boolean): number => {
    let before = at - 1;
    while (before > 0 && passed(before)) before -= cues[before].reach === 'next' ? 1 : cues[before].distance;
    return at - before;
  };
  texts.forEach((text, at) => {
    const [own, last] = [cues[at], at === texts.length - 1];
    const embedded = (before: number): boolean => cues[before].sense === 'Attribute' || isAside(texts[before]);
    own.distance = lookPast(at, (before) => cues[before].reach === 'next' || isAside(texts[before]));
    if (at > 1 && isBare(at) && embedded(at - 1) && !clauseOpening.test(text)) {
      const distance = lookPast(at, embedded);
      const resumes = cues[at - 1].reach !== 'next' || !pause.test(texts[at - distance]);
      if (resumes && cues[at - distance].reach !== 'next') cues[at] = { sense: 'Same-unit', reach: 'back', distance };
    }
    if (own.reach === 'subordinate' && !last && isFronted(texts, at)) cues[at] = { ...own, reach: 'ahead' };
    if (last) return;
    const speech = reportsSpeech(text);
    if (!speech && !/的\s*$/.test(text)) return;
    const passes = isBare(at + 1) || /^that\b/.test(texts[at + 1]);
    if (passes && speech && cues[at].sense !== 'Same-unit') cues[at + 1] = { ...cues[at] };
    const reach = speech && (!passes || pause.test(text)) ? 'ahead' : 'next';
    cues[at] = { sense: speech ? 'Attribution' : 'Attribute', reach, distance: 1 };
  });
  return cues;
}

/** A subordinate unit is set before its head if it opens its sentence, or follows no more than a linking word. */
function isFronted(texts: readonly string[], at: number): boolean {
  return at === 0 || /^\W*(?:and|but|so|that|because)\W*$/i.test(texts[at - 1]);
}
