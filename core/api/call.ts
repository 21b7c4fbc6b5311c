import type { z } from 'zod';

/** A request from the renderer: the schema that its parameters must pass, and the type of its result. */
export interface Call<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  readonly params: Schema;
  /** Carries the type only. */
  readonly result?: Result;
}

export type Calls = Readonly<Record<string, Call>>;

export function takes<Schema extends z.ZodType>(params: Schema): { gives<Result = void>(): Call<Schema, Result> } {
  return { gives: () => ({ params }) };
}

export type ResultOf<C> = C extends Call<z.ZodType, infer Result> ? Result : never;

export type Handlers<C extends Calls> = {
  readonly [Name in keyof C]: (params: z.output<C[Name]['params']>) => ResultOf<C[Name]> | Promise<ResultOf<C[Name]>>;
};

/** What a call would replace, put to the user. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly action: string;
}

/** Errors cross the wire as values. A call made with `replace: false` changes nothing if it has a `question`. */
export type Reply =
  | { readonly ok: true; readonly result: unknown }
  | { readonly ok: false; readonly message: string; readonly question?: Question };
