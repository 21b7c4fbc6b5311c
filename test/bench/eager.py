"""Prints the seconds that the shipped clause model's network takes in eager PyTorch, batched by length.

Its heads are untrained, which does not change their cost. Loading, reading, decoding and writing are not timed.
"""

import sys
import time
from pathlib import Path

import torch

from clauses.corpus import read_sentences
from clauses.decisions import inputs_of
from clauses.network import Design, Network
from clauses.syntax import Inventory
from shared.fit import batches_of
from shared.pieces import Vocabulary

torch.set_num_threads(int(sys.argv[2]))
design = Design()
vocabulary = Vocabulary(design.encoder)
network = Network(design, Inventory.load(Path(sys.argv[3])), vocabulary.unknown).eval()
sentences = list(read_sentences([Path(sys.argv[1])], vocabulary))
batches = [inputs_of(batch) for batch in batches_of(sentences, lambda sentence: len(sentence.pieces.ids), 1024)]
with torch.inference_mode():
    network(*batches[0])
    began = time.perf_counter()
    for batch in batches:
        network(*batch)
print(time.perf_counter() - began)
