import runpy
from pathlib import Path

from pytest import approx

ARCS = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "jump_arcs.py"))


def test_the_plain_arc_is_the_parabola():
    arc = ARCS["jump_arc"]("plain", 1)
    assert arc[:, 1].max() == approx(8 ** 2 / (2 * 20), abs=0.07)
    assert arc[-1] == approx((6 * 2 * 8 / 20, 0), abs=0.11)


def test_the_plot_has_two_arcs_of_each_preset(tmp_path):
    figure = ARCS["plot"]()
    figure.savefig(tmp_path / "arcs.png")
    peaks = [line.get_ydata().max() for line in figure.axes[0].lines]
    assert len(peaks) == 2 * len(ARCS["PRESETS"])
    assert all(held >= tapped > 0.2 for held, tapped in zip(peaks[::2], peaks[1::2]))
