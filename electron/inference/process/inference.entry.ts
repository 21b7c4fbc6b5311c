/** The process that runs models, so that neither their work nor their crashes reach the workspace. */
import { explainFault } from '../../files/faults.ts';
import { parentChannel } from '../../workspace/host.ts';
import type { Answer, Question } from './messages.ts';
import { Parsers } from '../parsers.ts';
import { Runtime } from '../runtime/runtime.ts';

const parent = parentChannel();
let runtime: Runtime | undefined;
let parsers: Parsers | undefined;
let turn = Promise.resolve();

async function answer({ id, device, model, requests }: Question): Promise<Answer> {
  try {
    // A change of device starts another process.
    runtime ??= new Runtime(device);
    parsers ??= new Parsers(runtime);
    const parser = await parsers.of(model);
    return { id, suggestions: await parser.parse(requests), ranOn: parser.device, caution: runtime.caution };
  } catch (error) {
    return { id, fault: explainFault(error) ?? `the model ${model.name} failed: ${(error as Error).message}` };
  }
}

parent.onMessage((question) => {
  turn = turn.then(async () => parent.send(await answer(question as Question)));
});
