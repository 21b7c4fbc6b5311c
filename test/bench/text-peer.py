"""spaCy's sentences and tokens for a JSON list of paragraphs on stdin, as spans of UTF-16 units."""

import itertools
import json
import sys

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer", "tagger", "attribute_ruler"])
found = []
for doc in nlp.pipe(json.load(sys.stdin)):
    units = [0, *itertools.accumulate(1 + (ord(letter) > 0xFFFF) for letter in doc.text)]
    words = [word for word in doc if not word.is_space]
    found.append(
        {
            "sentences": [[units[sentence.start_char], units[sentence.end_char]] for sentence in doc.sents],
            "tokens": [[units[word.idx], units[word.idx + len(word)]] for word in words],
        }
    )
json.dump(found, sys.stdout)
