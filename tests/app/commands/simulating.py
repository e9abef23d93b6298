from generator.app.commands.simulate import Simulation, simulate
from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES


def simulated(name, progress=lambda *step: None, **options):
    """The findings, and the messages."""
    report = Report()
    return simulate(SHIPPED_GAMES / name, Simulation(**{"jobs": 1, **options}), report, progress), list(report)
