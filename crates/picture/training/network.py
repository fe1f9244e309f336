"""Convolutional networks, and their files, which src/network.rs runs.

A file is a run of layers. Each has six bytes for its shape, its scales and biases as little-endian
floats, and then a byte for each weight, by row, column, input and output.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


class Layer(NamedTuple):
    """A convolution. Its outputs are a multiple of 16, and 2×2 max pooling may follow."""

    inputs: int
    outputs: int
    kernel: int
    stride: int = 1
    padding: int = 1
    is_pooled: bool = False


def build(layers: list[Layer]) -> nn.Sequential:
    """Every layer but the last has batch normalisation and a ReLU."""
    modules: list[nn.Module] = []
    for layer in layers[:-1]:
        modules += [nn.Conv2d(*layer[:5], bias=False), nn.BatchNorm2d(layer.outputs)]
        modules += [nn.MaxPool2d(2)] * layer.is_pooled + [nn.ReLU(inplace=True)]
    last = nn.Conv2d(*layers[-1][:5])
    # Most answers are no.
    nn.init.constant_(last.get_parameter("bias"), -3)
    return nn.Sequential(*modules, last)


def export(network: nn.Sequential, layers: list[Layer], file: Path) -> None:
    """Folds the normalisation in, and rounds each output's weights to whole steps."""
    modules = list(network.eval())
    pairs = zip(modules, modules[1:], strict=False)
    folded = [fuse_conv_bn_eval(a, b) for a, b in pairs if isinstance(a, nn.Conv2d)]
    with file.open("wb") as out:
        for layer, module in zip(layers, [*folded, modules[-1]], strict=True):
            weights = module.weight.detach().permute(2, 3, 1, 0)
            # Fewer steps compress better, which is not worth it for a small layer.
            steps = 31 if weights.numel() > 5000 else 127
            scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-12) / steps
            out.write(bytes(layer))
            out.write(torch.cat([scales, module.bias.detach()]).numpy().astype("<f4").tobytes())
            out.write((weights / scales).round().to(torch.int8).numpy().tobytes())


def resume(network: nn.Sequential, file: Path, inputs: Tensor) -> None:
    """Takes the weights from a file. Each normalisation is set to change nothing of `inputs`."""
    with file.open("rb") as source:
        for module in network.train():
            if isinstance(module, nn.Conv2d):
                source.read(len(Layer._fields))
                floats = np.frombuffer(source.read(8 * module.out_channels), "<f4")
                scales, biases = torch.tensor(floats).view(2, -1)
                steps = torch.tensor(np.frombuffer(source.read(module.weight.numel()), np.int8))
                weights = steps.view(module.weight.permute(2, 3, 1, 0).shape) * scales
                module.weight.copy_(weights.permute(3, 2, 0, 1))
                if module.bias is not None:
                    module.bias.copy_(biases)
            elif isinstance(module, nn.BatchNorm2d):
                module.weight.copy_(inputs.std((0, 2, 3)))
                module.bias.copy_(inputs.mean((0, 2, 3)) + biases)
            inputs = module(inputs)
