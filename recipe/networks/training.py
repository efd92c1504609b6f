"""One pass over the curriculum, which a kill can interrupt."""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import torch
from torch import nn

from .examples import Example
from .layers import batches_by_length
from .network import Network
from .scoring import score
from .settings import Settings
from .transformer import Transformer

WINDOW = 4000
"""So many neighbours of the curriculum are sorted by length, to spare padding."""
WARM_UP_STEPS = 300
LAYER_DECAY = 0.9
CHECKPOINT_SECONDS = 240


def plan_batches(network: Network, settings: Settings) -> Iterator[list[int]]:
    random, examples = Random(settings.seed), network.examples
    # The short window comes first, so that the last steps are like all others.
    for end in reversed(range(len(examples), 0, -WINDOW)):
        window = range(max(0, end - WINDOW), end)
        costs = {index: network.encoder.cost(examples[index].words) for index in window}
        batches = batches_by_length(costs, settings.batch_size)
        yield from random.sample(batches, len(batches))


def make_optimiser(network: Network, settings: Settings) -> torch.optim.Optimizer:
    """Pretrained weights move slowly, and the lower ones most slowly."""
    encoder = network.encoder
    rates = dict.fromkeys(network.parameters(), settings.head_rate)
    rates |= dict.fromkeys(encoder.parameters(), settings.encoder_rate)
    if isinstance(encoder, Transformer):
        for depth, layer in enumerate(reversed(encoder.layers)):
            rates |= dict.fromkeys(layer.parameters(), settings.encoder_rate * LAYER_DECAY**depth)
    groups = [
        {"params": [p for p in rates if rates[p] == rate and p.requires_grad], "lr": rate}
        for rate in sorted(set(rates.values()))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def rate_schedule(steps: int) -> Callable[[int], float]:
    warm_up = min(WARM_UP_STEPS, 0.06 * steps + 1)
    return lambda step: min((step + 1) / warm_up, 1.0, (steps - step) / (0.75 * steps))


def save(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def train(
    network: Network, settings: Settings, checkpoint: Path, dev: dict[str, list[Example]]
) -> None:
    """Goes on from the checkpoint if there is one, to the weights that an unbroken run gives."""

    def report(moment: str) -> None:
        print(f"{checkpoint.parent.name}: {moment}; dev: {score(network, dev)}", file=sys.stderr)

    first = [parameter.detach().clone() for parameter in network.parameters()]
    batches = list(plan_batches(network, settings))
    optimiser = make_optimiser(network, settings)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, rate_schedule(len(batches)))
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=torch.get_default_device())
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        schedule.load_state_dict(saved["schedule"])
    report(f"step {schedule.last_epoch} of {len(batches)}")
    losses, saved_at = [], time.monotonic()
    for step in range(schedule.last_epoch, len(batches)):
        torch.manual_seed(settings.seed * len(batches) + step)
        loss = network.loss([network.examples[index] for index in batches[step]])
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        seconds = time.monotonic() - saved_at
        if seconds > CHECKPOINT_SECONDS or step + 1 == len(batches):
            state = {
                "network": network.state_dict(),
                "optimiser": optimiser.state_dict(),
                "schedule": schedule.state_dict(),
            }
            save(state, checkpoint)
            minutes = (len(batches) - step - 1) * seconds / len(losses) / 60
            progress = f"step {step + 1} of {len(batches)}, loss {sum(losses) / len(losses):.3f}"
            report(f"{progress}, {minutes:.0f} min left")
            losses, saved_at = [], time.monotonic()
    if settings.start_share:
        for parameter, before in zip(network.parameters(), first, strict=True):
            parameter.data.lerp_(before, settings.start_share)
        report("averaged with the first weights")
