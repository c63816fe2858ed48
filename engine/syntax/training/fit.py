"""The training loop."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from engine.syntax.pieces import PieceEncoder
from engine.syntax.punctuation import is_punctuation
from engine.syntax.training.examples import Example
from engine.syntax.training.network import IMPOSSIBLE, Labels, Network

_BATCH_PIECES = 560
_ENCODER_RATE, _OUTPUT_RATE = 2.5e-4, 1.5e-3
_WARM_UP_STEPS = 60
_WORD_DROPOUT = 0.04
_RAREST_CATEGORY = 4
_UNKNOWN = -1
_HALF_PRECISION = torch.cpu._is_avx512_bf16_supported()  # much faster where the processor has it
OUTPUTS = ("categories", "attachments", "tags", "heads", "relations")
_LOSS_WEIGHTS = (1.0, 0.7, 0.4, 0.3, 0.3)


class Batch(NamedTuple):
    inputs: list[Tensor]
    targets: list[Tensor]  # for each output and word, the two answers that count as right


def labels_of(examples: Iterable[Example]) -> Labels:
    words = [word for example in examples for word in example]
    categories = Counter(str(category) for word in words for category in word.categories[:1])
    tags = Counter(word.pos for word in words if not is_punctuation(word.form))
    return Labels(
        sorted(name for name, count in categories.items() if count >= _RAREST_CATEGORY),
        sorted(tag for tag, count in tags.items() if tag.rstrip("$").isalpha() and count >= 10),
        sorted({word.relation for word in words} - {""}),
    )


class Batcher:
    def __init__(self, encoder: PieceEncoder, labels: Labels) -> None:
        self.encoder = encoder
        self._categories, self._tags, self._relations = (
            {name: row for row, name in enumerate(names)} for names in asdict(labels).values()
        )

    def batches(self, examples: Sequence[Example], chance: random.Random) -> Iterator[Batch]:
        """Sentences of like length together, in random order."""
        sized = [(len(self.encoder.encode([w.form for w in e]).pieces), e) for e in examples]
        sized.sort(key=lambda pair: pair[0] + chance.random())
        groups: list[list[Example]] = [[]]
        for size, example in sized:
            if size * len(groups[-1]) >= _BATCH_PIECES:
                groups.append([])
            groups[-1].append(example)
        chance.shuffle(groups)
        for group in groups:
            inputs = [self.encoder.encode([word.form for word in example]) for example in group]
            targets = [self._targets(example) for example in group]
            yield Batch(_padded(inputs, 0), _padded(targets, _UNKNOWN))

    def _targets(self, example: Example) -> list[list[tuple[int, int]]]:
        rows = [
            [
                _either(*(self._categories.get(str(one)) for one in word.categories)),
                _either(word.attachment),
                _either(self._tags.get(word.pos)),
                _either(word.head),
                _either(self._relations.get(word.relation)),
            ]
            for word in example
        ]
        return [list(column) for column in zip(*rows, strict=True)]


def _either(*answers: int | None) -> tuple[int, int]:
    first, second, *_ = [*(a for a in answers if a is not None), _UNKNOWN, _UNKNOWN]
    return first, second


def _padded(rows: Sequence[Sequence[object]], filler: int) -> list[Tensor]:
    return [
        pad_sequence([torch.tensor(cell) for cell in column], True, filler)
        for column in zip(*rows, strict=True)
    ]


def _loss(scores: Tensor, target: Tensor) -> Tensor:
    right = scores.gather(2, target.clamp(min=0)).masked_fill(target == _UNKNOWN, IMPOSSIBLE)
    return -right.logsumexp(2)[target[:, :, 0] != _UNKNOWN].sum()


class Trainer:
    def __init__(self, network: Network, unknown_piece: int) -> None:
        self._network = network
        self._unknown_piece = unknown_piece
        self._steps = 0
        groups: dict[float, list[Tensor]] = {_ENCODER_RATE: [], _OUTPUT_RATE: []}
        for name, weights in network.named_parameters():
            pretrained = name.startswith(("embeddings", "layers"))
            if weights.requires_grad:
                groups[_ENCODER_RATE if pretrained else _OUTPUT_RATE].append(weights)
        self._optimiser = torch.optim.AdamW(
            [{"params": weights, "peak": rate} for rate, weights in groups.items()],
            betas=(0.9, 0.98),
            fused=True,
        )

    def step(self, batch: Batch, pace: float) -> None:
        """Learns from one batch, at `pace` times the peak learning rate."""
        self._steps += 1
        for group in self._optimiser.param_groups:
            group["lr"] = group["peak"] * min(pace, self._steps / _WARM_UP_STEPS)
        pieces, shapes, firsts, lasts = batch.inputs
        hidden = (torch.rand(pieces.shape) < _WORD_DROPOUT) & (shapes > 0)
        self._network.train()
        pieces = pieces.masked_fill(hidden, self._unknown_piece)
        with torch.autocast("cpu", enabled=_HALF_PRECISION):
            outputs = self._network(pieces, shapes, firsts, lasts)
        losses = zip(_LOSS_WEIGHTS, map(_loss, outputs, batch.targets), strict=True)
        (torch.stack([weight * loss for weight, loss in losses]).sum() / _BATCH_PIECES).backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 1.0, foreach=True)
        self._optimiser.step()
        self._optimiser.zero_grad()


def accuracies(network: Network, batches: Iterable[Batch]) -> dict[str, float]:
    """The share of words right, for each output that the examples have labels for."""
    right: Counter[str] = Counter()
    known: Counter[str] = Counter()
    network.eval()
    with torch.no_grad():
        for inputs, targets in batches:
            for name, scores, target in zip(OUTPUTS, network(*inputs), targets, strict=True):
                right[name] += int((scores.argmax(2, keepdim=True) == target).any(2).sum())
                known[name] += int((target[:, :, 0] != _UNKNOWN).sum())
    return {name: round(right[name] / count, 3) for name, count in known.items() if count}


def save(network: Network, labels: Labels, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save({"weights": network.state_dict(), "labels": asdict(labels)}, partial)
    partial.replace(path)


def restore(network: Network, labels: Labels, path: Path) -> None:
    """Loads a checkpoint. Labels that it lacks keep their fresh rows."""
    checkpoint = torch.load(path)
    weights, fresh = checkpoint["weights"], network.state_dict()
    for output, names in asdict(labels).items():
        old_rows = {name: row for row, name in enumerate(checkpoint["labels"][output])}
        for key in (f"{output}.weight", f"{output}.bias"):
            rows = [
                weights[key][old_rows[name]] if name in old_rows else fresh[key][row]
                for row, name in enumerate(names)
            ]
            weights[key] = torch.stack(rows)
    network.load_state_dict(weights)
