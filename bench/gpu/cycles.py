"""Renders the scene of cycles-scene.cu with the kernels of Cycles' path tracer."""

import struct

from driver import Buffer, Device, Module
from workload import Workload, WrongResult

SIZE = 1024
PATHS = SIZE * SIZE
BLOCK = 512

# The stages of a bounce, with their numbers in Cycles' DeviceKernel.
STAGES = {"intersect_closest": 2, "shade_background": 6, "shade_light": 7, "shade_surface": 8,
          "intersect_shadow": 3, "shade_shadow": 12}
PREFIX = "kernel_gpu_integrator_"
KERNELS = ["kernel_gpu_prefix_sum", *(PREFIX + name for name in [
    "init_from_camera", *STAGES, "queued_paths_array", "queued_shadow_paths_array",
    "sorted_paths_array"])]


class Render(Workload):
    """One sample for each pixel. No two paths share a pixel, so their order has no effect."""

    # Fast math lets each compilation round in its own way, and a few paths then take other turns.
    tolerance = 0.01

    def __init__(self, device: Device, scene_builder: bytes) -> None:
        builder = Module(device, scene_builder)
        builder.launch("buildScene", 1, 1, device.allocate(1024 * PATHS), SIZE)
        self.parameters = builder.variable("Parameters").read()
        tile, queued, keys, shadows, self.key_count = struct.unpack(
            "5Q", builder.variable("ForHost").read())
        self.tile = Buffer(device, tile, 0)
        self.queued = Buffer(device, queued, 4 * (max(STAGES.values()) + 1))
        self.keys = Buffer(device, keys, 4 * self.key_count)
        self.shadow_count = Buffer(device, shadows, 4)
        self.key_starts = device.allocate(4 * self.key_count)
        self.indices = device.allocate(4 * PATHS)
        self.index_count = device.allocate(4)
        self.film = device.allocate(16 * PATHS)

    def waiting_for(self, stage: str) -> int:
        return int(struct.unpack_from("i", self.queued.read(), 4 * STAGES[stage])[0])

    def list_paths(self, module: Module, stage: str) -> None:
        self.index_count.fill(0)
        if stage == "shade_surface":
            module.launch("kernel_gpu_prefix_sum", 1, 1, self.keys, self.key_starts, self.key_count)
            module.launch(PREFIX + "sorted_paths_array", PATHS, BLOCK, PATHS, PATHS, self.indices,
                          self.index_count, self.keys, self.key_starts, STAGES[stage])
        else:
            kernel = "queued_shadow_paths_array" if "shadow" in stage else "queued_paths_array"
            module.launch(PREFIX + kernel, PATHS, BLOCK, PATHS, self.indices, self.index_count,
                          STAGES[stage], shared=4 * (BLOCK + 1))

    def run(self, module: Module) -> None:
        module.variable("kernel_params").write(self.parameters)
        self.film.fill(0)
        module.launch(PREFIX + "init_from_camera", PATHS, BLOCK, self.tile, 1, self.film, PATHS)
        for _ in range(64):
            self.shadow_count.fill(0)
            for stage in STAGES:
                if count := self.waiting_for(stage):
                    self.list_paths(module, stage)
                    film = [] if stage == "intersect_shadow" else [self.film]
                    module.launch(PREFIX + stage, count, BLOCK, self.indices, *film, count)
            if not any(self.queued.read()):
                return
        raise WrongResult("some paths never end")

    def output(self) -> bytes:
        return self.film.read()
