"""What the runner asks of a workload."""

from abc import ABC, abstractmethod

from driver import Module


class WrongResult(Exception):
    """The kernels ran, but missed an answer that is known beforehand."""


class Workload(ABC):
    """Inputs on the GPU, which serve every compilation of the kernels."""

    # How far outputs may differ, as floats, as a share of their sum. Zero means not a bit.
    tolerance = 0.0

    @abstractmethod
    def run(self, module: Module) -> None:
        """Clears the outputs and launches the kernels."""

    @abstractmethod
    def output(self) -> bytes:
        """What the last run computed."""
