"""One MiniLM encoder under outputs for supertags, attachment, tags and dependencies."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.syntax.pieces import SHAPES

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
IMPOSSIBLE = -1e4
_ATTENTION_HEADS = 12
_FARTHEST = 24
_DROPOUT = 0.1


@dataclass(frozen=True)
class Labels:
    """What each row of the three classifiers stands for."""

    categories: list[str]
    tags: list[str]
    relations: list[str]


class _Dropout(nn.Module):  # type: ignore[misc]
    """Cuts masks from one long random strip: drawing fresh ones takes a third of a step's time."""

    def __init__(self) -> None:
        super().__init__()
        self.strip = (torch.rand(1 << 22) > _DROPOUT) / (1 - _DROPOUT)

    def forward(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        start = int(torch.randint(len(self.strip) - states.numel(), ()))
        return states * self.strip[start : start + states.numel()].view_as(states)


class _Arcs(nn.Module):  # type: ignore[misc]
    """Scores each word as a dependent of each word: biaffine, plus a term for their distance."""

    def __init__(self, width: int, inner: int = 128) -> None:
        super().__init__()
        self.dependent = nn.Linear(width, inner)
        self.head = nn.Linear(width, inner)
        self.product = nn.Linear(inner, inner)
        self.distance = nn.Linear(inner, 2 * _FARTHEST + 1)
        self.scale = inner**-0.5

    def forward(self, words: Tensor, offsets: Tensor) -> Tensor:
        dependents = functional.gelu(self.dependent(words))
        heads = functional.gelu(self.head(words))
        scores = self.product(dependents) @ heads.transpose(1, 2) * self.scale
        buckets = (offsets.clamp(-_FARTHEST, _FARTHEST) + _FARTHEST).expand_as(scores)
        return scores + self.distance(dependents).gather(2, buckets)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, encoder: Any, labels: Labels) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.embeddings = encoder.embeddings
        self.layers = encoder.encoder.layer
        self.embeddings.word_embeddings.weight.requires_grad = False
        self.dropout = _Dropout()
        self.shapes = nn.Embedding(SHAPES, width)
        nn.init.zeros_(self.shapes.weight)
        self.categories = nn.Linear(width, len(labels.categories))
        self.tags = nn.Linear(width, len(labels.tags))
        self.attachments = _Arcs(width)
        self.heads = _Arcs(width)
        self.pair = nn.Linear(2 * width, 128)
        self.relations = nn.Linear(128, len(labels.relations))

    def forward(
        self, pieces: Tensor, shapes: Tensor, firsts: Tensor, lasts: Tensor
    ) -> tuple[Tensor, ...]:
        """Each word's log-probabilities of categories, attachments, tags, heads and relations."""
        states = self._encode(pieces, shapes)
        ends = [
            states.gather(1, places.unsqueeze(2).expand(-1, -1, states.size(2)))
            for places in (firsts, lasts)
        ]
        words = self.dropout(ends[0] + ends[1])
        positions = torch.arange(firsts.size(1))
        offsets = (positions.unsqueeze(0) - positions.unsqueeze(1)).unsqueeze(0)
        padding = (firsts == 0).unsqueeze(1)
        attachments = self.attachments(words, offsets).masked_fill(offsets >= 0, IMPOSSIBLE)
        heads = self.heads(words, offsets).masked_fill(padding, IMPOSSIBLE)
        pairs = torch.cat([words, heads.softmax(2).detach() @ words], 2)
        relations = self.relations(functional.gelu(self.pair(pairs)))
        scores = (self.categories(words), attachments, self.tags(words), heads, relations)
        return tuple(score.float().log_softmax(2) for score in scores)

    def _encode(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        tables = self.embeddings
        states = tables.word_embeddings(pieces) + self.shapes(shapes)
        states = states + tables.position_embeddings(torch.arange(pieces.size(1)))
        states = self.dropout(tables.LayerNorm(states + tables.token_type_embeddings.weight[0]))
        padding = (pieces == 0)[:, None, None, :] * IMPOSSIBLE
        for layer in self.layers:
            mixed = layer.attention.output.dense(_attend(layer.attention.self, states, padding))
            states = layer.attention.output.LayerNorm(states + self.dropout(mixed))
            fed = layer.output.dense(functional.gelu(layer.intermediate.dense(states)))
            states = layer.output.LayerNorm(states + self.dropout(fed))
        return states


def _attend(attention: Any, states: Tensor, padding: Tensor) -> Tensor:
    width = attention.query.out_features
    size = width // _ATTENTION_HEADS
    parts = attention.query, attention.key, attention.value
    matrix, bias = (torch.cat([getattr(one, name) for one in parts]) for name in ("weight", "bias"))
    stacked = functional.linear(states, matrix, bias)
    stacked = stacked.view(states.size(0), -1, 3 * _ATTENTION_HEADS, size).transpose(1, 2)
    query, key, value = stacked.split(_ATTENTION_HEADS, 1)
    weights = (query @ key.transpose(2, 3) * size**-0.5 + padding).softmax(3)
    return (weights @ value).transpose(1, 2).reshape(states.size(0), -1, width)
