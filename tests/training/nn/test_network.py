import json

import numpy as np
import pytest
import torch
from torch.distributions import Dirichlet, kl_divergence

from edgeuq.audio import synth
from edgeuq_training.augment.dsp import filtered, frequencies
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.config.sections import AudioSettings
from edgeuq_training.datasets.frame_labels import SOMEWHERE, UNKNOWN
from edgeuq_training.nn.checkpoint import load_checkpoint
from edgeuq_training.nn.front_end import LogMel, mel_filters
from edgeuq_training.nn.heads import MahalanobisHead
from edgeuq_training.nn.network import Outputs
from edgeuq_training.nn.spectral_norm import CappedConv, converge_norms
from edgeuq_training.sampling.crops import Batch
from edgeuq_training.train import losses
from helpers import REPO


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(scope="module")
def shipped():
    return load_checkpoint(REPO / "training/edgeuq_training/checkpoints/lung.pt")


def true_norm(function, shape):
    """The largest singular value of a linear map, from its whole matrix."""
    size = int(np.prod(shape))
    with torch.no_grad():
        matrix = function(torch.eye(size).reshape(size, *shape)) - function(torch.zeros(1, *shape))
    return float(torch.linalg.matrix_norm(matrix.flatten(1), 2))


def test_the_norm_is_the_operators_and_not_the_kernels():
    box = CappedConv((1, 1), (40, 40), cap=3)
    torch.nn.init.ones_(box.conv.weight)
    box.iterate(300)
    assert box.conv.weight.flatten(1).norm().item() == 3
    assert box.operator_norm().item() == pytest.approx(9, rel=0.01)


@pytest.mark.parametrize(
    "options", [{}, {"stride": (2, 2)}, {"kernel": (1, 3), "time_dilation": 2}]
)
def test_the_convolution_and_its_batch_norm_are_each_capped(options):
    layer = CappedConv((3, 4), (8, 12), cap=2, **options).eval()
    layer.conv.weight.data *= 50
    layer.iterate(500)
    assert true_norm(layer, (3, 8, 12)) == pytest.approx(2, rel=0.01)
    layer.norm.running_var.fill_(1e-3)
    assert true_norm(layer, (3, 8, 12)) == pytest.approx(2 * 2, rel=0.01)


def test_a_layer_under_the_cap_is_left_alone():
    layer = CappedConv((3, 4), (8, 12), cap=10)
    assert torch.equal(layer.capped_kernel(), layer.conv.weight)


def test_folding_changes_no_output(shipped):
    folded = shipped.network.for_export()
    original = load_checkpoint(REPO / "training/edgeuq_training/checkpoints/lung.pt").network.eval()
    converge_norms(original, 300)
    waveform = torch.from_numpy(synth.chest(4.992, 4000, seed=0))[None]
    assert not any(isinstance(module, CappedConv) for module in folded.modules())
    torch.testing.assert_close(folded(waveform), original(waveform), rtol=1e-3, atol=1e-3)


def test_the_encoder_streams(shipped):
    """Frames made a few at a time, from a short tail of audio, equal those of any window."""
    network = shipped.network.for_export()
    del network.encoder.body.stages[-1]  # the context stage, which runs again over each window
    framing = network.framing
    stride, tail = framing.stride_samples, framing.receptive_samples
    audio = torch.from_numpy(synth.chest(8.192, 4000, seed=0, wheeze=True))[None]
    audio[:, 14000:] *= 30  # a normalisation over the window could not hide this

    held, frames = audio[:, :0], []
    for chunk in audio.split(3 * stride, dim=1):
        held = torch.cat([held, chunk], dim=1)
        if held.shape[1] >= tail:
            frames.append(network.encoder.frames(held))
            held = held[:, frames[-1].shape[1] * stride :]
    streamed = torch.cat(frames, dim=1)
    assert streamed.shape[1] == framing.frames_in(audio.shape[1])

    windows = network(audio[0].unfold(0, framing.window_samples, framing.hop_samples))
    heads, close = network.heads(streamed), {"rtol": 1e-3, "atol": 1e-3}
    torch.testing.assert_close(network.windows(heads.frames)[0], windows.frames, **close)
    for ours, theirs in zip(heads[1:], windows[1:], strict=True):
        torch.testing.assert_close(ours[0], theirs[:, 0], **close)


def test_a_frame_hears_seconds_away_on_both_sides(shipped):
    network = shipped.network.for_export()
    window = torch.from_numpy(synth.chest(4.992, 4000, seed=0))[None]
    middle = network.framing.window_frames // 2
    for far in (slice(0, 3000), slice(-3000, None)):
        other = window.clone()
        other[:, far] = torch.from_numpy(synth.chest(0.75, 4000, seed=1, crackles=True))
        assert not torch.allclose(*(network(w).frames[0, middle] for w in (window, other)))


def test_the_shipped_checkpoint_recipe_and_bundle_belong_together(shipped, screener):
    assert shipped.finished
    assert shipped.recipe == read_recipe("lung")
    assert shipped.weights_sha256() == screener.spec.provenance["weights_sha256"]


def test_the_front_end_is_a_log_mel_spectrogram():
    settings = AudioSettings(level_frames=1, floor_db=-200)
    audio = torch.randn(1, 4096)
    size, hop = settings.fft_samples, settings.fft_hop_samples
    spectrum = torch.stft(
        audio, size, hop, window=torch.hann_window(size), center=False, return_complex=True
    )
    mel = mel_filters(settings).float().T @ spectrum[0].abs().square()
    expected, actual = (mel / mel.sum(dim=0)).log(), LogMel(settings)(audio).shape[0]
    torch.testing.assert_close(actual, expected, atol=1e-3, rtol=0)


@pytest.mark.parametrize(("case", "first_band"), [("wide", 0), ("paper", 0), ("lung", 20)])
def test_the_front_end_matches_torchaudios_mel_spectrogram(case, first_band):
    """Ours scales each band to a sum of 1, and widens those narrower than a bin: lung's lowest."""
    reference = np.load(REPO / "tests/fixtures/torchaudio_mel.npz")
    settings = AudioSettings(**json.loads(str(reference[f"{case}_settings"])))
    ours = LogMel(settings).mel_power(torch.from_numpy(reference["audio"])[None])[0].numpy()
    theirs = reference[f"{case}_power"] / reference[f"{case}_filter_sums"][:, None]
    np.testing.assert_allclose(ours[first_band:], theirs[first_band:], rtol=2e-3)


def test_the_encoders_input_discounts_a_devices_response():
    audio = synth.chest(3.072, 4000, seed=0, wheeze=True)
    tilted = filtered(audio, (frequencies(audio, 4000) / 200) ** 0.7) * 30
    first, second = (LogMel(AudioSettings())(torch.from_numpy(x)[None]) for x in (audio, tilted))
    kept = (first.shape - second.shape).abs().mean()
    assert 2 * (first.discounted - second.discounted).abs().mean() < 0.2 * kept


def test_the_dirichlet_losses_match_torchs_distributions():
    alpha, labels = torch.tensor([[9.0, 2.0, 1.5], [1.0, 4.0, 7.0]]), torch.tensor([0, 1])
    wrong = torch.tensor([[1.0, 2.0, 1.5], [1.0, 1.0, 7.0]])
    expected = kl_divergence(Dirichlet(wrong), Dirichlet(torch.ones(3)))
    torch.testing.assert_close(losses.dirichlet_kl(alpha, labels), expected)
    likelihood = -Dirichlet(alpha).mean[[0, 1], labels].log()
    torch.testing.assert_close(losses.dirichlet_likelihood(alpha, labels), likelihood)


def test_a_clear_window_of_an_untimed_finding_has_a_bounded_loss(tiny_recipe):
    def loss(score, mark):
        scores, marks = torch.full((1, 1, 1), score), torch.full((1, 1, 1), mark)
        outputs, batch = Outputs(scores, scores, *[None] * 4), Batch(None, marks, marks, None, None)
        return losses.findings_loss(outputs, batch, tiny_recipe).item()

    assert loss(30.0, SOMEWHERE) < 1e-6 < loss(0.0, SOMEWHERE) < loss(-30.0, SOMEWHERE)
    assert loss(-30.0, SOMEWHERE) == pytest.approx(-np.log(losses._ELSEWHERE))
    assert (loss(-30.0, 1), loss(-30.0, UNKNOWN)) == pytest.approx((90, 0))


def test_the_triplet_loss_counts_only_rivals_inside_the_margin():
    squared = torch.tensor([[1.0, 1.2, 5.0], [2.0, 1.0, 1.5]]).square()
    loss = losses.triplet(squared, torch.tensor([0, 0]), margin=0.3)
    torch.testing.assert_close(loss, torch.tensor([0.1, 1.3 + 0.8]))


def test_a_class_keeps_its_centroid_through_batches_that_lack_it():
    head, points = MahalanobisHead(width=8, classes=2, rank=4), torch.randn(2, 8)
    head.update_centroids(points, torch.tensor([0, 1]))
    for _ in range(200):
        head.update_centroids(points[:1] + 1, torch.tensor([0]))
    assert head(points)[1, 1].item() == pytest.approx(0, abs=1e-8)
    assert head(points + 1)[0, 0].item() == pytest.approx(0, abs=1e-5)


def test_shrinking_a_projection_does_not_shrink_distances():
    head, points = MahalanobisHead(width=8, classes=2, rank=4), torch.randn(5, 8)
    before = head(points)
    head.weight.data[0] *= 1e-3
    torch.testing.assert_close(head(points), before)


def test_the_overlap_is_least_when_the_projection_has_its_whole_rank():
    head = MahalanobisHead(width=16, classes=2, rank=4)
    with torch.no_grad():
        head.weight.copy_(7 * torch.eye(4, 16))
        assert head.overlap() == pytest.approx(1 / 4)
        head.weight.copy_(torch.ones(4, 16))
        assert head.overlap() == pytest.approx(1)
