"""The little of the CUDA driver's interface that the runner needs."""

import ctypes
import itertools
from collections import defaultdict
from ctypes import byref, c_char_p, c_float, c_int, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass

NUM_REGS, LOCAL_SIZE_BYTES = 4, 3  # CUfunction_attribute
LIMIT_STACK_SIZE = 0  # CUlimit


class DriverError(Exception):
    """There is no GPU, or a call to the driver or a kernel failed."""


class Device:
    """The first GPU. After a kernel faults, it is of no more use to this process."""

    def __init__(self) -> None:
        try:
            self.library = ctypes.CDLL("libcuda.so.1")
            self.call("cuInit", 0)
        except (OSError, DriverError) as error:
            raise DriverError(f"found no NVIDIA GPU to run on: {error}") from None
        self.ordinal, context = c_int(), c_void_p()
        self.call("cuDeviceGet", byref(self.ordinal), 0)
        self.call("cuDevicePrimaryCtxRetain", byref(context), self.ordinal)
        self.call("cuCtxSetCurrent", context)

    def call(self, function: str, *arguments: object) -> None:
        if status := getattr(self.library, function)(*arguments):
            name = c_char_p()
            self.library.cuGetErrorName(status, byref(name))
            raise DriverError(f"{function}: {name.value.decode() if name.value else status}")

    def describe(self) -> str:
        name, version = ctypes.create_string_buffer(256), c_int()
        self.call("cuDeviceGetName", name, len(name), self.ordinal)
        self.call("cuDriverGetVersion", byref(version))
        return f"{name.value.decode()}, CUDA {version.value // 1000}.{version.value % 1000 // 10}"

    def architecture(self) -> str:
        major, minor = c_int(), c_int()
        self.call("cuDeviceComputeCapability", byref(major), byref(minor), self.ordinal)
        return f"sm_{major.value}{minor.value}"

    def reserve_stack(self, size: int) -> None:
        self.call("cuCtxSetLimit", LIMIT_STACK_SIZE, c_size_t(size))

    def allocate(self, size: int) -> "Buffer":
        """Memory that is zero, and lives as long as the process."""
        address = c_uint64()
        self.call("cuMemAlloc_v2", byref(address), c_size_t(size))
        buffer = Buffer(self, address.value, size)
        buffer.fill(0)
        return buffer

    def upload(self, content: bytes) -> "Buffer":
        buffer = self.allocate(len(content))
        buffer.write(content)
        return buffer


@dataclass
class Buffer:
    device: Device
    address: int
    size: int

    def fill(self, byte: int) -> None:
        self.device.call("cuMemsetD8_v2", c_uint64(self.address), byte, c_size_t(self.size))

    def write(self, content: bytes) -> None:
        if len(content) > self.size:
            raise DriverError(f"{len(content)} bytes do not fit in a buffer of {self.size}")
        self.device.call("cuMemcpyHtoD_v2", c_uint64(self.address), content, c_size_t(len(content)))

    def read(self) -> bytes:
        content = ctypes.create_string_buffer(self.size)
        self.device.call("cuMemcpyDtoH_v2", content, c_uint64(self.address), c_size_t(self.size))
        return content.raw


# A buffer is passed as its address, a number as 32 bits, and bytes as they are.
Argument = Buffer | int | bytes


def encode(argument: Argument) -> bytes:
    if isinstance(argument, Buffer):
        return argument.address.to_bytes(8, "little")
    return argument.to_bytes(4, "little") if isinstance(argument, int) else argument


class Stopwatch:
    """Times work on the GPU's own clock."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.scratch = device.allocate(512 << 20)
        self.events = c_void_p(), c_void_p()
        for event in self.events:
            device.call("cuEventCreate", byref(event), 0)

    def start(self) -> None:
        # This empties the L2 cache, and keeps the GPU busy until the host has queued the launch.
        self.scratch.fill(0)
        self.device.call("cuEventRecord", self.events[0], None)

    def stop(self) -> float:
        milliseconds = c_float()
        self.device.call("cuEventRecord", self.events[1], None)
        self.device.call("cuEventSynchronize", self.events[1])
        self.device.call("cuEventElapsedTime", byref(milliseconds), *self.events)
        return milliseconds.value


class Module:
    """PTX or a cubin on the GPU. With a stopwatch, it sums the time of each kernel."""

    def __init__(self, device: Device, image: bytes, stopwatch: Stopwatch | None = None) -> None:
        self.device, self.stopwatch = device, stopwatch
        self.milliseconds: dict[str, float] = defaultdict(float)
        self.handle = c_void_p()
        device.call("cuModuleLoadData", byref(self.handle), image)

    def unload(self) -> None:
        self.device.call("cuModuleUnload", self.handle)

    def variable(self, name: str) -> Buffer:
        address, size = c_uint64(), c_size_t()
        self.device.call("cuModuleGetGlobal_v2", byref(address), byref(size), self.handle,
                         name.encode())
        return Buffer(self.device, address.value, size.value)

    def function(self, kernel: str) -> c_void_p:
        handle = c_void_p()
        self.device.call("cuModuleGetFunction", byref(handle), self.handle, kernel.encode())
        return handle

    def resources(self, kernel: str) -> dict[str, int]:
        """What each thread takes, after NVIDIA's assembler."""
        def attribute(which: int) -> int:
            value = c_int()
            self.device.call("cuFuncGetAttribute", byref(value), which, self.function(kernel))
            return value.value

        return {"registers": attribute(NUM_REGS), "local_bytes": attribute(LOCAL_SIZE_BYTES)}

    def split_arguments(self, kernel: str, packed: bytes) -> list[bytes]:
        """Cuts a struct of all the kernel's arguments into its members."""
        members: list[bytes] = []
        offset, size = c_size_t(), c_size_t()
        for index in itertools.count():
            if self.device.library.cuFuncGetParamInfo(self.function(kernel), c_size_t(index),
                                                      byref(offset), byref(size)):
                break
            members.append(packed[offset.value:offset.value + size.value])
        return members

    def launch(self, kernel: str, threads: int, block: int, *arguments: Argument,
               shared: int = 0) -> None:
        """Runs at least `threads` threads, in blocks of `block`, and waits for them."""
        function = self.function(kernel)
        values = [ctypes.create_string_buffer(encode(argument)) for argument in arguments]
        pointers = (c_void_p * len(values))(*map(ctypes.addressof, values))
        try:
            if self.stopwatch:
                self.stopwatch.start()
            self.device.call("cuLaunchKernel", function, -(-threads // block), 1, 1, block, 1, 1,
                             shared, None, pointers, None)
            if self.stopwatch:
                self.milliseconds[kernel] += self.stopwatch.stop()
            self.device.call("cuCtxSynchronize")
        except DriverError as error:
            raise DriverError(f"in {kernel}, {error}") from None
