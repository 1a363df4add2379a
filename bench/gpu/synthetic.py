"""Runs the project's own kernels: examples/particles.cu and small.cu."""

import random
import struct

from driver import Device, Module
from workload import Workload


def floats(*values: float) -> bytes:
    return struct.pack(f"{len(values)}f", *values)


class Particles(Workload):
    COUNT = 1 << 16
    # nvcc fuses other multiplications and additions than LLVM does.
    tolerance = 1e-4

    def __init__(self, device: Device) -> None:
        def span(items: list[bytes]) -> bytes:
            return struct.pack("QI4x", device.upload(b"".join(items)).address, len(items))

        rng = random.Random(1)
        before = [floats(*(rng.random() for _ in range(6)), rng.uniform(20, 40))
                  + struct.pack("I", index % 2) for index in range(self.COUNT)]
        materials = [floats(1, 30, 2, 0.1), floats(1.5, 35, 3, 0.3)]
        walls = [floats(0, 0, 1, 0.05, 0.5), floats(1, 0, 0, 0.05, 0.5)]
        smoothing = [floats((1 - sample / 128) ** 2) for sample in range(128)]
        self.world = (span(materials) + span(walls) + span(smoothing)
                      + floats(0, 0, -9.8, 0.1, 0.001))
        self.after = device.allocate(32 * self.COUNT)
        self.step = span(before) + struct.pack("QI4xQ", self.after.address, self.COUNT,
                                               device.allocate(4 * len(walls)).address)

    def run(self, module: Module) -> None:
        self.after.fill(0xFF)
        module.variable("World").write(self.world)
        module.launch("simulate", self.COUNT, 128, self.step)

    def output(self) -> bytes:
        return self.after.read()


class Small(Workload):
    THREADS = 1 << 22
    KERNELS = ["sharedTables", "pointerInStruct", "privateArray", "outParameters"]

    def __init__(self, device: Device) -> None:
        self.input = device.upload(random.Random(1).randbytes(4 * self.THREADS))
        self.outputs = {kernel: device.allocate(4 * self.THREADS) for kernel in self.KERNELS}

    def run(self, module: Module) -> None:
        for kernel, output in self.outputs.items():
            output.fill(0xFF)
            module.launch(kernel, self.THREADS, 256, self.input, output)

    def output(self) -> bytes:
        return b"".join(output.read() for output in self.outputs.values())
