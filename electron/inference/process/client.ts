import type { Device, Model } from '../../../core/parse/model.ts';
import type { Suggestion } from '../../../core/parse/suggestion.ts';
import { UserError } from '../../files/faults.ts';
import type { Child, Host } from '../../workspace/host.ts';
import type { Answer, Question } from './messages.ts';
import type { Request } from '../parser.ts';
import type { AnyTree } from '../parsers.ts';

interface Running {
  readonly child: Child;
  readonly device: Device;
  readonly waiting: Map<number, (answer: Answer) => void>;
}

/** The workspace's end of the inference process. It starts one when needed, and another after a crash. */
export class InferenceClient {
  /** What the last answer was computed on. */
  ranOn: string | undefined;
  /** Why the models run slowly here, if they do. */
  caution: string | undefined;
  readonly #host: Pick<Host, 'fork'>;
  #running: Running | undefined;
  #count = 0;
  /** A crash may be a graphics driver's doing, so from then on `auto` means the CPU. */
  #crashed = false;

  constructor(host: Pick<Host, 'fork'>) {
    this.#host = host;
  }

  async parse(model: Model, requests: readonly Request<AnyTree>[], wanted: Device): Promise<Suggestion<AnyTree>[]> {
    const device = wanted === 'auto' && this.#crashed ? 'cpu' : wanted;
    if (this.#running?.device !== device) this.stop();
    const { child, waiting } = (this.#running ??= this.#start(device));
    const question: Question = { id: ++this.#count, device, model, requests };
    const answer = await new Promise<Answer>((resolve) => {
      waiting.set(question.id, resolve);
      child.send(question);
    });
    waiting.delete(question.id);
    if ('fault' in answer) throw new UserError(answer.fault[0].toUpperCase() + answer.fault.slice(1));
    this.ranOn = answer.ranOn;
    this.caution = answer.caution;
    return answer.suggestions;
  }

  /** Ends the process, once it has answered what it has been asked. */
  stop(): void {
    const running = this.#running;
    this.#running = undefined;
    this.ranOn = undefined;
    if (running?.waiting.size === 0) running.child.kill();
  }

  #start(device: Device): Running {
    const child = this.#host.fork('inference');
    const running: Running = { child, device, waiting: new Map() };
    child.onMessage((message) => {
      const answer = message as Answer;
      running.waiting.get(answer.id)?.(answer);
      if (this.#running !== running && running.waiting.size <= 1) child.kill();
    });
    child.onExit(() => {
      if (this.#running === running) {
        this.#running = undefined;
        this.#crashed = true;
      }
      const fault = 'the process that runs models stopped. Nothing was lost; try again';
      for (const [id, settle] of running.waiting) settle({ id, fault });
    });
    return running;
  }
}
