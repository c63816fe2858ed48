"""Trains the English parser and writes its model."""

import argparse
import random
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from engine.syntax.lemmas import EXCEPTIONS
from engine.syntax.pieces import PieceEncoder
from engine.syntax.tagger import MODEL
from engine.syntax.training.export import export, tag_fits
from engine.syntax.training.fit import Batcher, Trainer, accuracies, labels_of, restore, save
from engine.syntax.training.lemma_table import lemma_table
from engine.syntax.training.mixture import Mixture
from engine.syntax.training.network import ENCODER, Network

_TYPICAL = 500


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m engine.syntax.training", description=__doc__)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds ccg/ and ud_ewt/")
    add("--output", type=Path, default=MODEL, help="the ONNX file, rewritten after every epoch")
    add("--wordnet", type=Path, help="WordNet's database folder, to rebuild the lemma table too")
    add("--checkpoint", type=Path, help="where to keep the weights; resumed from if it exists")
    add("--epochs", type=int, default=10)
    add("--decay", type=int, default=5, help="how many last epochs the learning rate falls over")
    add("--threads", type=int, default=1)
    add("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(arguments.seed)
    chance = random.Random(arguments.seed)
    if arguments.wordnet:
        EXCEPTIONS.write_text(lemma_table(arguments.wordnet), encoding="utf-8")
    mixture = Mixture(arguments.data, chance)
    labels = labels_of(mixture.everything())
    fits = tag_fits(mixture.everything(), labels)
    typical = random.Random(0).sample(mixture.everything(), _TYPICAL)
    tokenizer = AutoTokenizer.from_pretrained(ENCODER).backend_tokenizer.to_str()
    network = Network(AutoModel.from_pretrained(ENCODER), labels)
    if arguments.checkpoint and arguments.checkpoint.exists():
        restore(network, labels, arguments.checkpoint)
    batcher = Batcher(PieceEncoder(tokenizer), labels)
    trainer = Trainer(network, batcher.encoder.unknown)
    for epoch in range(arguments.epochs):
        batches = list(batcher.batches(mixture.epoch(), chance))
        for done, batch in enumerate(batches):
            left = arguments.epochs - epoch - done / len(batches)
            trainer.step(batch, pace=left / max(left, arguments.decay))
        if arguments.checkpoint:
            save(network, labels, arguments.checkpoint)
        export(network, labels, tokenizer, fits, typical, arguments.output)
        for name, examples in mixture.held_out.items():
            scores = accuracies(network, batcher.batches(examples, chance))
            print(f"epoch {epoch + 1}  {name:10} {scores}", flush=True)


if __name__ == "__main__":
    main()
