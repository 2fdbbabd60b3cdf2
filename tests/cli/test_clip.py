import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from pentacade.cli.gif import encode_gif
from tests.support.command import pentacade


@pytest.fixture
def recorded(tmp_path):
    path = tmp_path / "run.json"
    pentacade("simulate", "bread", "--bot", "--ticks", 180, "--record", path)
    return path


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_a_clip_shows_the_span_asked_for_as_a_screenshot_would(recorded, tmp_path):
    gif, shot = tmp_path / "clip.gif", tmp_path / "shot.png"
    done = pentacade(
        "replay", recorded, "--gif", gif, "--from", -1, "--seconds", 0.3, "--size", "320x180"
    )
    assert "seconds 2.0 to 2.3" in done.out
    pentacade("simulate", "bread", "--bot", "--ticks", 135, "--screenshot", shot)
    with Image.open(gif) as clip, Image.open(shot) as expected:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(clip)]
        assert (clip.size, len(frames), clip.info["duration"]) == ((320, 180), 6, 50)
        expected = expected.reduce(5)
    assert difference(frames[-1], expected) < 6 < difference(frames[0], expected)


def test_a_slow_fade_is_not_lost_among_changes_too_small_to_store(tmp_path):
    pictures = [Image.new("RGB", (8, 8), (grey, grey, grey)) for grey in range(0, 200, 2)]
    (tmp_path / "fade.gif").write_bytes(encode_gif(pictures, 50, lambda _done, _total: None))
    with Image.open(tmp_path / "fade.gif") as clip:
        clip.seek(clip.n_frames - 1)
        assert difference(clip.convert("RGB"), pictures[-1]) < 10


@pytest.mark.parametrize(
    ("flags", "fix"),
    [
        (["--from", 4], "lasts 3.0 seconds"),
        (["--from", "nan"], "lasts 3.0 seconds"),
        (["--seconds", 0], "above 0"),
        (["--size", "big"], "such as 640x360"),
        (["--size", "1x1"], "such as 640x360"),
        (["--verify"], "only one"),
    ],
)
def test_a_clip_that_cannot_be_made_is_refused_with_the_fix(recorded, tmp_path, flags, fix):
    done = pentacade("replay", recorded, "--gif", tmp_path / "clip.gif", *flags)
    assert (done.code, fix in done.err) == (2, True)
    assert not (tmp_path / "clip.gif").exists()
