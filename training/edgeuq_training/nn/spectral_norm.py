"""A convolution and its BatchNorm, each with a cap on how far it can stretch its input."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.grad import conv2d_input

Pair = tuple[int, int]


class CappedConv(nn.Module):
    """This is a convolution over (frequency, time) and then BatchNorm, each with a capped norm.

    The cap follows Liu et al., "Simple and Principled Uncertainty Estimation with Deterministic
    Deep Learning via Distance Awareness" (2020).

    The convolution is divided by max(1, norm / cap), where the norm is that of the operator on
    an input of `input_size`. The reshaped kernel's norm can be several times smaller. BatchNorm
    would undo that, so its largest gain is capped in the same way. A cap of 0 is no cap.
    """

    direction: Tensor

    def __init__(
        self,
        channels: Pair,
        input_size: Pair,
        cap: float,
        kernel: Pair = (3, 3),
        stride: Pair = (1, 1),
        time_dilation: int = 1,
        pad_frequency: bool = True,
        pad_time: bool = False,
    ) -> None:
        super().__init__()
        reach = (kernel[1] - 1) * time_dilation
        padding = (kernel[0] // 2 if pad_frequency else 0, reach // 2 if pad_time else 0)
        self.conv = nn.Conv2d(*channels, kernel, stride, padding, (1, time_dilation), bias=False)
        self.norm = nn.BatchNorm2d(channels[1])
        self.cap = cap
        self.time_stride = stride[1]
        self.time_reach = reach - 2 * padding[1]  # the frames that it uses up
        self.output_size = (
            (input_size[0] + 2 * padding[0] - kernel[0]) // stride[0] + 1,
            (input_size[1] - self.time_reach - 1) // stride[1] + 1,
        )
        if min(self.output_size) < 1:
            raise ValueError("audio.window_samples is shorter than the encoder's receptive field")
        self.register_buffer("direction", torch.randn(1, channels[0], *input_size))
        self.iterate(5)

    def forward(self, inputs: Tensor) -> Tensor:
        if self.training and self.cap:
            self.iterate(1)
        norm = self.norm
        outputs = self._convolve(inputs, self.capped_kernel())
        return functional.batch_norm(
            outputs,
            norm.running_mean,
            norm.running_var,
            self._capped_gamma(),
            norm.bias,
            self.training,
            eps=norm.eps,
        )

    @torch.no_grad()
    def iterate(self, steps: int) -> None:
        """Run power iteration: the convolution, then its transpose."""
        conv = self.conv
        geometry = (conv.stride, conv.padding, conv.dilation)
        for _ in range(steps):
            with torch.autocast(self.direction.device.type, enabled=False):
                back = conv2d_input(self.direction.shape, conv.weight, self._image(), *geometry)
            self.direction = back / back.norm().clamp(min=1e-12)

    def operator_norm(self) -> Tensor:
        return torch.linalg.vector_norm(self._image())

    def capped_kernel(self) -> Tensor:
        if not self.cap:
            return self.conv.weight
        return self.conv.weight / (self.operator_norm() / self.cap).clamp(min=1)

    @torch.no_grad()
    def folded(self) -> nn.Conv2d:
        """Return one plain convolution that computes what this module does in evaluation mode."""
        conv, norm = self.conv, self.norm
        gain = self._capped_gamma() / self._deviation()
        plain = nn.Conv2d(
            conv.in_channels,
            conv.out_channels,
            conv.kernel_size,  # type: ignore[arg-type]
            conv.stride,  # type: ignore[arg-type]
            conv.padding,  # type: ignore[arg-type]
            conv.dilation,  # type: ignore[arg-type]
        )
        plain.weight = nn.Parameter((self.capped_kernel() * gain[:, None, None, None]).contiguous())
        plain.bias = nn.Parameter(norm.bias - norm.get_buffer("running_mean") * gain)
        return plain

    def _image(self) -> Tensor:
        """Convolve the iterated vector in full precision, since exported weights are divided by its
        length.
        """
        with torch.autocast(self.direction.device.type, enabled=False):
            return self._convolve(self.direction, self.conv.weight)

    def _deviation(self) -> Tensor:
        return (self.norm.get_buffer("running_var") + self.norm.eps).sqrt()

    def _capped_gamma(self) -> Tensor:
        if not self.cap:
            return self.norm.weight
        largest_gain = (self.norm.weight.abs() / self._deviation()).max()
        return self.norm.weight / (largest_gain / self.cap).clamp(min=1)

    def _convolve(self, inputs: Tensor, kernel: Tensor) -> Tensor:
        conv = self.conv
        return functional.conv2d(inputs, kernel, None, conv.stride, conv.padding, conv.dilation)


def converge_norms(module: nn.Module, steps: int) -> None:
    """Iterate until the norms settle.

    One step for each batch lags behind the weights, and reads low.
    """
    for layer in module.modules():
        if isinstance(layer, CappedConv):
            layer.iterate(steps)


def fold_norms(module: nn.Module) -> None:
    """Replace every CappedConv below `module` with a plain convolution."""
    for name, child in module.named_children():
        if isinstance(child, CappedConv):
            setattr(module, name, child.folded())
        else:
            fold_norms(child)
