"""The lower layers of a pretrained encoder of the BERT family, giving a vector per word."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

HALF_PRECISION = torch.cpu._is_avx512_bf16_supported()
"""Training multiplies in bfloat16 where the processor has instructions for it; elsewhere that would be slower."""


class Layer(nn.Module):
    """A transformer layer with its three attention projections in one matrix product."""

    def __init__(self, source: Any, heads: int) -> None:
        super().__init__()
        parts = [source.attention.self.query, source.attention.self.key, source.attention.self.value]
        self.heads = heads
        self.width: int = parts[0].in_features
        self.project = nn.Linear(self.width, 3 * self.width)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix: nn.Linear = source.attention.output.dense
        self.mix_norm: nn.LayerNorm = source.attention.output.LayerNorm
        self.widen: nn.Linear = source.intermediate.dense
        self.narrow: nn.Linear = source.output.dense
        self.norm: nn.LayerNorm = source.output.LayerNorm
        self.dropout = nn.Dropout(0.0)

    def forward(self, states: Tensor, blocked: Tensor) -> Tensor:
        batch, size = states.shape[0], self.width // self.heads
        if torch.onnx.is_in_onnx_export():
            # ONNX Runtime copies what it slices, and fuses a product with its transposition and its scale.
            parts = [slice(part * self.width, (part + 1) * self.width) for part in range(3)]
            projected = [states @ self.project.weight[part].T + self.project.bias[part] for part in parts]
            query, key, value = (part.reshape(batch, -1, self.heads, size).transpose(1, 2) for part in projected)
        else:
            query, key, value = self.project(states).reshape(batch, -1, 3, self.heads, size).permute(2, 0, 3, 1, 4)
        # On sentences, plain products train faster than PyTorch's fused attention.
        attended = (query @ key.transpose(2, 3) * size**-0.5 + blocked).softmax(3) @ value
        mixed = self.mix(attended.transpose(1, 2).reshape(batch, -1, self.width))
        states = self.mix_norm(states + self.dropout(mixed))
        states = self.norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))
        return states


class Encoder(nn.Module):
    """Keeps the first `layers` layers. The embeddings and the first `frozen` layers are not trained."""

    def __init__(self, name: str, layers: int, frozen: int) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(name)
        embeddings = source.embeddings
        # RoBERTa counts positions from the one after its padding index.
        first = getattr(embeddings, "padding_idx", -1) + 1
        self.width: int = source.config.hidden_size
        self.pieces: nn.Embedding = embeddings.word_embeddings
        self.positions = nn.Parameter(
            (embeddings.position_embeddings.weight[first:] + embeddings.token_type_embeddings.weight[0]).detach()
        )
        self.norm: nn.LayerNorm = embeddings.LayerNorm
        # ELECTRA's embeddings are narrower than its layers.
        self.lift: nn.Module = getattr(source, "embeddings_project", nn.Identity())
        heads = source.config.num_attention_heads
        self.layers = nn.ModuleList(Layer(layer, heads) for layer in source.encoder.layer[:layers])
        self.freeze(frozen)

    def freeze(self, frozen: int, dropout: float = 0.0) -> None:
        self.requires_grad_(False)
        for depth, layer in enumerate(self.layers):
            layer.requires_grad_(depth >= frozen)
            layer.dropout = nn.Dropout(dropout if depth >= frozen else 0.0)

    def forward(self, ids: Tensor, mask: Tensor, starts: Tensor) -> Tensor:
        """ids [B, P], mask [B, P], starts [B, W] -> the state of each word's first piece [B, W, width]."""
        states = self.lift(self.norm(self.pieces(ids) + self.positions[: ids.shape[1]]))
        blocked = (mask[:, None, None, :].float() - 1) * 1e4
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and HALF_PRECISION):
            for layer in self.layers:
                states = layer(states, blocked)
        return torch.gather(states, 1, starts[:, :, None].expand(-1, -1, self.width))
