"""spaCy's small model on a JSON list of sentences' words on stdin: its seconds once loaded, and each word's UPOS."""

import json
import sys
import time

import spacy
from spacy.tokens import Doc

nlp = spacy.load("en_core_web_sm", exclude=["ner"])
sentences = json.load(sys.stdin)
began = time.perf_counter()
docs = list(nlp.pipe(Doc(nlp.vocab, words=words) for words in sentences))
json.dump({"seconds": time.perf_counter() - began, "tags": [word.pos_ for doc in docs for word in doc]}, sys.stdout)
