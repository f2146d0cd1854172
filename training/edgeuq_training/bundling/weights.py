"""A torch network's weights, as the exporters take them."""

import numpy as np
import torch
from torch import Tensor, nn

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq_export import weights
from edgeuq_export.weights import Convolution, Dense, Weights
from edgeuq_training.nn import front_end
from edgeuq_training.nn.encoders.small import Residual, SmallEncoder
from edgeuq_training.nn.heads import SoftmaxHead
from edgeuq_training.nn.matrix import algebra
from edgeuq_training.nn.matrix.head import MatrixHead
from edgeuq_training.nn.network import ONLY_SMALL_EXPORTS, Network


def weights_of(network: Network, task: Task) -> Weights:
    """Take the weights out of a network that `for_export` has prepared."""
    encoder = network.encoder
    if not isinstance(encoder, SmallEncoder):
        raise DataError(ONLY_SMALL_EXPORTS)
    stages = tuple(
        tuple(_convolution(layer) for layer in stage.children() if not isinstance(layer, nn.ReLU))
        for stage in encoder.body.stages
    )
    return Weights(network.framing, _front_end(encoder.front_end), stages, _heads(network, task))


def _array(tensor: Tensor | None) -> np.ndarray:
    return np.zeros(0) if tensor is None else tensor.detach().double().numpy()


def _dense(layer: nn.Linear, gain: float = 1.0) -> Dense:
    return Dense(gain * _array(layer.weight).T, gain * _array(layer.bias))


def _front_end(log_mel: front_end.LogMel) -> weights.FrontEnd:
    settings = log_mel.settings
    return weights.FrontEnd(
        hop=log_mel.hop,
        taper=_array(torch.hann_window(settings.fft_samples, dtype=torch.float64)),
        filters=_array(front_end.mel_filters(settings)),
        smoothing=_array(log_mel.smoothing),
        level_frames=log_mel.level_frames,
        floor=log_mel.floor,
        least_power=front_end.LEAST_POWER,
        deepest_dip=front_end.DEEPEST_DIP,
        scale=front_end.SCALE,
        pre_emphasis=settings.pre_emphasis,
    )


def _convolution(layer: nn.Module) -> Convolution:
    conv = layer.branch if isinstance(layer, Residual) else layer
    if not isinstance(conv, nn.Conv2d):
        raise TypeError("the network's norms have not been folded")
    return Convolution(
        kernel=_array(conv.weight).transpose(0, 3, 2, 1),
        bias=_array(conv.bias),
        stride=(conv.stride[1], conv.stride[0]),
        dilation=conv.dilation[1],
        padding=(int(conv.padding[0]),) * 2,
        residual=isinstance(layer, Residual),
        context=bool(conv.padding[1]),
    )


def _heads(network: Network, task: Task) -> weights.Heads:
    softmax, distance = isinstance(network.classifier, SoftmaxHead), network.mahalanobis
    return weights.Heads(
        frames=_dense(network.frame_head),
        classes=_dense(network.classifier.linear, 1.0 if softmax else network.classifier.gain),
        softmax=softmax,
        quality=_dense(network.quality_head),
        distances=Dense(_array(distance.projection()), -_array(distance.centroids()).ravel()),
        membership=task.membership,
        matrix=None if network.matrix is None else _matrix_head(network.matrix),
    )


def _matrix_head(head: MatrixHead) -> weights.MatrixHead:
    path = (
        Dense(_array(layer.get_parameter("weight")).T, _array(layer.get_parameter("bias")))
        for layer in head.matrix_path
    )
    return weights.MatrixHead(
        mean=_array(head.mean),
        scale=head.scale.item(),
        first=Dense(_array(head.first.weight).T, _array(head.first_bias)),
        path=tuple(path),
        targets=_array(head.targets),
        log_targets=_array(head.log_targets),
        temperature=head.temperature.item(),
        largest_norm=algebra.LARGEST_NORM,
        squarings=algebra.SQUARINGS,
        taylor_terms=algebra.TAYLOR_TERMS,
    )
