"""python -m clauses --gold GOLD.hca --silver SILVER.hca --out MODEL"""

import argparse
import logging
from pathlib import Path

import torch

from shared.fit import fit, log, seed_everything
from shared.pieces import Vocabulary

from .corpus import read_sentences
from .export import agreement, export
from .network import Design, Network
from .stages import STAGES, divide
from .syntax import Inventory

LEAST_AGREEMENT = 0.99


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Trains a clause segmenter and parser, and writes a model folder for Clauseworks.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--gold", type=Path, nargs="+", required=True, help=".hca files of checked trees")
    add("--silver", type=Path, nargs="*", default=[], help=".hca files of automatic trees, with UD parses if any")
    add("--written", type=Path, nargs="*", default=[], help=".hca files of sentences written to teach the grammar")
    add("--out", type=Path, required=True, help="the model folder")
    add("--work", type=Path, help="for checkpoints and the held-out gold (OUT.work if not given)")
    add("--title", default="English clauses", help="shown in the app")
    add("--hold-out", type=float, default=1 / 3, help="the share of the gold that is not trained on")
    add("--epochs", type=float, nargs=3, default=[2, 2, 4], help="of the syntax, silver and gold stages")
    add("--start", type=Path, help="a checkpoint to begin from")
    add("--encoder", default=Design.encoder, help="a BERT-like model's name or folder")
    add("--layers", type=int, default=Design.layers, help="how many of the encoder's layers to keep")
    add("--without", nargs="*", default=[], choices=["characters", "bilstm", "mean"], help="parts to leave out")
    add("--seed", type=int, default=1, help="of every random choice")
    add("--threads", type=int, default=torch.get_num_threads(), help="CPU threads")
    return parser.parse_args()


def main() -> None:
    options = arguments()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    torch.set_num_threads(options.threads)
    work: Path = options.work or options.out.with_name(f"{options.out.name}.work")
    work.mkdir(parents=True, exist_ok=True)

    vocabulary = Vocabulary(options.encoder)
    silver, gold, written = (
        list(read_sentences(paths, vocabulary)) for paths in (options.silver, options.gold, options.written)
    )
    data = divide(silver, gold, written, options.hold_out)
    if not data.gold:
        raise SystemExit("there are no gold clause trees to train on")
    held_out = [sentence for sentence in data.held_out if sentence.complex]
    (work / "held-out.hca").write_text("".join(f"{sentence.line}\n" for sentence in held_out), encoding="utf-8")
    log.info("%d silver and %d gold sentences; %d complex ones held out", *map(len, (data.silver, data.gold, held_out)))

    seed_everything(options.seed)
    parses = [sentence.syntax for sentence in data.silver if sentence.syntax]
    inventory = Inventory.load(options.start.parent) if options.start else Inventory.of(parses)
    inventory.save(work)
    network = Network(Design(options.encoder, options.layers, options.without), inventory, vocabulary.unknown)
    if options.start:
        network.load_state_dict(torch.load(options.start), strict=False)
    for (name, stage), epochs in zip(STAGES.items(), options.epochs, strict=True):
        if epochs > 0:
            log.info("the %s stage", name)
            seed_everything(options.seed)
            fit(network, *stage(network, data, epochs), work / f"{name}.pt")

    seed_everything(options.seed)
    export(network.eval(), vocabulary, [*data.gold, *data.silver[::50]], options.out, options.title)
    counts = agreement(network, held_out or data.gold, options.out)
    agreed, total = map(sum, zip(*counts.values(), strict=True))
    log.info("ONNX agrees with PyTorch on %.2f%% of %d decisions: %s", 100 * agreed / total, total, counts)
    if agreed < LEAST_AGREEMENT * total:
        raise SystemExit("the quantised model strays too far from the trained one")


main()
