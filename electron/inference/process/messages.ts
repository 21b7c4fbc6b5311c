import type { Device, Model } from '../../../core/parse/model.ts';
import type { Suggestion } from '../../../core/parse/suggestion.ts';
import type { Request } from '../parser.ts';
import type { AnyTree } from '../parsers.ts';

export interface Question {
  readonly id: number;
  readonly device: Device;
  readonly model: Model;
  readonly requests: readonly Request<AnyTree>[];
}

export type Answer =
  | {
      readonly id: number;
      readonly ranOn: string;
      readonly caution?: string;
      readonly suggestions: Suggestion<AnyTree>[];
    }
  | { readonly id: number; readonly fault: string };
