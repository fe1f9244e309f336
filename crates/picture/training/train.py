"""Trains one network, and writes its file in weights/. docs/pictures.md has the commands."""

import argparse
from pathlib import Path

import torch
from torch import nn

import network
from lessons import LESSONS, Lesson


def train(model: nn.Sequential, lesson: Lesson, steps: int, rate: float) -> None:
    """AdamW with a one-cycle schedule."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    total = 0.0
    for step in range(1, steps + 1):
        inputs, batch = lesson.draw()
        loss = lesson.loss(model(inputs.contiguous(memory_format=torch.channels_last)), batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {total / 500:.4f}", flush=True)
            total = 0.0


def main() -> None:
    """Trains and exports."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=LESSONS)
    parser.add_argument("prepared", type=Path, help="the folder that prepare.py wrote")
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--weights", type=Path, default=Path(__file__).parents[1] / "weights")
    options = parser.parse_args()

    # Sums come out the same only in the same order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    lesson = LESSONS[options.network](options.prepared)
    model, file = network.build(lesson.layers), options.weights / f"{options.network}.bin"
    if options.resume:
        with torch.no_grad():
            network.resume(model, file, torch.cat([lesson.draw()[0] for _ in range(8)]))
    nn.utils.convert_conv2d_weight_memory_format(model, torch.channels_last)
    train(model, lesson, options.steps, options.rate)
    network.export(model, lesson.layers, file)


if __name__ == "__main__":
    main()
