"""What holds a bundle's graphs to their network: parity at export, and a self-test on a device."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from edgeuq.audio import synth
from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import Bundle, GraphKind, graph_file
from edgeuq.errors import DataError
from edgeuq.inference.backend import BACKENDS, INPUT_NAME, Backend, GraphOutputs
from edgeuq.inference.runtimes import open_graph
from edgeuq.inference.tflite_backend import TfliteBackend
from edgeuq_export.parity import FLOAT_LIMITS, INT8_LIMITS, Limits, check_parity
from edgeuq_training.nn.encoders.small import SmallEncoder
from edgeuq_training.nn.network import ONLY_SMALL_EXPORTS, Network

_LIMITS: Mapping[GraphKind, Mapping[str, Limits]] = {
    "float": FLOAT_LIMITS,
    "model": INT8_LIMITS,
    "stream": INT8_LIMITS,
}
_FIRING_LOGIT = 4.0  # a calibrated probability of 0.98
_MOST_STEPS = 150
_STEP_SIZE = 0.003  # of the input's level
# Processors round floats differently, which now and then moves an 8-bit value by one step. Noise
# of this share of the input's level moves a few of them on purpose.
_DITHER = 1e-5
_DITHER_TRIALS = 50
_LEAST_TOLERANCE = 0.002  # of an output's largest value


def with_checks(bundle: Bundle, network: Network, windows: Sequence[Samples]) -> Bundle:
    """Check a calibrated bundle's graphs against `network`, and add its self-test.

    Raises:
        ExportError: A graph differs from the network on `windows` by more than its limits.
    """
    spec = bundle.spec
    expected = [reference_outputs(network, window) for window in windows]
    parity = {
        name: check_parity(name, graph, windows, expected, limits, spec.calibration)
        for backend in BACKENDS
        for kind, limits in _LIMITS.items()
        for name in [graph_file(backend, kind)]
        for graph in [open_graph(bundle.graphs[name], backend)]
    }
    waveform = firing_input(network, spec)
    graphs = [open_graph(bundle.graphs[graph_file(name, "stream")], name) for name in BACKENDS]
    # The built-in kernels round in fixed point, which moves outputs further than the dither does.
    graphs.append(TfliteBackend(bundle.graphs[graph_file("tflite", "stream")], xnnpack=False))
    spec = replace(
        spec,
        self_test_tolerances=self_test_tolerances(graphs, waveform),
        provenance={**spec.provenance, "parity": parity},
    )
    self_test = {INPUT_NAME: waveform, **graphs[0].run(waveform)._asdict()}
    return replace(bundle, spec=spec, self_test=self_test)


def reference_outputs(network: Network, window: Samples) -> GraphOutputs:
    """Compute in torch all that a graph must give for one window."""
    outputs = _all_outputs(network, torch.tensor(window))
    return GraphOutputs(**{name: values.double().numpy() for name, values in outputs.items()})


def _all_outputs(network: Network, window: Tensor) -> dict[str, Tensor]:
    if not isinstance(network.encoder, SmallEncoder):
        raise DataError(ONLY_SMALL_EXPORTS)
    encoded, features = network.encoder.describe(window[None])
    heads = network.heads(encoded)
    outputs = {
        name: getattr(heads, name)[0, 0] for name in ("scores", "alpha", "distances", "quality")
    }
    alpha = outputs["alpha"].double()
    chances = alpha / alpha.sum()
    aleatoric = (alpha.sum() + 1).digamma() - chances @ (alpha + 1).digamma()
    return outputs | {
        "frames": heads.frames[0],
        "features": features[0],
        "uncertainty": torch.stack([aleatoric, torch.special.entr(chances).sum() - aleatoric]),
    }


def firing_input(network: Network, spec: Spec) -> Samples:
    """Make a synthetic window in which the model hears its findings.

    Nobody can synthesise the classes of a user's own table, so a synthetic chest or cough is
    moved along the network's gradient until it fires. No recording goes into it.
    """
    window_s, rate = spec.framing.window_s, spec.framing.sample_rate
    if spec.on_chest:
        start = torch.tensor(synth.chest(window_s, rate, seed=0, wheeze=True, crackles=True))
    else:
        start = torch.tensor(synth.coughs(window_s, rate, seed=0))
    scaling = spec.calibration.scores
    slopes, intercepts = torch.tensor(scaling.slopes), torch.tensor(scaling.intercepts)
    waveform = start.clone().requires_grad_()
    optimiser = torch.optim.Adam([waveform], lr=_STEP_SIZE * float(start.std()))
    for _ in range(_MOST_STEPS):
        logits = _all_outputs(network, waveform)["scores"] * slopes + intercepts
        if (logits >= _FIRING_LOGIT).all():
            break
        optimiser.zero_grad()
        torch.nn.functional.softplus(_FIRING_LOGIT - logits).sum().backward()
        optimiser.step()
    return waveform.detach().numpy()


def self_test_tolerances(graphs: Sequence[Backend], waveform: Samples) -> dict[str, float]:
    """Measure how far rounding alone can move each output from that of the first graph."""
    rng, expected = np.random.default_rng(0), graphs[0].run(waveform)
    noise = rng.normal(0, _DITHER * waveform.std(), (_DITHER_TRIALS, len(waveform)))
    trials = [
        graph.run(dithered)
        for graph in graphs
        for dithered in (waveform, *(waveform + noise).astype(np.float32))
    ]
    return {
        name: max(
            _LEAST_TOLERANCE * float(np.abs(values).max(initial=1)),
            *(float(np.abs(getattr(trial, name) - values).max()) for trial in trials),
        )
        for name, values in expected._asdict().items()
    }
