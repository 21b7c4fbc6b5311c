"""python -m general english --corpora CORPORA --out ../models/discourse-english"""

import argparse
import logging
from pathlib import Path

import torch

from shared.fit import log, seed_everything

from . import chinese, english

RECIPES = {"english": (english.train, 7), "chinese": (chinese.train, 10)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a network that reads whole documents.")
    add = parser.add_argument
    add("language", choices=RECIPES)
    add("--corpora", type=Path, required=True, help="the folder that holds gum, gcdt and scidtb")
    add("--out", type=Path, required=True, help="the network's folder")
    add("--checkpoints", type=Path, default=Path(".cache"), help="a stopped run goes on from its file in this folder")
    add("--epochs", type=int, help="passes over the trees; by default as many as the shipped network had")
    add("--threads", type=int, default=torch.get_num_threads(), help="CPU threads")
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    seed_everything(1)
    train, epochs = RECIPES[options.language]
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    train(options.corpora, options.out, options.epochs or epochs, options.checkpoints / f"{options.language}.pt")


if __name__ == "__main__":
    main()
