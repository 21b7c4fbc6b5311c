import type { Format } from '../format.ts';
import { ptb } from './ptb.ts';

export const syntaxFormats: readonly Format[] = [ptb];
