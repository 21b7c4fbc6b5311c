/** A thread of `ParserPool`, with a runtime of its own on the CPU. */
import { parentPort, workerData } from 'node:worker_threads';
import { explainFault } from '../files/faults.ts';
import { Parsers } from './parsers.ts';
import type { LaneAnswer, LaneQuestion, LaneSetup } from './pool.ts';
import { Runtime } from './runtime/runtime.ts';

const { threads, settings } = workerData as LaneSetup;
const runtime = new Runtime('cpu', threads);
const parsers = new Parsers(runtime, settings);

async function answer({ model, requests }: LaneQuestion): Promise<LaneAnswer> {
  try {
    const parser = await parsers.of(model);
    const suggestions = await parser.parse(requests);
    return { suggestions, device: parser.device, spent: runtime.spent, caution: runtime.caution };
  } catch (error) {
    const fault = explainFault(error);
    if (fault === undefined) throw error;
    return { fault };
  }
}

parentPort!.on('message', (question: LaneQuestion) => {
  void answer(question).then((reply) => parentPort!.postMessage(reply));
});
