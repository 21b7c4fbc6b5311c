"""python -m discourse --corpora CORPORA --out ../models/discourse-encoder"""

import argparse
import logging
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download

from shared.fit import log, seed_everything

from .corpora import gum_passages, training_documents
from .examples import example_of
from .export import agreement, export
from .fit import Lesson, fit_together
from .network import Encoder, Head
from .pieces import cut_vocabulary

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LEAST_AGREEMENT = 0.99


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Trains the encoder that the discourse models share, with its segmenters and heads.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--corpora", type=Path, required=True, help="the folder that holds cdtb, scidtb, scicdtb and gum")
    add("--out", type=Path, required=True, help="the encoder's folder")
    add("--checkpoint", type=Path, default=Path(".cache/discourse.pt"), help="a stopped run goes on from this file")
    add("--epochs", type=int, default=7, help="passes over the trees")
    add("--seed", type=int, default=1, help="of every random choice")
    add("--threads", type=int, default=torch.get_num_threads(), help="CPU threads")
    return parser.parse_args()


def main() -> None:
    options = arguments()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    seed_everything(options.seed)

    documents = training_documents(options.corpora)
    annotations = [
        *(each for document in documents for each in document.annotations),
        *gum_passages(options.corpora, 99),
    ]
    full = Path(hf_hub_download(ENCODER, "tokenizer.json"))
    rows, tokeniser = cut_vocabulary(full, (" ".join(each.units) for each in annotations), common=8000)
    relations = {
        name: sorted({r for d in documents if d.head == name for a in d.annotations for r in a.relations} - {"null"})
        for name in ("cdtb", "scidtb")
    }
    lessons = [
        Lesson([example_of(a, tokeniser, relations.get(str(d.head), [])) for a in d.annotations], d.segmenter, d.head)
        for d in documents
    ]

    encoder = Encoder(ENCODER, rows)
    heads = {name: Head(len(labels)) for name, labels in relations.items()}
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    fit_together(encoder, heads, lessons, options.epochs, options.seed, options.checkpoint)

    export(encoder, heads, relations, tokeniser, [lesson.examples[0] for lesson in lessons[::30]], options.out)
    overall, on_trees = agreement(encoder, heads, [lesson for lesson in lessons if lesson.head][7::20], options.out)
    log.info(
        "ONNX agrees with PyTorch on %.1f%% of decisions, %.1f%% of arcs and labels", 100 * overall, 100 * on_trees
    )
    if overall < LEAST_AGREEMENT:
        raise SystemExit("the quantised model strays too far from the trained one")


if __name__ == "__main__":
    main()
