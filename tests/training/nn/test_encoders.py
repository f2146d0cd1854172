"""The large encoders, and pretraining. Pretrained weights come from the Hugging Face hub."""

import contextlib
import sys
from dataclasses import replace

import numpy as np
import pytest
import scipy.fft
import torch
import transformers

from edgeuq.audio import synth
from edgeuq.errors import DataError
from edgeuq_training.config.sections import EncoderSettings, Teacher
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.nn.encoders.large import played_at
from edgeuq_training.nn.encoders.pase import PaseTrunk, QuasiRecurrent, SincFilters
from edgeuq_training.nn.network import Network
from edgeuq_training.train import loop, warm_start
from edgeuq_training.train.pretraining.descriptions import Descriptions
from edgeuq_training.train.pretraining.distortions import DISTORTIONS
from edgeuq_training.train.pretraining.workers import SelfSupervised
from helpers import TINY_RECIPE, changed, need, run

HUB = {
    "resnet-18": {"kind": "resnet", "source": "microsoft/resnet-18", "layers": 2},
    "resnet-50": {"kind": "resnet", "source": "microsoft/resnet-50", "layers": 1, "frozen": True},
    "wav2vec2": {
        "kind": "huggingface",
        "source": "facebook/wav2vec2-base-960h",
        "layers": 1,
        "frozen": True,
        "speed_up": 8,
    },
}
LARGE = pytest.mark.large_download
PASE = {"kind": "pase", "narrowing": 8, "speed_up": 4}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def tiny_model(family):
    """Random weights in a real architecture, with its real feature extractor."""
    t = transformers
    sizes = {
        "hidden_size": 16,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 16,
    }
    if family == "hubert":
        config = t.HubertConfig(**sizes, conv_dim=(8,) * 7, num_conv_pos_embeddings=16)
        return t.HubertModel(config), t.Wav2Vec2FeatureExtractor()
    if family == "w2v-bert":
        return t.Wav2Vec2BertModel(
            t.Wav2Vec2BertConfig(**sizes, conv_depthwise_kernel_size=3)
        ), t.SeamlessM4TFeatureExtractor()
    if family == "ast":
        return t.ASTModel(t.ASTConfig(**sizes)), t.ASTFeatureExtractor()
    if family == "clap":
        audio = {
            "patch_embeds_hidden_size": 4,
            "hidden_size": 32,
            "depths": [1] * 4,
            "num_attention_heads": [1] * 4,
        }
        config = t.ClapConfig(text_config=sizes | {"vocab_size": 8}, audio_config=audio)
        return t.ClapModel(config), t.ClapFeatureExtractor(truncation="rand_trunc", padding="pad")
    halves = {
        f"{side}_{key}": 2
        for side in ("encoder", "decoder")
        for key in ("layers", "attention_heads", "ffn_dim")
    }
    return t.WhisperModel(t.WhisperConfig(d_model=16, **halves)), t.WhisperFeatureExtractor()


def encoder_of(recipe, **settings):
    try:
        return build_encoder(changed(recipe, encoder=settings)).eval()
    except DataError as error:
        need("cannot load" not in str(error), f"the Hugging Face hub is out of reach: {error}")
        raise


def heard_at_s(encoder, at_s):
    """When the frames change most, as a tone is put in at `at_s`."""
    quiet = torch.from_numpy(synth.chest(5.12, 4000, seed=0))
    time_s = torch.arange(len(quiet)) / 4000
    tone = (2 * torch.pi * 400 * time_s).sin() * ((time_s - at_s).abs() < 0.1) * 2 * quiet.std()
    with torch.no_grad():
        before, after = encoder.frames(torch.stack([quiet, quiet + tone]))
    assert before.shape == (encoder.framing.frames_in(len(quiet)), 16)
    return encoder.framing.frame_centre_s((after - before).norm(dim=1).argmax().item())


@pytest.mark.parametrize(
    "settings",
    [
        pytest.param(HUB["resnet-18"], id="resnet-18"),
        pytest.param(HUB["resnet-50"], id="resnet-50", marks=LARGE),
        pytest.param(HUB["wav2vec2"], id="wav2vec2", marks=LARGE),
        pytest.param(PASE, id="pase"),
    ],
)
def test_each_encoder_puts_a_sound_in_the_students_frames(tiny_recipe, settings):
    encoder = encoder_of(tiny_recipe, **settings)
    assert encoder.framing == build_encoder(tiny_recipe).framing
    assert [heard_at_s(encoder, at_s) for at_s in (1.5, 3.8)] == pytest.approx([1.5, 3.8], abs=0.3)


@pytest.mark.filterwarnings("ignore:At least one mel filter")
@pytest.mark.parametrize("family", ["hubert", "w2v-bert", "whisper", "ast", "clap"])
def test_other_hugging_face_families_do_too(tiny_recipe, tmp_path, family):
    for part in tiny_model(family):
        part.save_pretrained(tmp_path)
    encoder = encoder_of(tiny_recipe, kind="huggingface", source=str(tmp_path), frozen=True)
    assert [heard_at_s(encoder, at_s) for at_s in (1.5, 3.8)] == pytest.approx([1.5, 3.8], abs=0.4)


@pytest.mark.parametrize(
    ("settings", "pretrain_epochs"),
    [(HUB["resnet-18"], 1), (HUB["resnet-18"] | {"frozen": True}, 0), (PASE, 1)],
)
def test_a_large_teacher_trains_and_teaches(
    tiny_recipe, material, tmp_path, monkeypatch, settings, pretrain_epochs
):
    monkeypatch.setattr("edgeuq_training.train.predictions._CHUNK", 4)
    monkeypatch.setattr("edgeuq_training.train.validation._MOST_RECORDINGS", 2)
    recipe = changed(tiny_recipe, training={"epochs": 1, "steps_per_epoch": 2, "batch_size": 2})
    training = replace(recipe.training, pretrain_epochs=pretrain_epochs)
    pretrained = encoder_of(recipe, **settings).trunk.state_dict()
    teacher = Teacher("large", encoder=EncoderSettings(**settings), width=8, training=training)
    recipe = changed(replace(recipe, teachers=(teacher,)), distillation={"crops": 4})
    assert loop.train(recipe, material, tmp_path / "a.pt").finished
    trunk = loop.train_teachers(recipe, material)[0].network.encoder.trunk.state_dict()
    assert all(map(torch.equal, trunk.values(), pretrained.values())) == teacher.encoder.frozen


def test_a_tuned_transformer_hears_only_a_crop_at_once_and_its_heads_learn_faster(
    tiny_recipe, material, tmp_path
):
    for part in tiny_model("whisper"):
        part.save_pretrained(tmp_path)
    recipe = changed(tiny_recipe, encoder={"kind": "huggingface", "source": str(tmp_path)})
    state = warm_start.start_or_resume(recipe, material, tmp_path / "a.pt")
    encoder = state.network.eval().encoder
    crop = encoder.framing.samples_in(recipe.training.windows_per_crop)
    audio = torch.randn(1, 3 * crop)
    with torch.no_grad():
        whole, first = encoder.frames(audio), encoder.frames(audio[:, :crop])
    torch.testing.assert_close(whole[:, : first.shape[1]], first)
    slow = {*state.network.parameters()} - {*warm_start.new_weights(state)}
    assert slow == {*encoder.trunk.parameters()}


def test_a_long_recording_is_heard_in_pieces_that_line_up(tiny_recipe):
    encoder, audio = encoder_of(tiny_recipe, **PASE), torch.randn(1, 256 * 400)
    with torch.no_grad():
        whole, last = encoder.frames(audio), encoder.frames(audio[:, -256 * 156 :])
    assert whole.shape[1] == encoder.framing.frames_in(audio.shape[1])
    torch.testing.assert_close(whole[:, -50:], last[:, -50:])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"kind": "huggingface", "source": "./absent/folder/"}, "cannot load the encoder"),
        (HUB["resnet-18"] | {"layers": 9}, "layers is 9, and 'microsoft/resnet-18' has 4"),
        pytest.param(HUB["wav2vec2"] | {"kind": "resnet"}, "is a wav2vec2, not", marks=LARGE),
    ],
)
def test_a_wrong_encoder_is_named(tiny_recipe, settings, words):
    if "cannot load" not in words:
        encoder_of(tiny_recipe, **HUB["resnet-18"])
    with pytest.raises(DataError, match=words):
        build_encoder(changed(tiny_recipe, encoder=settings))


def test_a_torchaudio_teacher_names_its_extra(synthetic_sprsound, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torchaudio", None)
    teacher = (
        '[[teachers]]\nname = "w"\nencoder = { kind = "torchaudio", source = "WAV2VEC2_BASE" }'
    )
    (tmp_path / "r.toml").write_text(TINY_RECIPE + teacher)
    outcome = run(
        "train", tmp_path / "r.toml", "--out", tmp_path / "b", "--data", synthetic_sprsound
    )
    assert "from the 'torchaudio' extra" in outcome.stderr


def test_playing_faster_raises_the_pitch():
    tone = (2 * torch.pi * 300 * torch.arange(8000) / 4000).sin()[None]
    faster = played_at(tone, 4000, speed_up=2, new_rate=16000)
    assert faster.shape == (1, 16000)
    assert torch.fft.rfft(faster).abs().argmax().item() == 600


def test_the_full_pase_encoder_has_the_published_size():
    trunk = PaseTrunk(16000, 8000, EncoderSettings("pase"))
    assert sum(p.numel() for p in trunk.parameters()) == pytest.approx(7.8e6, rel=0.01)
    assert trunk(torch.randn(1, 3200)).shape == (1, 20, 256)


def test_a_sinc_filter_passes_its_band_alone():
    filters = SincFilters(1, 1000)
    filters.low_khz.data.fill_(1.95)
    gain = torch.fft.rfft(filters.kernels()[0], 16000).abs()
    assert gain[2200:2850].min() > 0.99
    assert max(gain[:1800].max(), gain[3250:].max()) < 0.01


def test_the_qrnn_remembers_and_does_not_look_ahead():
    layer, first = QuasiRecurrent(4), torch.randn(1, 4, 12)
    second = first + (torch.arange(12) == 5)
    differs = (layer(first) != layer(second)).any(dim=1)[0]
    assert differs.tolist() == [False] * 5 + [True] * 7


def test_the_workers_targets_describe_their_own_frame(tiny_recipe):
    framing = build_encoder(tiny_recipe).framing
    time = torch.arange(framing.window_samples)
    tone = (2 * torch.pi * torch.where(time < len(time) // 2, 200, 500) * time / 4000).sin()
    found = {name: values[0] for name, values in Descriptions(framing)(tone[None]).items()}
    assert found["prosody"][[14, 18], 0].exp().tolist() == pytest.approx([200, 500])
    assert found["log_power"][[14, 18], :65].argmax(dim=1).tolist() == [6, 16]
    assert found["gammatone"][14, :24].argmax() < found["gammatone"][18, :24].argmax()
    cepstrum = scipy.fft.dct(found["filterbank"][0, :24].numpy())[:13] / 2
    np.testing.assert_allclose(found["mfcc"][0, :13], cepstrum, atol=1e-3)


@pytest.mark.parametrize("distortion", DISTORTIONS)
def test_each_distortion_changes_the_sound_and_leaves_it_recognisable(distortion):
    sound = torch.randn(8, 8000)
    likeness = torch.cosine_similarity(distortion(sound, 4000), sound)
    assert 0.6 < likeness.mean() < 0.999


def test_the_workers_teach_the_encoder(tiny_recipe, material):
    network = Network(tiny_recipe, material.manifest.task)
    workers = SelfSupervised(network.framing, tiny_recipe.network.width)
    kinds = [{}, {"wheeze": True}, {"crackles": True}, {"wheeze": True, "crackles": True}]
    sound = torch.tensor(np.stack([synth.chest(3.072, 4000, i, **k) for i, k in enumerate(kinds)]))
    optimiser, history = torch.optim.Adam([*network.parameters(), *workers.parameters()], 0.01), []
    for _ in range(60):
        losses = workers.losses(network, sound, contextlib.nullcontext())
        optimiser.zero_grad()
        sum(losses.values()).backward()
        optimiser.step()
        history.append([loss.item() for loss in losses.values()])
    gains = dict(zip(losses, np.mean(history[:5], 0) - np.mean(history[-10:], 0), strict=True))
    assert len(gains) == 8
    assert min(gain for name, gain in gains.items() if name != "waveform") > 0
    assert all(weight.grad.any() for weight in network.encoder.parameters())
